#include "agents/induction/methods/verdict.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "agents/induction/rules/rule_text.hpp"
#include "core/framework/builder.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

/// The arguments and attacks of a debate, without their words.
struct Structure {
  /// An argument that is no rule. Its kind is the letter that its name starts with.
  struct Remark {
    char kind;
    AgentId agent;
    /// The row of a counter-example, the number of rules withdrawn, or the rule upheld.
    std::uint32_t subject;
  };

  Argument rules = 0;
  std::vector<Remark> remarks;
  std::vector<Attack> attacks;

  Argument add(Remark remark) {
    remarks.push_back(remark);
    return rules + remarks.size() - 1;
  }
};

Structure structure_of(const Debate& debate, std::size_t turns) {
  turns = std::min(turns, debate.turns().size());
  Structure structure;
  structure.rules =
      turns < debate.turns().size() ? debate.turns()[turns].first_rule : debate.claims().size();
  for (RuleId id = 0; id < structure.rules; ++id) {
    if (const auto target = debate.claims()[id].attacks) structure.attacks.push_back({id, *target});
  }
  // By author: the counter-examples that it has yet to answer.
  std::vector<std::vector<Attack>> open(debate.agents());
  for (std::size_t index = 0; index < turns; ++index) {
    const Turn& turn = debate.turns()[index];
    if (!turn.withdrawn.empty()) {
      const Argument withdrawal =
          structure.add({'w', turn.agent, static_cast<std::uint32_t>(turn.withdrawn.size())});
      for (const RuleId rule : turn.withdrawn) structure.attacks.push_back({withdrawal, rule});
    }
    for (const Attack attack : std::exchange(open[turn.agent], {})) {
      if (debate.claims()[attack.to].withdrawn_at <= index) continue;
      structure.attacks.push_back({structure.add({'u', turn.agent, attack.to}), attack.from});
    }
    for (const Objection& objection : turn.objections) {
      if (!objection.example) continue;
      const Argument example = structure.add({'e', turn.agent, *objection.example});
      if (!objection.rule) continue;
      structure.attacks.push_back({example, *objection.rule});
      open[debate.claims()[*objection.rule].author].push_back({example, *objection.rule});
    }
  }
  return structure;
}

std::string remark_text(const Structure::Remark& remark, const Dataset& data) {
  const std::string agent = fmt::format("Agent {}", remark.agent + 1);
  if (remark.kind == 'e') return agent + " has " + example_text(remark.subject, data);
  if (remark.kind == 'w') return agent + " withdraws " + counted(remark.subject, "rule");
  return fmt::format("{} has learnt from the example, and upholds {}", agent,
                     rule_name(remark.subject));
}

}  // namespace

Framework debate_framework(const Debate& debate, std::size_t turns) {
  const Structure structure = structure_of(debate, turns);
  FrameworkBuilder builder;
  for (RuleId id = 0; id < structure.rules; ++id) {
    const Claim& claim = debate.claims()[id];
    builder.add_argument(rule_name(id),
                         {.text = fmt::format("Agent {}: {}", claim.author + 1,
                                              rule_text(claim.rule, debate.premises()))});
  }
  std::map<char, std::size_t> counts;
  for (const Structure::Remark& remark : structure.remarks) {
    builder.add_argument(fmt::format("{}{}", remark.kind, ++counts[remark.kind]),
                         {.text = remark_text(remark, debate.data())});
  }
  for (const Attack attack : structure.attacks) builder.add_attack(attack);
  return std::move(builder).build();
}

std::vector<RuleId> standing_rules(const Debate& debate, std::size_t turns) {
  Structure structure = structure_of(debate, turns);
  const Labelling labels = grounded_labelling(
      Graph(structure.rules + structure.remarks.size(), std::move(structure.attacks)));
  std::vector<RuleId> standing;
  for (RuleId id = 0; id < structure.rules; ++id) {
    if (labels[id] == Label::in) standing.push_back(id);
  }
  return standing;
}

Model agreed_model(const Debate& debate) {
  Model model{.premises = debate.shared_premises(), .capped = debate.capped()};
  std::vector<Rule> rules;
  const std::vector<RuleId> standing = standing_rules(debate);
  bool joined = false;
  for (const RuleId id : standing) {
    rules.push_back(debate.claims()[id].rule);
    joined = joined || debate.claims()[id].author != debate.claims()[standing.front()].author;
  }
  if (!joined) {
    model.rules = std::move(rules);
    return model;
  }
  const RuleSet set(debate.premises(), rules);
  for (RuleId id = 0; id < rules.size(); ++id) {
    if (!set.is_redundant({id, rules[id]})) model.rules.push_back(rules[id]);
  }
  return model;
}

}  // namespace arguarena::induction
