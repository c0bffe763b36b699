#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "agents/induction/rules/rule_set.hpp"

namespace arguarena::induction {

/// An agent's place in the round, from 0.
using AgentId = std::uint32_t;
inline constexpr std::size_t max_agents = 100;

/// An attack by either an example or a counter-rule.
struct Objection {
  /// Whose rules are wrong.
  AgentId hypothesis = 0;
  /// None where no rule covers the example, and the nearest rules vote wrongly.
  std::optional<RuleId> rule;
  std::optional<Row> example;
  std::optional<Rule> counter_rule;
};

struct Recount {
  RuleId rule;
  std::uint32_t support;
  std::uint32_t covered;
};

/// All that an agent says while it has the token. Every agent hears it.
struct Turn {
  AgentId agent = 0;
  std::vector<Recount> recounted;
  std::vector<RuleId> withdrawn;
  std::vector<Rule> asserted;
  std::vector<Objection> objections;
  /// The agent has a counter-example that its owner does not let it send.
  bool capped = false;
  /// Set by the debate. The asserted rules are numbered from here, and then the counter-rules.
  RuleId first_rule = 0;

  /// The number of rows that it discloses.
  std::size_t examples() const;
};

/// A rule that has been put forward.
struct Claim {
  static constexpr std::size_t never = ~std::size_t{0};

  /// With its latest counts.
  Rule rule;
  AgentId author = 0;
  /// The author, or for a counter-rule the agent whose rules it amends.
  AgentId hypothesis = 0;
  /// The rule that it is a counter-rule to.
  std::optional<RuleId> attacks;
  std::size_t withdrawn_at = never;
  std::size_t objected_at = never;

  bool held() const { return withdrawn_at == never; }
};

/// What has been said so far: the state that all agents share, whether in one process or many.
class Debate {
 public:
  Debate(std::shared_ptr<Premises> premises, std::size_t agents);

  Premises& premises() { return *premises_; }
  const Premises& premises() const { return *premises_; }
  std::shared_ptr<const Premises> shared_premises() const { return premises_; }
  const Dataset& data() const { return premises_->data(); }

  std::size_t agents() const { return disclosed_.size(); }
  const std::vector<Turn>& turns() const { return turns_; }
  const std::vector<Claim>& claims() const { return claims_; }
  /// The number of rows that each agent has sent.
  const std::vector<std::size_t>& disclosed() const { return disclosed_; }
  bool capped() const { return capped_; }

  AgentId next_speaker() const { return turns_.size() % agents(); }
  /// Whether the token has gone round once with nothing said or answered.
  bool settled() const { return quiet_turns_ >= agents(); }
  /// Whether an agent has spoken since a turn, and so has taken it into account.
  bool has_heard(AgentId agent, std::size_t turn) const;
  /// Whether an objection to the agent's rules, or to one rule, awaits its author.
  bool is_challenged(AgentId agent) const { return challenged_[agent]; }
  bool is_challenged(const Claim& claim) const {
    return claim.objected_at != Claim::never && !has_heard(claim.author, claim.objected_at);
  }

  /// Adds the next speaker's turn. One that the protocol forbids gets an InputError.
  void post(Turn turn);

  /// The rules that an agent now holds, with the counter-rules that amend them.
  const RuleSet& hypothesis(AgentId agent);
  /// Brings a set of rules from before a turn to after it: one hypothesis, or all together.
  void apply(const Turn& turn, RuleSet& rules, std::optional<AgentId> hypothesis = {}) const;

 private:
  Claim& own_claim(RuleId rule, AgentId agent);
  void add(const Objection& objection, AgentId agent);

  std::shared_ptr<Premises> premises_;
  std::vector<Turn> turns_;
  std::vector<Claim> claims_;
  std::vector<std::size_t> disclosed_;
  std::vector<bool> challenged_;
  std::size_t quiet_turns_ = 0;
  bool capped_ = false;
  /// Each with the number of turns that it has seen. They catch up only when asked for.
  std::vector<std::pair<RuleSet, std::size_t>> hypotheses_;
};

}  // namespace arguarena::induction
