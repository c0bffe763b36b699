#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

#include "core/sat/cnf.hpp"

namespace arguarena::sat {

/// A partial assignment under unit propagation, for searches that visit every model and so have no
/// use for learnt clauses.
class Propagator {
 public:
  explicit Propagator(const Cnf& cnf);

  /// False where the unit clauses alone lead to a conflict.
  bool consistent() const { return consistent_; }
  bool holds(Literal literal) const { return true_[slot(literal)] != 0; }
  bool is_open(Literal literal) const { return !holds(literal) && !holds(-literal); }

  /// Sets an open literal and all that follows. After a conflict, which gives false, call undo.
  bool assign(Literal literal);
  std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark);

  /// The literals that a literal implies through clauses of two.
  std::span<const Literal> implied_by(Literal literal) const { return implied_[slot(literal)]; }
  /// The clauses of three or more. The order of their literals changes.
  std::size_t long_clauses() const { return starts_.size() - 1; }
  std::span<const Literal> clause(std::size_t index) const {
    return {literals_.data() + starts_[index], literals_.data() + starts_[index + 1]};
  }

 private:
  static std::size_t slot(Literal literal) { return 2 * std::abs(literal) + (literal < 0 ? 1 : 0); }

  void add(std::span<const Literal> clause);
  bool enqueue(Literal literal);
  bool visit_watchers(Literal falsified);

  std::vector<std::uint8_t> true_;
  std::vector<Literal> trail_;
  std::vector<std::vector<Literal>> implied_;
  /// A long clause is watched by its first two literals.
  std::vector<std::vector<std::uint32_t>> watchers_;
  std::vector<Literal> literals_;
  std::vector<std::size_t> starts_{0};
  bool consistent_ = true;
};

}  // namespace arguarena::sat
