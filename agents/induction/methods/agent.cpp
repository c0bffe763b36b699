#include "agents/induction/methods/agent.hpp"

#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/objector.hpp"

namespace arguarena::induction {

class Agent::Mind {
 public:
  Mind(Debate& debate, AgentId self, std::vector<Row> rows, const Conduct& conduct)
      : debate_(debate),
        self_(self),
        min_support_(conduct.min_support),
        objector_(debate, self, std::move(rows), conduct) {
    if (conduct.protocol.one_way && self != 0) return;
    learner_ = make_learner(conduct.learner, {debate.premises(), conduct.control, min_support_});
  }

  Turn speak() {
    Turn turn{self_};
    const std::vector<Turn>& turns = debate_.turns();
    const auto news = std::span(turns).last(std::min(turns.size(), debate_.agents() - 1));
    if (learner_) learn_from(news, turn);
    objector_.object(turn);
    for (const Turn& other : news) answer(other, turn);
    return turn;
  }

 private:
  /// One of the learner's rules.
  struct Belief {
    Rule rule;
    /// The premise, less what the agent has conceded to counter-rules.
    Premise narrowed = always;
    /// What the others know it as. None while it is withheld.
    std::optional<RuleId> shown;
    bool touched = false;
  };

  void learn_from(std::span<const Turn> news, Turn& turn) {
    std::vector<Row> rows;
    if (debate_.turns().size() < debate_.agents()) rows = objector_.rows();
    for (const Turn& other : news) {
      for (const Objection& objection : other.objections) {
        if (objection.example) heard_.push_back(rows.emplace_back(*objection.example));
      }
    }
    if (rows.empty()) return;
    changes_.clear();
    learner_->learn(rows, changes_);
    // A rule that was dropped and then found again has not changed, as far as the others can see.
    for (const Rule& change : changes_) {
      Belief& belief =
          beliefs_.try_emplace(change.key(), Belief{change, change.premise}).first->second;
      belief.rule = change;
      belief.touched = true;
    }
    for (const Rule& change : changes_) {
      const auto entry = beliefs_.find(change.key());
      if (entry == beliefs_.end() || !std::exchange(entry->second.touched, false)) continue;
      show(entry->second, turn);
      if (entry->second.rule.support == 0) beliefs_.erase(entry);
    }
  }

  Rule public_form(const Belief& belief) {
    if (belief.narrowed == belief.rule.premise || belief.rule.support == 0) return belief.rule;
    Rule rule{belief.narrowed, belief.rule.prediction};
    const auto count = [&](Row row) {
      ++rule.covered;
      rule.support += debate_.data().labels[row] == rule.prediction ? 1 : 0;
    };
    std::ranges::for_each(objector_.rows_covered_by(rule.premise), count);
    for (const Row row : heard_) {
      if (debate_.premises().holds(rule.premise, row)) count(row);
    }
    return rule;
  }

  void show(Belief& belief, Turn& turn) {
    const Rule rule = public_form(belief);
    const bool supported = rule.support >= min_support_;
    if (belief.shown) {
      const Rule& known = debate_.claims()[*belief.shown].rule;
      if (supported && known.premise == rule.premise) {
        if (known != rule) turn.recounted.push_back({*belief.shown, rule.support, rule.covered});
        return;
      }
      turn.withdrawn.push_back(*std::exchange(belief.shown, std::nullopt));
    }
    if (!supported) return;
    belief.shown = debate_.claims().size() + turn.asserted.size();
    turn.asserted.push_back(rule);
    if (rule.premise != belief.rule.premise) narrowed_keys_[*belief.shown] = belief.rule.key();
  }

  /// Gives up a counter-rule that an example refutes, and concedes one that nobody objects to.
  void answer(const Turn& other, Turn& turn) {
    RuleId next = other.first_rule + other.asserted.size();
    for (const Objection& objection : other.objections) {
      const RuleId counter = objection.counter_rule ? next++ : 0;
      if (!objection.rule || debate_.claims()[*objection.rule].author != self_) continue;
      if (debate_.claims()[*objection.rule].attacks) {
        turn.withdrawn.push_back(*objection.rule);
      } else if (objection.counter_rule && !debate_.is_challenged(debate_.claims()[counter]) &&
                 std::ranges::count(turn.objections, counter, &Objection::rule) == 0) {
        concede(*objection.rule, objection.counter_rule->premise, turn);
      }
    }
  }

  void concede(RuleId id, Premise counter, Turn& turn) {
    const auto narrowed = narrowed_keys_.find(id);
    const auto entry = beliefs_.find(
        narrowed == narrowed_keys_.end() ? debate_.claims()[id].rule.key() : narrowed->second);
    if (entry == beliefs_.end() || entry->second.shown != id) return;
    Belief& belief = entry->second;
    Premises& premises = debate_.premises();
    // The exception need not repeat the conditions that the counter-rule took from this rule.
    Premise exception = always;
    const std::vector<Condition> conditions = premises.conditions(counter);
    for (std::size_t index = premises.length(belief.narrowed); index < conditions.size(); ++index) {
      exception = premises.extend(exception, conditions[index]);
    }
    belief.narrowed = premises.extend(belief.narrowed, Condition::unless(exception));
    show(belief, turn);
  }

  Debate& debate_;
  AgentId self_;
  std::uint32_t min_support_;
  Objector objector_;
  /// Null for an agent that only objects.
  std::unique_ptr<Learner> learner_;
  std::vector<Row> heard_;
  std::vector<Rule> changes_;
  boost::unordered_flat_map<std::uint64_t, Belief> beliefs_;
  boost::unordered_flat_map<RuleId, std::uint64_t> narrowed_keys_;
};

Agent::Agent(Debate& debate, AgentId self, std::vector<Row> rows, const Conduct& conduct)
    : mind_(std::make_unique<Mind>(debate, self, std::move(rows), conduct)) {}
Agent::Agent(Agent&& other) noexcept = default;
Agent::~Agent() = default;

Turn Agent::speak() {
  return mind_->speak();
}

}  // namespace arguarena::induction
