#include "experiments/induction/comparison.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "core/support/text.hpp"
#include "core/support/wilson.hpp"

namespace arguarena::induction {
namespace {

/// Rounds share most of their training rows, so their scores vary less than independent ones
/// would. Nadeau and Bengio (2003) widen the interval to make up for that.
Estimate estimate_accuracy(const std::vector<double>& accuracies, const Study& study) {
  Estimate estimate = estimate_mean(accuracies);
  if (std::isnan(estimate.low)) return estimate;
  const double overlap =
      study.folds == 0 ? 0
                       : static_cast<double>(study.rounds()) / static_cast<double>(study.folds - 1);
  const double reach = (estimate.high - estimate.mean) * std::sqrt(1 + overlap);
  // Folds can agree by chance, so it is never narrower than Wilson's for so many rows.
  const auto [low, high] =
      wilson_interval(estimate.mean / 100, static_cast<double>(study.data->size()));
  return {estimate.mean, std::clamp(estimate.mean - reach, 0.0, 100 * low),
          std::clamp(estimate.mean + reach, 100 * high, 100.0)};
}

/// Each round's curve is a staircase, which stays level once its debate has ended. There is no
/// band: folds differ in the same way at every point, and that would drown the differences.
Series mean_curve(std::span<const Score> scores) {
  constexpr std::size_t most_points = 100;
  std::size_t longest = 0;
  for (const Score& score : scores) longest = std::max(longest, score.curve.back().disclosed);
  const std::size_t steps = std::min(longest, most_points);
  Series series;
  for (std::size_t step = 0; step <= steps; ++step) {
    const std::size_t disclosed = steps == 0 ? 0 : longest * step / steps;
    std::vector<double> accuracies;
    for (const Score& score : scores) {
      const auto after =
          std::ranges::upper_bound(score.curve, disclosed, {}, &CurvePoint::disclosed);
      accuracies.push_back((after == score.curve.begin() ? after : after - 1)->accuracy);
    }
    series.x.push_back(static_cast<double>(disclosed));
    series.y.push_back(estimate_mean(accuracies).mean);
  }
  return series;
}

Result result_of(const Study& study, std::span<const Score> scores) {
  Result result;
  std::vector<double> accuracies;
  std::vector<double> rows(*study.agents);
  std::vector<double> disclosed(*study.agents);
  for (const Score& score : scores) {
    result.train_accuracy += score.train_accuracy;
    result.rules += score.rules;
    result.confusion.add(score.confusion);
    accuracies.push_back(score.test_accuracy);
    for (std::size_t agent = 0; agent < rows.size(); ++agent) {
      rows[agent] += static_cast<double>(score.rows.at(agent));
      disclosed[agent] += static_cast<double>(score.disclosed.at(agent));
    }
  }
  result.train_accuracy /= static_cast<double>(scores.size());
  result.rules /= static_cast<double>(scores.size());
  result.test_accuracy = estimate_accuracy(accuracies, study);
  result.disclosed_percent =
      100 * std::reduce(disclosed.begin(), disclosed.end()) / std::reduce(rows.begin(), rows.end());
  for (std::size_t agent = 0; agent < rows.size(); ++agent) {
    result.disclosed_percent_by_agent.push_back(100 * disclosed[agent] /
                                                std::max(rows[agent], 1.0));
  }
  if (study.curves) result.curve = mean_curve(scores);
  return result;
}

double majority_baseline(const Study& study) {
  const Dataset& data = *study.data;
  // Stratified folds have the same mix of classes in every repeat.
  const std::size_t folds = study.rounds() / study.repeats;
  double sum = 0;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    const Round round = make_round(study, fold);
    const ClassCode commonest = majority_rule(always, round.training, data).prediction;
    const auto right =
        std::ranges::count(round.scored(), commonest, [&](Row row) { return data.labels[row]; });
    sum += 100.0 * static_cast<double>(right) / static_cast<double>(round.scored().size());
  }
  return sum / static_cast<double>(folds);
}

std::string per_agent(const Result& result, std::string (*format)(double)) {
  std::vector<std::string> shares(result.disclosed_percent_by_agent.size());
  std::ranges::transform(result.disclosed_percent_by_agent, shares.begin(), format);
  return join(shares, " / ");
}

double rounded(double number) {
  return std::round(number * 1e4) / 1e4;
}

/// Stretches the methods that do not argue over the range of those that do.
void level_references(Panel& panel) {
  const auto argues = [](const Series& series) {
    const Spec method = methods().parse(series.name);
    return protocol_of(method).objections != Protocol::Objections::none;
  };
  double end = 1;
  for (const Series& series : panel.series) {
    if (argues(series)) end = std::max(end, series.x.back());
  }
  for (Series& series : panel.series) {
    if (!argues(series)) series = {series.name, {0, end}, {series.y.back(), series.y.back()}};
  }
}

}  // namespace

