#include "experiments/learning/curve_outcome.hpp"

#include <algorithm>
#include <cmath>

#include "experiments/learning/learning_experiment.hpp"

namespace arguarena {
namespace {

constexpr std::array members{&Checkpoint::win_rate, &Checkpoint::mean_reward, &Checkpoint::score};

double episodes_to(double threshold, const Record& record, double Checkpoint::* member) {
  double episodes = Checkpoint::none;
  for (const auto& row : record.rows) {
    const Checkpoint point = checkpoint_of(row);
    // A sum of shares may fall short of its true value by a rounding error.
    if (point.*member >= threshold - 1e-12) return point.episodes;
    if (!std::isnan(point.*member)) episodes = HUGE_VAL;
  }
  return episodes;
}

}  // namespace

CurveOutcome::CurveOutcome(const LearningPlan& plan, const Records& all, std::size_t first_run)
    : at(plan.cell(first_run)), seeds(plan.seeds.size()), score_exact(Checkpoint::none) {
  const double threshold = plan.settings.number("threshold");
  last.fill(std::vector(plan.runs_per_curve(), Checkpoint::none));
  for (std::size_t run = 0; run < plan.runs_per_curve(); ++run) {
    const Record record = all[first_run + run];
    for (const Measure measure : {win_rate, score}) {
      const double needed = episodes_to(threshold, record, members[measure]);
      if (!std::isnan(needed)) to_threshold[measure].push_back(needed);
    }
    if (record.rows.empty()) continue;
    const Checkpoint end = checkpoint_of(record.rows.back());
    // A run that hit a budget has stopped before the others.
    if (end.episodes < episodes) continue;
    if (end.episodes > episodes) {
      for (auto& values : last) std::ranges::fill(values, Checkpoint::none);
      runs = 0;
      score_exact = Checkpoint::none;
    }
    episodes = end.episodes;
    ++runs;
    score_exact = std::fmin(score_exact, end.score_exact);
    for (std::size_t measure = 0; measure < last.size(); ++measure)
      last[measure][run] = end.*members[measure];
  }
}

}  // namespace arguarena
