#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

namespace arguarena {

/// The normal quantile for a 95% interval.
inline constexpr double z_95 = 1.959963984540054;

/// Wilson's 95% score interval for a share of so many trials. It stays honest near 0 and 1.
inline std::pair<double, double> wilson_interval(double share, double trials) {
  const double weight = z_95 * z_95 / trials;
  const double centre = (share + weight / 2) / (1 + weight);
  const double reach = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  return {share > 0 ? std::max(0.0, centre - reach) : 0,
          share < 1 ? std::min(1.0, centre + reach) : 1};
}

}  // namespace arguarena
