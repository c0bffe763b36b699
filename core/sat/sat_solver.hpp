#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/sat/cnf.hpp"
#include "core/support/control.hpp"

namespace arguarena::sat {

enum class Outcome { unknown, satisfiable, unsatisfiable };

/// An incremental SAT solver, CaDiCaL, that obeys a Control. The control must outlive it.
class SatSolver {
 public:
  static constexpr int unlimited = -1;

  SatSolver(const Cnf& cnf, const Control& control);
  ~SatSolver();

  Literal add_variable() { return ++variables_; }
  void add(std::span<const Literal> clause);
  /// Makes the literal the value that decisions on its variable take.
  void prefer(Literal literal);

  /// Gives `unknown` after the given number of conflicts. A later call keeps what was learnt.
  Outcome solve(std::span<const Literal> assumptions = {}, int conflicts = unlimited);
  /// The value in the model just found.
  bool holds(Literal literal) const;

 private:
  struct Backend;

  std::unique_ptr<Backend> backend_;
  int variables_;
};

}  // namespace arguarena::sat
