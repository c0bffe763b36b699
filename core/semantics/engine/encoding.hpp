#pragma once

#include "core/sat/sat_solver.hpp"
#include "core/semantics/engine/goal.hpp"

namespace arguarena::engine {

inline sat::Literal member_literal(Argument argument) {
  return static_cast<sat::Literal>(argument) + 1;
}

/// A formula with one model for each conflict-free, admissible, complete or stable set. The
/// member literals come first, and fix the other variables by unit propagation.
sat::Cnf encode(const Graph& graph, Semantics base);

/// Finds sets with a SAT solver, which learns from each search for the next.
class SatSearch {
 public:
  SatSearch(const Graph& graph, Semantics base, const Control& control);

  /// Holds for all later searches.
  void require(const Goal& goal);
  void start(const Goal& goal);
  Progress resume(int conflicts);
  Extension found() const;

 private:
  sat::Literal range_literal(Argument argument);
  std::vector<sat::Literal> literals_of(const Goal& goal);
  void add_one_of(const Arguments& arguments, sat::Literal unless);

  const Graph& graph_;
  Semantics base_;
  sat::SatSolver solver_;
  /// Made when first needed.
  std::vector<sat::Literal> range_literals_;
  std::vector<sat::Literal> assumptions_;
  /// Switches on the clauses of the present goal, or is 0.
  sat::Literal switch_ = 0;
};

}  // namespace arguarena::engine
