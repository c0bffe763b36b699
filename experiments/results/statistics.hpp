#pragma once

#include <span>
#include <vector>

namespace arguarena {

/// A mean, or another statistic, and its 95% confidence interval.
struct Estimate {
  double mean;
  double low;
  double high;
};

/// By Student's t. Values that are NaN are left out. One value gives NaN bounds, and none a NaN
/// mean.
Estimate estimate_mean(std::span<const double> values);

/// The lower median of some values, none of them NaN. Its interval runs between two of them, and
/// holds for any distribution. Fewer than six values give NaN bounds.
Estimate estimate_median(std::vector<double> values);

/// The factor of a standard error in a 95% interval with so many degrees of freedom.
double t_95(std::size_t freedom);

}  // namespace arguarena