ResultTable Comparison::table() const {
  ResultTable table{{"learner", "method", "train %", "test %", "95% interval", "rules",
                     "disclosed %", "by agent"}};
  for (const Result& result : results) {
    const Estimate& test = result.test_accuracy;
    table.push_back({result.learner, result.method, percent_text(result.train_accuracy),
                     percent_text(test.mean),
                     percent_text(test.low) + " to " + percent_text(test.high),
                     fmt::format("{:.0f}", result.rules), percent_text(result.disclosed_percent),
                     per_agent(result, percent_text)});
  }
  if (tested) return table;
  for (auto& row : table) row.erase(row.begin() + 3, row.begin() + 5);
  return table;
}

ResultTable Comparison::numbers() const {
  ResultTable table{{"learner", "method", "train_accuracy", "test_accuracy", "test_low",
                     "test_high", "majority_baseline", "rules", "disclosed_percent",
                     "most_disclosed_percent"}};
  for (const Result& result : results) {
    const Estimate& test = result.test_accuracy;
    table.push_back({result.learner, result.method, cell(result.train_accuracy), cell(test.mean),
                     cell(test.low), cell(test.high), cell(majority_baseline), cell(result.rules),
                     cell(result.disclosed_percent),
                     cell(std::ranges::max(result.disclosed_percent_by_agent))});
  }
  return table;
}

Json Comparison::json(bool with_confusion) const {
  Json list = Json::array();
  for (const Result& result : results) {
    const Estimate& test = result.test_accuracy;
    std::vector<double> by_agent = result.disclosed_percent_by_agent;
    std::ranges::transform(by_agent, by_agent.begin(), rounded);
    list.push_back(
        {{"learner", result.learner},
         {"method", result.method},
         {"train_accuracy", rounded(result.train_accuracy)},
         {"test_accuracy", rounded(test.mean)},
         {"test_interval", tested ? Json{rounded(test.low), rounded(test.high)} : Json()},
         {"rules", rounded(result.rules)},
         {"disclosed_percent", rounded(result.disclosed_percent)},
         {"disclosed_percent_by_agent", by_agent}});
    if (with_confusion) list.back()["confusion"] = result.confusion.json();
  }
  return {{"majority_baseline", rounded(majority_baseline)}, {"results", list}};
}

Figure Comparison::figure() const {
  Figure figure{.title = "Accuracy against disclosure",
                .caption = "Means over the folds. Level lines are methods that do not argue."};
  for (const Result& result : results) {
    if (result.curve.x.empty()) continue;
    if (figure.panels.empty() || figure.panels.back().title != result.learner) {
      figure.panels.push_back({result.learner, "Examples disclosed",
                               tested ? "Test accuracy (%)" : "Training accuracy (%)"});
    }
    figure.panels.back().series.emplace_back(result.curve).name = result.method;
  }
  std::ranges::for_each(figure.panels, level_references);
  figure.columns = std::clamp<std::size_t>(figure.panels.size(), 1, 3);
  return figure;
}

Comparison summarise(const Study& study, std::span<const Score> scores) {
  Comparison comparison{.majority_baseline = majority_baseline(study), .tested = study.folds > 0};
  for (const Spec& learner : study.learners) {
    for (const Spec& method : study.methods) {
      Result result = result_of(study, scores.first(study.rounds()));
      scores = scores.subspan(study.rounds());
      result.learner = learner.short_form();
      result.method = method.short_form();
      comparison.results.push_back(std::move(result));
    }
  }
  return comparison;
}

std::string describe(const Study& study) {
  const Dataset& data = *study.data;
  const std::size_t classes = data.classes.size() - 1;
  return fmt::format("{}: {}, {}, {} {} in {}\n{}, split {}; {}{}", data.name,
                     counted(data.size(), "row"),
                     data.relational() ? "relational" : counted(data.columns.size(), "column"),
                     classes, classes == 1 ? "class" : "classes", quote(data.classes.name()),
                     counted(*study.agents, "agent"), study.split->short_form(),
                     study.folds == 0 ? "no test rows" : counted(study.folds, "fold"),
                     study.repeats == 1 ? "" : ", " + counted(study.repeats, "repeat"));
}

}  // namespace arguarena::induction
