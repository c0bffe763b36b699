#include "agents/induction/rules/model.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/rules/rule_text.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {

std::vector<Prediction> Model::predict(std::span<const Row> rows) const {
  const RuleSet set(*premises, rules);
  std::vector<Prediction> predictions(rows.size());
  std::ranges::transform(rows, predictions.begin(), Classifier(set));
  return predictions;
}

double Model::accuracy(std::span<const Row> rows) const {
  return induction::accuracy(RuleSet(*premises, rules), data(), rows);
}

std::string Model::text() const {
  std::string text =
      on_one_line(fmt::format("# {} for {}, by {} with {}{}", counted(rules.size(), "rule"),
                              data().classes.name(), learner, method, capped ? " (capped)" : ""));
  text += "\n# Where rules disagree, the more specific wins, then the more reliable.\n";
  for (RuleId id = 0; id < rules.size(); ++id) {
    text += fmt::format("{}: {}  [{}]\n", rule_name(id),
                        rule_text(rules[id], *premises, all_exceptions), support_text(rules[id]));
  }
  return text;
}

std::string rule_name(RuleId rule) {
  return fmt::format("r{}", rule + 1);
}

double accuracy(const RuleSet& rules, const Dataset& data, std::span<const Row> rows) {
  Classifier classify(rules);
  const auto right =
      std::ranges::count_if(rows, [&](Row row) { return classify(row).label == data.labels[row]; });
  return 100.0 * static_cast<double>(right) / static_cast<double>(rows.size());
}

}  // namespace arguarena::induction
