#pragma once

#include <cstdint>
#include <vector>

#include "experiments/results/statistics.hpp"

namespace arguarena {

/// points[i][j] is what agent i took from its games against agent j, with a draw as a half.
using PointTable = std::vector<std::vector<double>>;

/// Bradley–Terry strengths on the Elo scale, around a mean of 0. Each pair also gets one imagined
/// draw, which keeps a perfect record finite.
std::vector<double> elo_ratings(const PointTable& points);

/// The ratings from the sum of the rounds, with 95% intervals from resampling whole rounds. A round
/// is one opening played by every pair from both seats, so its games are not independent.
std::vector<Estimate> rate_with_intervals(const std::vector<PointTable>& rounds,
                                          std::uint64_t seed);

}  // namespace arguarena
