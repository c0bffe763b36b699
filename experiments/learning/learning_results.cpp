#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "experiments/learning/curve_outcome.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/learning/swept_columns.hpp"

namespace arguarena {
namespace {

using Cells = CsvFile::Cells;
using Measure = CurveOutcome::Measure;

constexpr std::array all_measures{Measure::win_rate, Measure::mean_reward, Measure::score};
constexpr std::array rates{Measure::win_rate, Measure::score};
/// With more learners, each is compared only with the best.
constexpr std::size_t most_in_all_pairs = 12;

Cells operator+(Cells first, const Cells& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Cells cells_of(const Estimate& estimate) {
  const auto finite = [](double value) { return std::isinf(value) ? "" : cell(value); };
  return {finite(estimate.mean), finite(estimate.low), finite(estimate.high)};
}

std::string shown(const Estimate& estimate, double scale, int digits) {
  const auto number = [&](double value) {
    return std::isinf(value) ? "-" : fmt::format("{:.{}f}", scale * value, digits);
  };
  if (!std::isfinite(estimate.mean)) return "-";
  if (std::isnan(estimate.low)) return number(estimate.mean);
  return fmt::format("{} [{}, {}]", number(estimate.mean), number(estimate.low),
                     number(estimate.high));
}

Centres centres_of(const CurveOutcome& outcome, Measure measure) {
  Centres centres = bootstrap(outcome.sample(measure));
  if (measure == Measure::mean_reward) return centres;
  for (Estimate* rate : {&centres.mean, &centres.interquartile_mean})
    *rate = {rate->mean, std::clamp(rate->low, 0.0, 1.0), std::clamp(rate->high, 0.0, 1.0)};
  return centres;
}

/// By the score against `optimal`, or where there is none by wins.
double merit_of(const CurveOutcome& outcome) {
  const Measure measure = std::isnan(outcome.score_exact) ? Measure::win_rate : Measure::score;
  const double mean = estimate_mean(outcome.last[measure]).mean;
  return std::isnan(mean) ? -1 : mean;
}

/// Builds each table twice: with plain numbers for a file, and rounded for people.
class Tables {
 public:
  explicit Tables(const LearningPlan& plan) : plan_(plan), swept_(plan) {
    const Cells curve{"learner", "opponent", "reward"};
    const auto with_bounds = [](const std::string& name) {
      return Cells{name, name + "_low", name + "_high"};
    };
    Cells header = curve + Cells{"runs", "episodes"};
    for (const char* name : CurveOutcome::measure_names) header = header + with_bounds(name);
    header.emplace_back("score_exact");
    for (const std::string name : CurveOutcome::measure_names)
      header = header + with_bounds(name + "_iqm");
    summary_ = {header};
    thresholds_ = {curve + Cells{"measure", "threshold", "runs", "reached"} +
                   with_bounds("episodes")};
    swept_.add_names(summary_.front());
    swept_.add_names(thresholds_.front());
    const Cells pair{"learner", "rival", "opponent", "reward"};
    comparisons_ = {pair + Cells{"measure"} + with_bounds("probability")};
    means_ = inner_means_ = {curve + Cells{"wins %", "mean reward", "against optimal %"}};
    speeds_ = {curve + Cells{"threshold %", "wins: runs", "wins: episodes", "score: runs",
                             "score: episodes"}};
    chances_ = {pair + Cells{"by wins %", "by score against optimal %"}};
  }

  void add_summary(const CurveOutcome& outcome) {
    Cells row = labels_of(outcome) + Cells{std::to_string(outcome.runs), cell(outcome.episodes)};
    Cells inner;
    means_.push_back(labels_of(outcome));
    inner_means_.push_back(labels_of(outcome));
    for (const Measure measure : all_measures) {
      const auto [mean, inner_mean] = centres_of(outcome, measure);
      row = std::move(row) + cells_of(mean);
      inner = std::move(inner) + cells_of(inner_mean);
      const auto for_people = [&](const Estimate& estimate) {
        if (measure == Measure::mean_reward) return shown(estimate, 1, 2);
        return mark(outcome, measure) + shown(estimate, 100, 1);
      };
      means_.back().push_back(for_people(mean));
      inner_means_.back().push_back(for_people(inner_mean));
    }
    summary_.push_back(std::move(row) + Cells{cell(outcome.score_exact)} + inner);
    swept_.add_values(outcome.at, summary_.back());
  }

  void add_thresholds(const CurveOutcome& outcome) {
    Cells& speeds = speeds_.emplace_back(labels_of(outcome));
    speeds.push_back(cell(100 * plan_.settings.number("threshold")));
    for (const Measure measure : rates) {
      const std::vector<double>& needed = outcome.to_threshold[measure];
      if (needed.empty()) {
        speeds.insert(speeds.end(), 2, "-");
        continue;
      }
      const std::size_t reached = needed.size() - std::ranges::count(needed, HUGE_VAL);
      const Estimate median = estimate_median(needed);
      thresholds_.push_back(labels_of(outcome) +
                            Cells{CurveOutcome::measure_names[measure],
                                  plan_.settings.text("threshold"), std::to_string(needed.size()),
                                  std::to_string(reached)} +
                            cells_of(median));
      swept_.add_values(outcome.at, thresholds_.back());
      speeds.push_back(fmt::format("{}/{}", reached, needed.size()));
      speeds.push_back(shown(median, 1, 0));
    }
  }

  void add_comparison(const CurveOutcome& first, const CurveOutcome& second) {
    Cells labels = labels_of(first);
    labels.insert(labels.begin() + 1, plan_.learners[second.at.learner].label);
    chances_.push_back(labels);
    for (const Measure measure : rates) {
      const Estimate chance = chance_of_beating(first.sample(measure), second.sample(measure));
      chances_.back().push_back(shown(chance, 100, 0));
      if (std::isnan(chance.mean)) continue;
      comparisons_.push_back(labels + Cells{CurveOutcome::measure_names[measure]} +
                             cells_of(chance));
    }
  }

  void move_into(Results& results) {
    results.files.insert(results.files.begin(), CsvFile::of("summary.csv", std::move(summary_)));
    results.files.push_back(CsvFile::of("thresholds.csv", std::move(thresholds_)));
    results.files.push_back(CsvFile::of("comparisons.csv", std::move(comparisons_)));
    results.sections = {
        {"Means at the end of training",
         "In brackets are 95% intervals, by a bootstrap of the seeds within each framework. They "
         "show "
         "the luck of training on these frameworks, not how other frameworks would differ. A score "
         "marked ~ is sampled.",
         std::move(means_)},
        {"Interquartile means",
         "The same without the best and the worst quarter of the runs, so that outliers do not "
         "count.",
         std::move(inner_means_)},
        {"Episodes to reach the threshold",
         "For wins, and for the score against optimal: how many runs reached it at some "
         "checkpoint, and "
         "the median episodes that it took, with a 95% interval. A dash lies past the end of "
         "training.",
         std::move(speeds_)},
        {"Chance that one learner beats another",
         "The chance that a run of the learner ends above a run of its rival on the same "
         "framework, "
         "with ties as halves and a 95% interval.",
         std::move(chances_)}};
  }

 private:
  static std::string mark(const CurveOutcome& outcome, Measure measure) {
    return measure == Measure::score && outcome.score_exact == 0 ? "~" : "";
  }

  Cells labels_of(const CurveOutcome& outcome) const {
    return {plan_.learners[outcome.at.learner].label, plan_.opponent_label(outcome.at),
            plan_.rewards[outcome.at.reward].label};
  }

  const LearningPlan& plan_;
  SweptColumns swept_;
  ResultTable summary_, thresholds_, comparisons_;
  ResultTable means_, inner_means_, speeds_, chances_;
};

/// The learners that had one opponent and one reward.
void compare(const std::vector<CurveOutcome>& learners, Tables& tables) {
  if (learners.size() > most_in_all_pairs) {
    const CurveOutcome& best = *std::ranges::max_element(learners, {}, merit_of);
    for (const CurveOutcome& learner : learners) {
      if (&learner != &best) tables.add_comparison(best, learner);
    }
    return;
  }
  for (std::size_t first = 0; first < learners.size(); ++first) {
    for (std::size_t second = first + 1; second < learners.size(); ++second)
      tables.add_comparison(learners[first], learners[second]);
  }
}

}  // namespace

Results LearningExperiment::results(const Records& records, const Control& control) const {
  Results results{figure(records), {}, {curves_file(records)}};
  Tables tables(plan_);
  std::vector<CurveOutcome> learners;
  for (std::size_t run = 0; run < records.size(); run += plan_.runs_per_curve()) {
    control.check();
    tables.add_summary(learners.emplace_back(plan_, records, run));
    tables.add_thresholds(learners.back());
    if (learners.size() < plan_.learners.size()) continue;
    compare(learners, tables);
    learners.clear();
  }
  tables.move_into(results);
  return results;
}

}  // namespace arguarena
