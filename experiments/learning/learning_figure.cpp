#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/results/crowding.hpp"
#include "experiments/results/stratified.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

/// What the runs of one curve did at one checkpoint.
struct Point {
  double episodes = 0;
  StratifiedMean win_rate;
  StratifiedMean reward;
  StratifiedMean score;
};

/// Whether there are scores against `optimal`, and whether any of them is sampled.
std::pair<bool, bool> kinds_of_score(const Records& records) {
  bool scored = false;
  for (std::size_t run = 0; run < records.size(); ++run) {
    for (const auto& row : records[run].rows) {
      const double exact = checkpoint_of(row).score_exact;
      if (exact == 0) return {true, true};
      scored |= exact == 1;
    }
  }
  return {scored, false};
}

std::vector<Point> points_of(const Records& runs, std::size_t seeds) {
  std::vector<Point> points;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const Record record = runs[run];
    points.resize(std::max(points.size(), record.rows.size()));
    for (std::size_t index = 0; index < record.rows.size(); ++index) {
      const Checkpoint checkpoint = checkpoint_of(record.rows[index]);
      points[index].episodes = checkpoint.episodes;
      points[index].win_rate.add(checkpoint.win_rate);
      points[index].reward.add(checkpoint.mean_reward);
      points[index].score.add(checkpoint.score);
    }
    if ((run + 1) % seeds != 0) continue;
    for (Point& point : points) {
      for (StratifiedMean* mean : {&point.win_rate, &point.reward, &point.score})
        mean->end_stratum();
    }
  }
  return points;
}

Series series_of(const std::string& name, const std::vector<Point>& points,
                 StratifiedMean Point::* measure, bool banded) {
  const auto scaled = [measure](double value) {
    return measure == &Point::reward ? value : 100 * std::clamp(value, 0.0, 1.0);
  };
  Series line{name};
  for (const Point& point : points) {
    const auto [mean, low, high] = (point.*measure).estimate();
    if (std::isnan(mean)) continue;
    line.x.push_back(point.episodes);
    line.y.push_back(scaled(mean));
    if (!banded) continue;
    line.low.push_back(scaled(std::isnan(low) ? mean : low));
    line.high.push_back(scaled(std::isnan(high) ? mean : high));
  }
  return line;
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

}  // namespace

Figure LearningExperiment::figure(const Records& records) const {
  const auto [scored, sampled] = kinds_of_score(records);
  const std::size_t opponents = std::min(plan_.opponents.size(), most_panels / 2);
  Figure figure{plan_.name, caption_of(plan_, sampled), std::vector<Panel>(2 * opponents)};
  if (opponents < plan_.opponents.size())
    figure.caption += fmt::format(" Only the first {} opponents are drawn.", opponents);
  // A few opponents get a column each. More are wrapped, each one's panels side by side.
  const bool in_columns = opponents > 1 && opponents <= 4;
  figure.columns = in_columns ? opponents : std::min<std::size_t>(2 * opponents, 4);
  const auto panel = [&](std::size_t opponent, std::size_t measure) -> Panel& {
    return figure.panels[in_columns ? measure * opponents + opponent : 2 * opponent + measure];
  };
  for (std::size_t opponent = 0; opponent < opponents; ++opponent) {
    const auto& other = plan_.opponents[opponent];
    const std::string title = other ? "Trained against " + other->label : "Self-play";
    panel(opponent, 0) = {title, "Training episodes",
                          other ? "Wins against that opponent (%)" : "Wins against random (%)"};
    panel(opponent, 1) = {title, "Training episodes",
                          scored ? "Score against optimal (%)" : "Mean reward"};
  }
  const bool banded = plan_.seeds.size() > 1;
  for (std::size_t line = 0; line < plan_.rewards.size() * plan_.learners.size(); ++line) {
    const LearningPlan::Cell at = plan_.cell(line * plan_.runs_per_curve());
    std::string name = plan_.learners[at.learner].label;
    if (plan_.rewards.size() > 1) name += ", " + plan_.rewards[at.reward].label;
    for (std::size_t opponent = 0; opponent < opponents; ++opponent) {
      const std::vector<Point> points = points_of(
          records.part(plan_.first_run(opponent, at.reward, at.learner), plan_.runs_per_curve()),
          plan_.seeds.size());
      panel(opponent, 0).series.push_back(series_of(name, points, &Point::win_rate, banded));
      panel(opponent, 1)
          .series.push_back(
              series_of(name, points, scored ? &Point::score : &Point::reward, banded));
    }
    thin_out(figure);
  }
  return figure;
}

}  // namespace arguarena
