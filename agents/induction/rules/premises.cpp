#include "agents/induction/rules/premises.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "agents/induction/rules/subsumption.hpp"
#include "core/support/random.hpp"

namespace arguarena::induction {
namespace {

using Test = Condition::Test;

/// The condition that holds wherever this one fails on a known value.
Condition opposite(Condition condition) {
  constexpr std::array opposites{Test::unequal, Test::equal, Test::above, Test::at_most};
  condition.test = opposites[static_cast<std::size_t>(condition.test)];
  return condition;
}

bool is_threshold(const Condition& condition) {
  return condition.test == Test::at_most || condition.test == Test::above;
}

}  // namespace

Premises::Premises(std::shared_ptr<const Dataset> data) : data_(std::move(data)) {}

std::size_t Premises::slot_for(Premise premise, const Condition& condition) const {
  const std::uint64_t place = std::uint64_t{premise} << 32 | condition.column << 3 |
                              static_cast<std::uint64_t>(condition.test);
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot =
      mix(place, std::bit_cast<std::uint64_t>(condition.threshold) + condition.value);
  for (;; ++slot) {
    const Premise found = slots_[slot & mask];
    if (found == always || (parent(found) == premise && last(found) == condition)) {
      return slot & mask;
    }
  }
}

Premise Premises::extend(Premise premise, const Condition& condition) {
  if (2 * nodes_.size() >= slots_.size()) {
    slots_.assign(4 * slots_.size(), always);
    for (Premise old = 1; old < nodes_.size(); ++old)
      slots_[slot_for(parent(old), last(old))] = old;
  }
  Premise& slot = slots_[slot_for(premise, condition)];
  if (slot == always) {
    slot = nodes_.size();
    nodes_.push_back({condition, premise, length(premise) + 1});
  }
  return slot;
}

Condition Premises::matching(Term pattern) {
  std::string key;
  const auto append = [&](std::size_t number) { key += std::to_string(number) + ' '; };
  for (const Term::Node& node : pattern.nodes) {
    append(node.symbol);
    append(node.edges.size());
    for (const Term::Edge& edge : node.edges) {
      append(edge.feature);
      append(edge.target);
    }
  }
  const auto [entry, is_new] = pattern_numbers_.try_emplace(std::move(key), patterns_.size());
  if (is_new) patterns_.push_back(std::move(pattern));
  return {Test::matches, 0, entry->second};
}

std::vector<Condition> Premises::conditions(Premise premise) const {
  std::vector<Condition> list(length(premise));
  for (; premise != always; premise = parent(premise)) list[length(premise) - 1] = last(premise);
  return list;
}

bool Premises::holds(Premise premise, Row row) const {
  for (; premise != always; premise = parent(premise)) {
    if (!holds(last(premise), row)) return false;
  }
  return true;
}

bool Premises::holds_nested(const Condition& condition, Row row) const {
  if (condition.test == Test::unless) return !holds(condition.value, row);
  return subsumes(pattern(condition), data_->descriptions[row], *data_->ontology);
}

Consequences::Consequences(const Premises& premises, Premise premise) : premises_(premises) {
  for (; premise != always; premise = premises.parent(premise)) {
    const Condition& condition = premises.last(premise);
    if (condition.test == Test::unless) {
      exceptions_.push_back(condition.value);
    } else {
      plain_.push_back(condition);
    }
  }
  std::ranges::sort(exceptions_);
}

bool Consequences::include(const Condition& condition) const {
  if (condition.test == Test::unless) return exclude(condition.value);
  return std::ranges::any_of(plain_, [&](const Condition& known) {
    return known.column == condition.column && implies(known, condition, premises_);
  });
}

bool Consequences::include(Premise premise) const {
  for (; premise != always; premise = premises_.parent(premise)) {
    if (!include(premises_.last(premise))) return false;
  }
  return true;
}

bool Consequences::include_body(Premise premise) const {
  for (; premise != always; premise = premises_.parent(premise)) {
    const Condition& condition = premises_.last(premise);
    if (condition.test != Test::unless && !include(condition)) return false;
  }
  return true;
}

bool Consequences::exclude(Premise premise) const {
  if (std::ranges::binary_search(exceptions_, premise)) return true;
  for (; premise != always; premise = premises_.parent(premise)) {
    const Condition& condition = premises_.last(premise);
    if (condition.test <= Test::above && include(opposite(condition))) return true;
    if (is_threshold(condition) && include({Test::equal, condition.column, missing})) return true;
  }
  return false;
}

bool implies(const Condition& first, const Condition& second, const Premises& premises) {
  if (first == second) return true;
  if (first.column != second.column) return false;
  switch (second.test) {
    case Test::unequal:
      return (first.test == Test::equal && first.value != second.value) ||
             (is_threshold(first) && second.value == missing);
    case Test::at_most:
      return first.test == Test::at_most && first.threshold <= second.threshold;
    case Test::above:
      return first.test == Test::above && first.threshold >= second.threshold;
    case Test::matches:
      return first.test == Test::matches &&
             subsumes(premises.pattern(second), premises.pattern(first), *premises.data().ontology);
    default:
      return false;
  }
}

}  // namespace arguarena::induction
