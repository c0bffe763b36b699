#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/results/statistics.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

struct Measure {
  const char* column;
  double Checkpoint::* member;
};

constexpr std::array<Measure, 7> common_measures{
    {{"episodes", &Checkpoint::episodes},
     {"training_moves", &Checkpoint::moves},
     {"training_win_rate", &Checkpoint::training_win_rate},
     {"win_rate", &Checkpoint::win_rate},
     {"mean_reward", &Checkpoint::mean_reward},
     {"score", &Checkpoint::score},
     {"score_exact", &Checkpoint::score_exact}}};
constexpr std::array<Measure, 4> debate_measures{{{"draw_rate", &Checkpoint::draw_rate},
                                                  {"moves", &Checkpoint::own_moves},
                                                  {"contradictions", &Checkpoint::contradictions},
                                                  {"focus_changes", &Checkpoint::focus_changes}}};

/// The runs of one opponent, reward and learner.
class Curve {
 public:
  Curve(const LearningPlan& plan, std::span<const Record> all, std::size_t first_run)
      : at(plan.cell(first_run)),
        plan_(plan),
        records_(all.subspan(first_run, plan.runs_per_curve())) {}

  /// The checkpoints that some run has reached.
  std::size_t length() const {
    return std::ranges::max(
        records_ | std::views::transform([](const Record& record) { return record.rows.size(); }));
  }

  /// Averages each seed over the frameworks, and estimates the mean over the seeds.
  Estimate estimate(std::size_t checkpoint, double Checkpoint::* member) const {
    std::vector<double> sums(plan_.seeds.size());
    std::vector<double> counts(sums.size());
    for (std::size_t run = 0; run < records_.size(); ++run) {
      if (checkpoint >= records_[run].rows.size()) continue;
      const double value = checkpoint_of(records_[run].rows[checkpoint]).*member;
      if (std::isnan(value)) continue;
      sums[run % sums.size()] += value;
      ++counts[run % sums.size()];
    }
    std::ranges::transform(sums, counts, sums.begin(), [](double sum, double count) {
      return count > 0 ? sum / count : Checkpoint::none;
    });
    Estimate estimate = estimate_mean(sums);
    if (member != &Checkpoint::mean_reward && member != &Checkpoint::episodes) {
      estimate = {estimate.mean, std::clamp(estimate.low, 0.0, 1.0),
                  std::clamp(estimate.high, 0.0, 1.0)};
    }
    return estimate;
  }

  Estimate last(double Checkpoint::* member) const { return estimate(length() - 1, member); }

  Series series(double Checkpoint::* member, double scale) const {
    Series line{plan_.learners[at.learner].label};
    if (plan_.rewards.size() > 1) line.name += ", " + plan_.rewards[at.reward].short_form();
    for (std::size_t checkpoint = 0, end = length(); checkpoint < end; ++checkpoint) {
      const auto [mean, low, high] = estimate(checkpoint, member);
      if (std::isnan(mean)) continue;
      line.x.push_back(estimate(checkpoint, &Checkpoint::episodes).mean);
      line.y.push_back(scale * mean);
      if (plan_.seeds.size() == 1) continue;
      line.low.push_back(scale * (std::isnan(low) ? mean : low));
      line.high.push_back(scale * (std::isnan(high) ? mean : high));
    }
    return line;
  }

  std::vector<std::string> labels() const {
    return {plan_.learners[at.learner].label, plan_.opponent_label(at),
            plan_.rewards[at.reward].short_form()};
  }

  const LearningPlan::Cell at;

 private:
  const LearningPlan& plan_;
  std::span<const Record> records_;
};

std::vector<Curve> curves_of(const LearningPlan& plan, std::span<const Record> records) {
  std::vector<Curve> curves;
  for (std::size_t run = 0; run < records.size(); run += plan.runs_per_curve())
    curves.emplace_back(plan, records, run);
  return curves;
}

bool any_score(std::span<const Record> records, bool exact) {
  return std::ranges::any_of(records, [&](const Record& record) {
    return std::ranges::any_of(record.rows, [&](const auto& row) {
      return checkpoint_of(row).score_exact == (exact ? 1 : 0);
    });
  });
}

std::string caption_of(const LearningPlan& plan, bool sampled) {
  const std::size_t count = plan.frameworks.topics().size();
  const char* noun = games()[plan.game].on_framework ? "framework" : "knowledge base";
  std::string caption =
      fmt::format("Greedy play of {} on {}", plan.game.name(), counted(count, noun));
  if (!plan.test_frameworks.empty()) {
    caption = fmt::format(
        "Greedy play of {} on {}, after training on {}", plan.game.name(),
        counted(plan.test_frameworks.topics().size(), std::string("test ") + noun), count);
  }
  caption +=
      plan.seeds.size() > 1
          ? fmt::format(". Bands: 95% intervals of the mean over {} seeds.", plan.seeds.size())
          : ", with one seed.";
  return sampled ? caption + " Some scores against optimal are sampled." : caption;
}

