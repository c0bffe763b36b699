#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "agents/induction/rules/premises.hpp"

namespace arguarena::induction {

/// A rule's number in an argument or a model, from 0.
using RuleId = std::uint32_t;

/// An unordered set of rules, indexed by their premises, so that a row finds those that cover it
/// without meeting the rest.
class RuleSet {
 public:
  struct Member {
    RuleId id;
    Rule rule;
  };

  explicit RuleSet(const Premises& premises) : premises_(&premises) {}
  /// Numbers the rules by their positions.
  RuleSet(const Premises& premises, const std::vector<Rule>& rules);

  /// Adds a rule, or gives one that is there new counts.
  void put(RuleId id, const Rule& rule);
  void remove(RuleId id, Premise premise);

  /// Whether another rule of the same class covers all that this member does. Of equivalent
  /// rules, the most reliable is not redundant.
  bool is_redundant(const Member& member) const;

 private:
  friend class Classifier;
  using Index = std::uint32_t;
  static constexpr Index none = ~Index{0};

  /// Every node has a rule at or below it, apart from the root of an empty set.
  struct Node {
    Condition condition;
    Index first_child = none;
    Index next_sibling = none;
    std::vector<Member> members;
  };

  Index node_for(Premise premise);

  /// Visits each node whose conditions are all accepted, and says whether it has such a child.
  template <class Accepts, class Visit>
  void walk(Index start, std::vector<Index>& stack, Accepts accepts, Visit visit) const {
    for (stack.assign(1, start); !stack.empty();) {
      const Index index = stack.back();
      stack.pop_back();
      const std::size_t before = stack.size();
      for (Index child = nodes_[index].first_child; child != none;
           child = nodes_[child].next_sibling) {
        if (accepts(nodes_[child].condition)) stack.push_back(child);
      }
      visit(index, stack.size() > before);
    }
  }

  const Premises* premises_;
  std::vector<Node> nodes_{1};
  std::vector<Index> vacant_;
  /// By premise.
  std::vector<Index> places_{0};
};

struct Prediction {
  /// `missing` only where there are no rules at all.
  ClassCode label = missing;
  /// None where no rule covers the row, and the nearest rules voted.
  std::optional<RuleId> rule;
};

/// Applies a set of rules, which must not change meanwhile. Where rules disagree, the more specific
/// wins, then the more reliable. Where none applies, those that came nearest vote by their support.
class Classifier {
 public:
  explicit Classifier(const RuleSet& rules) : rules_(rules) {}

  Prediction operator()(Row row);

 private:
  using Index = RuleSet::Index;
  using Votes = std::vector<std::pair<ClassCode, double>>;

  const RuleSet::Member& settle();
  const Votes& votes_below(Index node);
  ClassCode fall_back();

  const RuleSet& rules_;
  std::vector<Index> stack_;
  std::vector<Index> dead_ends_;
  std::vector<const RuleSet::Member*> firing_;
  std::unordered_map<Index, Votes> votes_;
};

}  // namespace arguarena::induction
