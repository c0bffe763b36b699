#pragma once

#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "agents/induction/methods/conduct.hpp"
#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/coverage.hpp"

namespace arguarena::induction {

/// The side of an agent that tests the others' rules on its own rows, and decides which to send.
class Objector {
 public:
  Objector(Debate& debate, AgentId self, std::vector<Row> rows, const Conduct& conduct);

  /// Adds its objections to its next turn.
  void object(Turn& turn);

  const std::vector<Row>& rows() const { return rows_; }
  std::span<const Row> rows_covered_by(Premise premise) { return coverage_.rows(premise); }

 private:
  /// What its rows say about a rule.
  struct Evidence {
    std::uint32_t right = 0;
    std::uint32_t wrong = 0;
    std::uint32_t right_unsent = 0;
    std::uint32_t wrong_unsent = 0;
    Row counter_example = 0;
    /// A counter-example has been sent, but the author has not had its turn since.
    bool awaits_author = false;
  };

  /// What it has against one agent's rules.
  struct Case {
    /// By the number of counter-examples. The worst rule comes first, as mending it gains most.
    std::priority_queue<std::pair<std::uint32_t, RuleId>> refuted;
    /// How many more rows to try before concluding that none is left uncovered and wrong.
    std::size_t rows_to_try = 0;
    std::size_t next_row = 0;
  };

  void examine_news();
  Evidence evidence_on(const Claim& claim);
  bool objects_to(const Claim& claim, const Evidence& evidence) const;
  void object_to_rules(AgentId hypothesis, Turn& turn);
  void object_to_gaps(AgentId hypothesis, Turn& turn);
  std::optional<Rule> counter_rule(const Claim& claim);
  /// False where the cap forbids it.
  bool send(const Objection& objection, Turn& turn);

  Debate& debate_;
  AgentId self_;
  std::vector<Row> rows_;
  Conduct conduct_;
  Coverage coverage_;
  std::vector<Case> cases_;
  RuleId rules_seen_ = 0;
  std::size_t turns_seen_ = 0;
  /// Each row that it has sent, with the turn. None is sent twice, so every argument ends.
  std::unordered_map<Row, std::size_t> sent_;
  std::vector<bool> is_sent_;
  /// The keys of the rules that it has called unacceptable.
  std::unordered_set<std::uint64_t> criticised_;
};

}  // namespace arguarena::induction
