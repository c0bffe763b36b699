#include "experiments/results/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace arguarena {

constexpr double none = std::numeric_limits<double>::quiet_NaN();

double t_95(std::size_t freedom) {
  const auto compute = [](std::size_t degrees) {
    return quantile(boost::math::students_t(static_cast<double>(degrees)), 0.975);
  };
  // A figure asks for one at each of its points.
  thread_local std::array<double, 256> known{};
  if (freedom >= known.size()) return compute(freedom);
  if (known[freedom] == 0) known[freedom] = compute(freedom);
  return known[freedom];
}

Estimate estimate_median(std::vector<double> values) {
  std::ranges::sort(values);
  const double median = values[(values.size() - 1) / 2];
  if (values.size() < 6) return {median, none, none};
  // Boost rounds this quantile down.
  const auto outside = static_cast<std::size_t>(
      quantile(boost::math::binomial(static_cast<double>(values.size()), 0.5), 0.025));
  return {median, values[outside], values[values.size() - 1 - outside]};
}

Estimate estimate_mean(std::span<const double> values) {
  double count = 0;
  double sum = 0;
  for (const double value : values) {
    if (std::isnan(value)) continue;
    ++count;
    sum += value;
  }
  if (count < 2) return {count == 0 ? none : sum, none, none};
  const double mean = sum / count;
  double squares = 0;
  for (const double value : values) {
    if (!std::isnan(value)) squares += (value - mean) * (value - mean);
  }
  const double reach =
      t_95(static_cast<std::size_t>(count) - 1) * std::sqrt(squares / (count - 1) / count);
  return {mean, mean - reach, mean + reach};
}

}  // namespace arguarena
