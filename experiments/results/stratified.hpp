#pragma once

#include <span>

#include "experiments/results/statistics.hpp"

namespace arguarena {

/// One number from each run, a stratum after another: in a learning experiment, all the seeds of a
/// framework. Intervals from it show the luck within the strata, and take the strata as given. NaN
/// is left out, and with one value in each stratum the bounds are NaN.
struct Sample {
  std::span<const double> values;
  std::size_t stratum_size;
};

/// The mean of such a sample as it streams past, with Student's interval for the stratified
/// variance.
class StratifiedMean {
 public:
  void add(double value);
  void end_stratum();

  /// These count the strata that have ended.
  double count() const { return count_; }
  Estimate estimate() const;
  /// How much too narrow a percentile bootstrap of this sample would be.
  double widening() const;

 private:
  double critical_t() const;

  struct {
    double count = 0;
    double mean = 0;
    double squares = 0;
  } open_;
  double count_ = 0;
  double strata_ = 0;
  double sum_ = 0;
  /// Of the distances from each stratum's own mean.
  double squares_ = 0;
  /// The denominator of Satterthwaite's degrees of freedom.
  double unevenness_ = 0;
};

struct Centres {
  Estimate mean;
  /// Without the lowest and highest quarter of the values, each rounded down.
  Estimate interquartile_mean;
};

/// With 95% intervals by the stratified percentile bootstrap (Agarwal et al. 2021), widened so that
/// they hold their level with few seeds too.
Centres bootstrap(const Sample& sample);

/// The chance that a run of the first is higher than a run of the second in the same stratum, with
/// ties as halves. Wilson's interval errs on the wide side for it.
Estimate chance_of_beating(const Sample& first, const Sample& second);

}  // namespace arguarena
