#pragma once

#include <memory>
#include <span>
#include <vector>

#include "agents/induction/rules/premises.hpp"
#include "core/support/control.hpp"
#include "core/support/registry.hpp"

namespace arguarena::induction {

/// Holds a hypothesis about the rows that it has been given, and revises it as more arrive.
class Learner {
 public:
  virtual ~Learner() = default;

  /// Appends the changes to its rules, in order. A rule with no support is dropped; any other is
  /// new, or has new counts.
  virtual void learn(std::span<const Row> rows, std::vector<Rule>& changes) = 0;
};

struct LearnerSetting {
  Premises& premises;
  Control control;
  /// No condition is made to single out fewer rows than this.
  std::uint32_t min_support = 1;
  /// What all the rows have in common. Every rule extends it.
  Premise root = always;
};

struct LearnerKind {
  std::unique_ptr<Learner> (*make)(const Spec&, const LearnerSetting&);
  bool relational;
};

const Registry<LearnerKind>& learners();

/// `tree` for a table, and `indie` for relational data.
Spec default_learner(const Dataset& data);
/// Throws an InputError where the learner is for the other kind of data.
void check_learner(const Spec& learner, const Dataset& data);
std::unique_ptr<Learner> make_learner(const Spec& learner, const LearnerSetting& setting);

/// The rules that a new learner finds in the rows.
std::vector<Rule> learn_rules(const Spec& learner, const LearnerSetting& setting,
                              std::span<const Row> rows);

/// The rule that predicts the commonest class of the rows.
Rule majority_rule(Premise premise, std::span<const Row> rows, const Dataset& data);

/// The change that drops a rule.
inline Rule dropped(const Rule& rule) {
  return {rule.premise, rule.prediction};
}

}  // namespace arguarena::induction
