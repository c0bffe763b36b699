#pragma once

#include <initializer_list>
#include <span>
#include <vector>

namespace arguarena::sat {

/// As in DIMACS: a variable counts from 1, and its negative is its negation.
using Literal = int;

/// A conjunction of clauses.
struct Cnf {
  int variables = 0;
  /// Each clause ends with a 0.
  std::vector<Literal> literals;

  void add(std::initializer_list<Literal> clause) {
    literals.insert(literals.end(), clause);
    literals.push_back(0);
  }

  /// Adds the clause of `first` and of literal_of(item) for each item.
  template <class Items, class LiteralOf>
  void add(Literal first, const Items& items, LiteralOf literal_of) {
    literals.push_back(first);
    for (const auto& item : items) literals.push_back(literal_of(item));
    literals.push_back(0);
  }
};

}  // namespace arguarena::sat
