#pragma once

#include <string>
#include <vector>

#include "core/framework/framework.hpp"
#include "experiments/induction/study.hpp"

namespace arguarena::induction {

/// One debate, to be stepped through: that of a study's first round.
class Walkthrough {
 public:
  struct Attacker {
    AgentId agent;
    std::size_t turn;
    /// The counter-example with its class, or the counter-rule.
    std::string text;
    bool is_example;
  };

  struct ShownRule {
    RuleId id;
    std::string name;
    std::string text;
    /// With its counts at this step.
    Rule rule;
    /// What this step's turn did to it.
    bool is_new;
    bool withdrawn;
    /// Whether the grounded labelling accepts it at this step.
    bool stands;
    std::vector<Attacker> attackers;
  };

  struct Side {
    std::size_t rows = 0;
    std::size_t disclosed = 0;
    /// The rules that it holds, and those that it has just withdrawn.
    std::size_t rule_count = 0;
    /// Those under attack or just changed come first. There may be fewer than rule_count.
    std::vector<ShownRule> rules;
  };

  /// The state after one turn.
  struct Step {
    AgentId speaker = 0;
    /// What the speaker said, a sentence to a line.
    std::vector<std::string> lines;
    std::vector<Side> agents;
    /// Of all the rules now held, on the round's scored rows.
    double accuracy = 0;
  };

  /// Runs the debate. A method without one gets an InputError; see has_debate().
  Walkthrough(const Study& study, const Spec& learner, const Spec& method,
              const Control& control = {});

  std::size_t turns() const { return debate().turns().size(); }
  /// Takes time in proportion to the debate so far, and to the scored rows.
  Step step(std::size_t turn, std::size_t most_rules_each = 500) const;
  /// The arguments and attacks after a turn.
  Framework framework(std::size_t turn) const;

  const std::vector<CurvePoint>& curve() const { return curve_; }
  const Round& round() const { return round_; }
  const Debate& debate() const { return *outcome_.debate; }
  const Model& model() const { return outcome_.models.front(); }

 private:
  Round round_;
  Outcome outcome_;
  std::vector<CurvePoint> curve_;
};

}  // namespace arguarena::induction
