#pragma once

#include <vector>

#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/model.hpp"
#include "core/framework/framework.hpp"

namespace arguarena::induction {

/// The first turns of a debate as a framework, with text on every argument:
/// - `r1`, `r2`...: the rules, in order. A counter-rule attacks the rule that it amends.
/// - `e1`...: a counter-example attacks the rule that it refutes.
/// - `w1`...: a withdrawal attacks the rules that their author dropped in one turn.
/// - `u1`...: an author that keeps a rule despite a counter-example attacks that example.
Framework debate_framework(const Debate& debate, std::size_t turns = Claim::never);

/// The rules that the grounded labelling of that framework accepts.
std::vector<RuleId> standing_rules(const Debate& debate, std::size_t turns = Claim::never);

/// The standing rules, less those subsumed by one of the same class where agents' rules are joined.
Model agreed_model(const Debate& debate);

}  // namespace arguarena::induction