ResultTable curve_table(const LearningPlan& plan, std::span<const Record> records) {
  std::vector<Measure> measures(common_measures.begin(), common_measures.end());
  if (!games()[plan.game].on_framework)
    measures.insert(measures.end(), debate_measures.begin(), debate_measures.end());
  ResultTable table{{"run", "framework", "learner", "state", "opponent", "reward", "seed"}};
  for (const Measure& measure : measures) table.front().emplace_back(measure.column);
  for (std::size_t run = 0; run < records.size(); ++run) {
    const LearningPlan::Cell at = plan.cell(run);
    const Contender& learner = plan.learners[at.learner];
    const std::vector<std::string> labels{std::to_string(run),
                                          plan.framework_label(at),
                                          learner.label,
                                          has_state(learner.spec) ? learner.spec.text("state") : "",
                                          plan.opponent_label(at),
                                          plan.rewards[at.reward].short_form(),
                                          std::to_string(plan.seeds[at.seed])};
    for (const auto& row : records[run].rows) {
      const Checkpoint point = checkpoint_of(row);
      table.push_back(labels);
      for (const Measure& measure : measures) table.back().push_back(cell(point.*measure.member));
    }
  }
  return table;
}

ResultTable summary_table(const LearningPlan& plan, std::span<const Record> records) {
  const auto estimated = std::span(common_measures).subspan(3, 3);
  ResultTable table{{"learner", "opponent", "reward", "runs", "episodes"}};
  for (const Measure& measure : estimated) {
    for (const char* suffix : {"", "_low", "_high"})
      table.front().push_back(std::string(measure.column) + suffix);
  }
  table.front().emplace_back("score_exact");
  for (const Curve& curve : curves_of(plan, records)) {
    auto& row = table.emplace_back(curve.labels());
    row.insert(row.end(), {std::to_string(plan.runs_per_curve()),
                           cell(curve.last(&Checkpoint::episodes).mean)});
    for (const Measure& measure : estimated) {
      const auto [mean, low, high] = curve.last(measure.member);
      row.insert(row.end(), {cell(mean), cell(low), cell(high)});
    }
    row.push_back(cell(std::floor(curve.last(&Checkpoint::score_exact).mean)));
  }
  return table;
}

std::string shown(Estimate estimate, double scale, int digits) {
  if (std::isnan(estimate.mean)) return "-";
  std::string mean = fmt::format("{:.{}f}", scale * estimate.mean, digits);
  if (std::isnan(estimate.low)) return mean;
  return fmt::format("{0} [{1:.{3}f}, {2:.{3}f}]", mean, scale * estimate.low,
                     scale * estimate.high, digits);
}

}  // namespace

Figure LearningExperiment::figure(std::span<const Record> records) const {
  const bool sampled = any_score(records, false);
  const bool scored = sampled || any_score(records, true);
  const std::size_t columns = plan_.opponents.size();
  Figure figure{plan_.name, caption_of(plan_, sampled), std::vector<Panel>(2 * columns),
                columns == 1 ? 2 : columns};
  for (const Curve& curve : curves_of(plan_, records)) {
    const bool self = !plan_.opponents[curve.at.opponent];
    const std::string title =
        self ? "Self-play" : "Trained against " + plan_.opponent_label(curve.at);
    const auto add = [&](std::size_t row, const char* label, double Checkpoint::* member,
                         double scale) {
      Panel& panel = figure.panels[row * columns + curve.at.opponent];
      panel = {title, "Training episodes", label, std::move(panel.series)};
      panel.series.push_back(curve.series(member, scale));
    };
    add(0, self ? "Wins against random (%)" : "Wins against that opponent (%)",
        &Checkpoint::win_rate, 100);
    if (scored) {
      add(1, "Score against optimal (%)", &Checkpoint::score, 100);
    } else {
      add(1, "Mean reward", &Checkpoint::mean_reward, 1);
    }
  }
  return figure;
}

std::vector<NamedTable> LearningExperiment::tables(std::span<const Record> records) const {
  return {{"curves.csv", curve_table(plan_, records)},
          {"summary.csv", summary_table(plan_, records)}};
}

ResultTable LearningExperiment::overview(std::span<const Record> records) const {
  ResultTable table{
      {"learner", "opponent", "reward", "wins %", "mean reward", "against optimal %"}};
  for (const Curve& curve : curves_of(plan_, records)) {
    const bool sampled = curve.last(&Checkpoint::score_exact).mean < 1;
    auto& row = table.emplace_back(curve.labels());
    row.insert(row.end(), {shown(curve.last(&Checkpoint::win_rate), 100, 1),
                           shown(curve.last(&Checkpoint::mean_reward), 1, 2),
                           (sampled ? "~" : "") + shown(curve.last(&Checkpoint::score), 100, 1)});
  }
  return table;
}

}  // namespace arguarena
