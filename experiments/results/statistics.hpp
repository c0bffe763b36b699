#pragma once

#include <span>

namespace arguarena {

/// A mean and its 95% confidence interval.
struct Estimate {
  double mean;
  double low;
  double high;
};

/// By Student's t. Values that are NaN are left out. One value gives NaN bounds, and none a NaN
/// mean.
Estimate estimate_mean(std::span<const double> values);

}  // namespace arguarena
