#include "agents/induction/methods/debate.hpp"

#include <algorithm>

#include "core/support/error.hpp"

namespace arguarena::induction {

std::size_t Turn::examples() const {
  return std::ranges::count_if(
      objections, [](const Objection& objection) { return objection.example.has_value(); });
}

Debate::Debate(std::shared_ptr<Premises> premises, std::size_t agents)
    : premises_(std::move(premises)),
      disclosed_(agents),
      challenged_(agents),
      hypotheses_(agents, {RuleSet(*premises_), 0}) {}

bool Debate::has_heard(AgentId agent, std::size_t turn) const {
  const std::size_t wait = (agent + agents() - turn % agents()) % agents();
  return turn + wait < turns_.size();
}

Claim& Debate::own_claim(RuleId rule, AgentId agent) {
  if (rule >= claims_.size() || claims_[rule].author != agent || !claims_[rule].held()) {
    throw InputError("an agent may change only the rules that it holds");
  }
  return claims_[rule];
}

void Debate::add(const Objection& objection, AgentId agent) {
  if (objection.example.has_value() == objection.counter_rule.has_value() ||
      (objection.counter_rule && !objection.rule) || objection.hypothesis >= agents()) {
    throw InputError("an objection needs a target, and either an example or a counter-rule");
  }
  AgentId author = objection.hypothesis;
  if (objection.rule) {
    if (*objection.rule >= claims_.size() || !claims_[*objection.rule].held()) {
      throw InputError("an objection must be to a rule that is held");
    }
    claims_[*objection.rule].objected_at = turns_.size();
    author = claims_[*objection.rule].author;
  }
  if (author == agent) throw InputError("an agent cannot object to itself");
  challenged_[author] = true;
  if (objection.example) {
    ++disclosed_[agent];
  } else {
    claims_.push_back({*objection.counter_rule, agent, objection.hypothesis, objection.rule});
  }
}

void Debate::post(Turn turn) {
  const AgentId agent = turn.agent = next_speaker();
  const bool quiet = turn.recounted.empty() && turn.withdrawn.empty() && turn.asserted.empty() &&
                     turn.objections.empty() && !challenged_[agent];
  quiet_turns_ = quiet ? quiet_turns_ + 1 : 0;
  challenged_[agent] = false;
  capped_ = capped_ || turn.capped;
  for (const Recount& recount : turn.recounted) {
    Rule& rule = own_claim(recount.rule, agent).rule;
    rule.support = recount.support;
    rule.covered = recount.covered;
  }
  for (const RuleId rule : turn.withdrawn) own_claim(rule, agent).withdrawn_at = turns_.size();
  turn.first_rule = claims_.size();
  for (const Rule& rule : turn.asserted) claims_.push_back({rule, agent, agent});
  for (const Objection& objection : turn.objections) add(objection, agent);
  turns_.push_back(std::move(turn));
}

const RuleSet& Debate::hypothesis(AgentId agent) {
  auto& [rules, seen] = hypotheses_[agent];
  for (; seen < turns_.size(); ++seen) apply(turns_[seen], rules, agent);
  return rules;
}

void Debate::apply(const Turn& turn, RuleSet& rules, std::optional<AgentId> hypothesis) const {
  const auto belongs = [&](RuleId id) {
    return !hypothesis || claims_[id].hypothesis == *hypothesis;
  };
  for (const Recount& recount : turn.recounted) {
    const Rule& rule = claims_[recount.rule].rule;
    if (!belongs(recount.rule)) continue;
    rules.put(recount.rule, {rule.premise, rule.prediction, recount.support, recount.covered});
  }
  RuleId next = turn.first_rule;
  const auto put = [&](const Rule& rule) {
    if (belongs(next)) rules.put(next, rule);
    ++next;
  };
  for (const Rule& rule : turn.asserted) put(rule);
  for (const Objection& objection : turn.objections) {
    if (objection.counter_rule) put(*objection.counter_rule);
  }
  for (const RuleId id : turn.withdrawn) {
    if (belongs(id)) rules.remove(id, claims_[id].rule.premise);
  }
}

}  // namespace arguarena::induction
