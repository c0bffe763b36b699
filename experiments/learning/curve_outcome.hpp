#pragma once

#include <array>

#include "experiments/learning/learning_plan.hpp"
#include "experiments/results/stratified.hpp"

namespace arguarena {

/// How the runs of one curve ended: a few numbers from each, and none of its other checkpoints.
struct CurveOutcome {
  enum Measure : std::uint8_t { win_rate, mean_reward, score };
  static constexpr std::array<const char*, 3> measure_names{"win_rate", "mean_reward", "score"};

  CurveOutcome(const LearningPlan& plan, const Records& all, std::size_t first_run);

  Sample sample(Measure measure) const { return {last[measure], seeds}; }

  LearningPlan::Cell at;
  std::size_t seeds;
  /// At the last checkpoint that any of them reached, and how many did.
  double episodes = 0;
  std::size_t runs = 0;
  /// 1 where every score is exact, 0 where one is sampled, and NaN where there is none.
  double score_exact;
  /// By measure, and then by run. NaN where a run has no such value.
  std::array<std::vector<double>, 3> last;
  /// The episodes of the first checkpoint at the threshold or above, or infinity where there is
  /// none. Runs without that measure are left out.
  std::array<std::vector<double>, 3> to_threshold;
};

}  // namespace arguarena
