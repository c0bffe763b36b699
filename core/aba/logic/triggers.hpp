#pragma once

#include <algorithm>
#include <tuple>
#include <vector>

#include "core/aba/logic/database.hpp"

namespace arguarena::aba {

/// A rule with variables, and the atom of its body that a new atom is tried against.
struct Trigger {
  const Clause* rule;
  std::size_t position;

  auto operator<=>(const Trigger&) const = default;
};

/// Finds the triggers that an atom may match. Each is filed under its last constant, if it has any,
/// so a rule for each value of an argument does not make every atom meet every rule.
class Triggers {
 public:
  explicit Triggers(std::size_t predicates) : open_(predicates), has_constants_(predicates) {}

  /// In the order of the program.
  void add(Trigger trigger) {
    const Pattern& pattern = trigger.rule->body[trigger.position];
    for (std::size_t index = pattern.terms.size(); index-- > 0;) {
      if (is_variable(pattern.terms[index])) continue;
      has_constants_[pattern.predicate] = 1;
      by_constant_[{pattern.predicate, index, pattern.terms[index]}].push_back(trigger);
      return;
    }
    open_[pattern.predicate].push_back(trigger);
  }

  /// In the order of the program. Valid until the next call.
  const std::vector<Trigger>& of(Predicate predicate, std::span<const Lists::Item> constants) {
    if (has_constants_[predicate] == 0) return open_[predicate];
    found_ = open_[predicate];
    for (std::size_t index = 0; index < constants.size(); ++index) {
      const auto filed = by_constant_.find({predicate, index, static_cast<Term>(constants[index])});
      if (filed == by_constant_.end()) continue;
      found_.insert(found_.end(), filed->second.begin(), filed->second.end());
    }
    std::ranges::sort(found_);
    return found_;
  }

 private:
  std::vector<std::vector<Trigger>> open_;
  Marks has_constants_;
  boost::unordered_flat_map<std::tuple<Predicate, std::size_t, Term>, std::vector<Trigger>>
      by_constant_;
  std::vector<Trigger> found_;
};

}  // namespace arguarena::aba
