#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "agents/induction/rules/rule_set.hpp"

namespace arguarena::induction {

/// The rules that came out of learning or arguing, over the codes of one dataset.
struct Model {
  std::shared_ptr<const Premises> premises;
  std::vector<Rule> rules;
  /// How it came about, as the user would write it.
  std::string learner;
  std::string method;
  /// An agent had more to object to than it was allowed to disclose.
  bool capped = false;

  const Dataset& data() const { return premises->data(); }
  /// A prediction's rule is a position in `rules`.
  std::vector<Prediction> predict(std::span<const Row> rows) const;
  /// The percentage of the rows whose class it predicts.
  double accuracy(std::span<const Row> rows) const;
  /// Every rule on a line, with its name and support.
  std::string text() const;
};

/// What a model's rule is called in text: "r1" for position 0.
std::string rule_name(RuleId rule);

double accuracy(const RuleSet& rules, const Dataset& data, std::span<const Row> rows);

}  // namespace arguarena::induction
