#include "agents/induction/rules/rule_set.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace arguarena::induction {
namespace {

using Member = RuleSet::Member;

/// Names break the ties that matter, because codes and ids depend on the order of things.
bool is_more_reliable(const Member& first, const Member& second, const Column& classes) {
  const auto rank = [](const Rule& rule) { return std::pair(rule.reliability(), rule.support); };
  if (rank(first.rule) != rank(second.rule)) return rank(first.rule) > rank(second.rule);
  if (first.rule.prediction == second.rule.prediction) return first.id < second.id;
  return classes.text(first.rule.prediction) < classes.text(second.rule.prediction);
}

/// Reliability with one more error counted for each condition. Each was picked from many to fit the
/// rows, so a long rule is right by luck more often than a short one.
double credit(const Rule& rule, const Premises& premises) {
  double conditions = 0;
  for (Premise step = rule.premise; step != always; step = premises.parent(step)) {
    conditions += premises.last(step).test == Condition::Test::unless ? 0 : 1;
  }
  return (rule.support + 0.5) / (rule.covered + 1 + conditions);
}

}  // namespace

RuleSet::RuleSet(const Premises& premises, const std::vector<Rule>& rules) : RuleSet(premises) {
  nodes_.reserve(2 * rules.size());
  for (RuleId id = 0; id < rules.size(); ++id) put(id, rules[id]);
}

RuleSet::Index RuleSet::node_for(Premise premise) {
  if (premise >= places_.size()) places_.resize(premises_->size(), none);
  // New nodes are made from the bottom up, each the only child of the next.
  Index made = none;
  for (Premise step = premise;; step = premises_->parent(step)) {
    const bool is_new = places_[step] == none;
    if (is_new) {
      if (vacant_.empty()) {
        vacant_.push_back(nodes_.size());
        nodes_.emplace_back();
      }
      places_[step] = vacant_.back();
      vacant_.pop_back();
      nodes_[places_[step]].condition = premises_->last(step);
    }
    if (made != none) {
      nodes_[made].next_sibling = std::exchange(nodes_[places_[step]].first_child, made);
    }
    if (!is_new) return places_[premise];
    made = places_[step];
  }
}

void RuleSet::put(RuleId id, const Rule& rule) {
  std::vector<Member>& members = nodes_[node_for(rule.premise)].members;
  const auto known = std::ranges::find(members, id, &Member::id);
  if (known == members.end()) {
    members.push_back({id, rule});
  } else {
    known->rule = rule;
  }
}

void RuleSet::remove(RuleId id, Premise premise) {
  std::erase_if(nodes_[node_for(premise)].members,
                [&](const Member& member) { return member.id == id; });
  for (; premise != always; premise = premises_->parent(premise)) {
    const Index index = places_[premise];
    if (!nodes_[index].members.empty() || nodes_[index].first_child != none) return;
    Index* link = &nodes_[places_[premises_->parent(premise)]].first_child;
    while (*link != index) link = &nodes_[*link].next_sibling;
    *link = nodes_[index].next_sibling;
    places_[premise] = none;
    vacant_.push_back(index);
  }
}

bool RuleSet::is_redundant(const Member& member) const {
  const Consequences consequences(*premises_, member.rule.premise);
  bool redundant = false;
  const auto replaces = [&](const Member& other) {
    return other.id != member.id && other.rule.prediction == member.rule.prediction &&
           (is_more_reliable(other, member, premises_->data().classes) ||
            !Consequences(*premises_, other.rule.premise).include(member.rule.premise));
  };
  std::vector<Index> stack;
  walk(
      0, stack,
      [&](const Condition& condition) { return !redundant && consequences.include(condition); },
      [&](Index node, bool /*goes_on*/) {
        redundant = redundant || std::ranges::any_of(nodes_[node].members, replaces);
      });
  return redundant;
}

Prediction Classifier::operator()(Row row) {
  firing_.clear();
  dead_ends_.clear();
  rules_.walk(
      0, stack_,
      [&](const Condition& condition) { return rules_.premises_->holds(condition, row); },
      [&](Index node, bool goes_on) {
        for (const Member& member : rules_.nodes_[node].members) firing_.push_back(&member);
        if (!goes_on) dead_ends_.push_back(node);
      });
  if (firing_.empty()) return {fall_back()};
  const Member& winner = settle();
  return {winner.rule.prediction, winner.id};
}

const Member& Classifier::settle() {
  const Premises& premises = *rules_.premises_;
  std::ranges::sort(firing_, [&](const Member* first, const Member* second) {
    return is_more_reliable(*first, *second, premises.data().classes);
  });
  const auto agrees = [&](const Member* member) {
    return member->rule.prediction == firing_.front()->rule.prediction;
  };
  if (std::ranges::all_of(firing_, agrees)) return *firing_.front();
  std::ranges::stable_sort(firing_, std::greater(),
                           [&](const Member* member) { return credit(member->rule, premises); });
  // Exceptions do not count here, or a list's default would never be the more general rule.
  const auto is_overruled = [&](const Member* member) {
    return std::ranges::any_of(firing_, [&](const Member* other) {
      return other->rule.prediction != member->rule.prediction &&
             Consequences(premises, other->rule.premise).include_body(member->rule.premise) &&
             !Consequences(premises, member->rule.premise).include_body(other->rule.premise);
    });
  };
  const auto winner = std::ranges::find_if_not(firing_, is_overruled);
  return winner == firing_.end() ? *firing_.front() : **winner;
}

const Classifier::Votes& Classifier::votes_below(Index node) {
  const auto [entry, is_new] = votes_.try_emplace(node);
  if (!is_new) return entry->second;
  std::map<ClassCode, double> support;
  double total = 0;
  rules_.walk(
      node, stack_, [](const Condition& /*condition*/) { return true; },
      [&](Index below, bool /*goes_on*/) {
        for (const Member& member : rules_.nodes_[below].members) {
          support[member.rule.prediction] += member.rule.support;
          total += member.rule.support;
        }
      });
  for (const auto& [label, rows] : support) entry->second.emplace_back(label, rows / total);
  return entry->second;
}

ClassCode Classifier::fall_back() {
  // Whole numbers add up to the same in any order.
  constexpr double scale = 1e12;
  std::map<ClassCode, std::uint64_t> sums;
  for (const Index node : dead_ends_) {
    for (const auto& [label, share] : votes_below(node)) {
      sums[label] += static_cast<std::uint64_t>(share * scale);
    }
  }
  const Column& classes = rules_.premises_->data().classes;
  const auto best = std::ranges::max_element(sums, [&](const auto& first, const auto& second) {
    if (first.second != second.second) return first.second < second.second;
    return classes.text(first.first) > classes.text(second.first);
  });
  return best == sums.end() ? missing : best->first;
}

}  // namespace arguarena::induction
