#pragma once

#include "core/aba/ground/framework.hpp"
#include "core/sat/sat_solver.hpp"
#include "core/support/random.hpp"

namespace arguarena::aba {

/// Searches over the assumptions alone. Its solver knows what the rules derive, but not that they
/// derive nothing else. Where a model claims too much, it learns which assumptions could make good
/// the claim. With few assumptions and many cycles, that is far quicker than to reason about
/// bodies.
class Guesser {
 public:
  /// `literals` stand for the atoms, and `clauses` say all but what the rules do. The framework,
  /// the literals and the control must outlive it.
  Guesser(const Framework& framework, std::span<const sat::Literal> literals,
          const sat::Cnf& clauses, const Control& control);

  void add(std::span<const sat::Literal> clause);
  void prefer(sat::Literal literal) { solver_.prefer(literal); }

  /// Gives `unknown` after about the time of so many conflicts. A model goes to `derived`.
  sat::Outcome solve(std::span<const sat::Literal> conditions, int conflicts, Marks& derived);

 private:
  void note_wanted(std::span<const sat::Literal> literals);
  /// Rules out that the goal, or any other of the claims that is as far off, comes from nothing.
  void explain(Atom goal, std::span<const Atom> claims, Marks derived);

  const Framework& framework_;
  std::span<const sat::Literal> literals_;
  sat::SatSolver solver_;
  /// By variable: whether some clause or condition may call for it.
  Marks wanted_;
  Random random_;
};

}  // namespace arguarena::aba
