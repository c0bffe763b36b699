#include "core/sat/sat_solver.hpp"

#include <cadical.hpp>

namespace arguarena::sat {

struct SatSolver::Backend : CaDiCaL::Terminator {
  explicit Backend(const Control& watched) : control(watched) {}

  bool terminate() override { return control.should_stop(); }

  const Control& control;
  CaDiCaL::Solver solver;
};

SatSolver::SatSolver(const Cnf& cnf, const Control& control)
    : backend_(std::make_unique<Backend>(control)), variables_(cnf.variables) {
  CaDiCaL::Solver& solver = backend_->solver;
  solver.set("quiet", 1);
  solver.set("profile", 0);  // Its timers are system calls, which dominate short runs.
  solver.set("lucky", 0);    // Those guesses ignore preferred values, and repeat at each call.
  solver.connect_terminator(backend_.get());
  solver.reserve(variables_);
  std::size_t added = 0;
  for (const Literal literal : cnf.literals) {
    solver.add(literal);
    if (++added % (1 << 16) == 0) control.check();
  }
}

SatSolver::~SatSolver() = default;

void SatSolver::add(std::span<const Literal> clause) {
  for (const Literal literal : clause) backend_->solver.add(literal);
  backend_->solver.add(0);
}

void SatSolver::prefer(Literal literal) {
  backend_->solver.phase(literal);
}

Outcome SatSolver::solve(std::span<const Literal> assumptions, int conflicts) {
  CaDiCaL::Solver& solver = backend_->solver;
  for (const Literal literal : assumptions) solver.assume(literal);
  solver.limit("conflicts", conflicts);
  const int status = solver.solve();
  backend_->control.check();
  if (status == 0) return Outcome::unknown;
  return status == 10 ? Outcome::satisfiable : Outcome::unsatisfiable;
}

bool SatSolver::holds(Literal literal) const {
  // Versions differ on the sign that they give for a negative literal.
  return (backend_->solver.val(literal > 0 ? literal : -literal) > 0) == (literal > 0);
}

}  // namespace arguarena::sat
