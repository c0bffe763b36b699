#include "experiments/tournament/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/support/random.hpp"

namespace arguarena {

/// By Newman's iteration (2023), which needs far fewer rounds than Zermelo's.
std::vector<double> elo_ratings(const PointTable& points) {
  const std::size_t count = points.size();
  std::vector<double> strengths(count, 1);
  for (double change = 1; change > 1e-9;) {
    change = 0;
    for (std::size_t agent = 0; agent < count; ++agent) {
      double won = 0;
      double lost = 0;
      for (std::size_t rival = 0; rival < count; ++rival) {
        if (rival == agent) continue;
        const double both = strengths[agent] + strengths[rival];
        won += (points[agent][rival] + 0.5) * strengths[rival] / both;
        lost += (points[rival][agent] + 0.5) / both;
      }
      change = std::max(change, std::abs(won / lost / strengths[agent] - 1));
      strengths[agent] = won / lost;
    }
  }
  for (double& strength : strengths) strength = 400 * std::log10(strength);
  const double mean = std::reduce(strengths.begin(), strengths.end()) / static_cast<double>(count);
  for (double& strength : strengths) strength -= mean;
  return strengths;
}

std::vector<Estimate> rate_with_intervals(const std::vector<PointTable>& rounds,
                                          std::uint64_t seed) {
  const std::size_t count = rounds.front().size();
  const auto rate = [&](auto choose_round) {
    PointTable sum(count, std::vector<double>(count));
    for (std::size_t drawn = 0; drawn < rounds.size(); ++drawn) {
      const PointTable& round = rounds[choose_round(drawn)];
      for (std::size_t agent = 0; agent < count; ++agent) {
        std::ranges::transform(sum[agent], round[agent], sum[agent].begin(), std::plus());
      }
    }
    return elo_ratings(sum);
  };
  constexpr std::size_t samples = 400;
  Random random(seed);
  std::vector<std::vector<double>> resampled(count);
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const std::vector<double> ratings =
        rate([&](std::size_t) { return random.below(rounds.size()); });
    for (std::size_t agent = 0; agent < count; ++agent) resampled[agent].push_back(ratings[agent]);
  }
  std::vector<Estimate> estimates;
  for (const double rating : rate(std::identity())) {
    std::vector<double>& values = resampled[estimates.size()];
    std::ranges::sort(values);
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    constexpr std::size_t tail = samples / 40;
    estimates.push_back(rounds.size() > 1
                            ? Estimate{rating, values[tail], values[samples - 1 - tail]}
                            : Estimate{rating, none, none});
  }
  return estimates;
}

}  // namespace arguarena
