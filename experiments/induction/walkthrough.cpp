#include "experiments/induction/walkthrough.hpp"

#include <algorithm>
#include <map>

#include "agents/induction/methods/transcript.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/rule_text.hpp"

namespace arguarena::induction {
namespace {

using ShownRule = Walkthrough::ShownRule;

/// The rules in sight after a turn, still without their words.
std::map<RuleId, ShownRule> rules_after(const Debate& debate, std::size_t last) {
  std::map<RuleId, ShownRule> rules;
  for (std::size_t index = 0; index <= last; ++index) {
    const Turn& turn = debate.turns()[index];
    RuleId next = turn.first_rule;
    const auto add = [&](const Rule& rule) {
      const RuleId id = next++;
      const std::size_t end = debate.claims()[id].withdrawn_at;
      if (end < last) return;
      rules[id] = {.id = id, .rule = rule, .is_new = index == last, .withdrawn = end == last};
    };
    std::ranges::for_each(turn.asserted, add);
    for (const Recount& recount : turn.recounted) {
      if (!rules.contains(recount.rule)) continue;
      rules[recount.rule].rule.support = recount.support;
      rules[recount.rule].rule.covered = recount.covered;
    }
    for (const Objection& objection : turn.objections) {
      if (objection.counter_rule) add(*objection.counter_rule);
      if (!objection.rule || !rules.contains(*objection.rule)) continue;
      rules[*objection.rule].attackers.push_back(
          {turn.agent, index,
           objection.example ? example_text(*objection.example, debate.data())
                             : rule_text(*objection.counter_rule, debate.premises()),
           objection.example.has_value()});
    }
  }
  return rules;
}

}  // namespace

Walkthrough::Walkthrough(const Study& study, const Spec& learner, const Spec& method,
                         const Control& control)
    : round_(make_round(study, 0)) {
  check_has_debate(method);
  outcome_ = run_method(method, learner, study.data, round_.shares, study.min_support, control);
  curve_ = disclosure_curve(outcome_, round_.scored(), control);
}

Walkthrough::Step Walkthrough::step(std::size_t turn, std::size_t most_rules_each) const {
  Step step{debate().turns().at(turn).agent, turn_lines(debate(), turn)};
  for (const std::vector<Row>& share : round_.shares) step.agents.push_back({share.size()});
  for (const Turn& earlier : std::span(debate().turns()).first(turn + 1)) {
    step.agents[earlier.agent].disclosed += earlier.examples();
  }
  const std::vector<RuleId> standing = standing_rules(debate(), turn + 1);
  RuleSet held(debate().premises());
  for (auto& [id, shown] : rules_after(debate(), turn)) {
    shown.stands = std::ranges::binary_search(standing, id);
    if (!shown.withdrawn) held.put(id, shown.rule);
    step.agents[debate().claims()[id].author].rules.push_back(std::move(shown));
  }
  const bool last = turn + 1 == turns();
  step.accuracy = last ? curve_.back().accuracy : accuracy(held, debate().data(), round_.scored());
  for (Side& side : step.agents) {
    std::ranges::stable_sort(side.rules, {}, [](const ShownRule& shown) {
      return std::pair(shown.stands, !shown.is_new);
    });
    side.rule_count = side.rules.size();
    side.rules.resize(std::min(side.rule_count, most_rules_each));
    for (ShownRule& shown : side.rules) {
      shown.name = rule_name(shown.id);
      shown.text = rule_text(shown.rule, debate().premises());
    }
  }
  return step;
}

Framework Walkthrough::framework(std::size_t turn) const {
  return debate_framework(debate(), turn + 1);
}

}  // namespace arguarena::induction
