#pragma once

#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "core/probabilistic/chance.hpp"
#include "core/probabilistic/engine/budget.hpp"

namespace arguarena::probabilistic {

/// A Boolean function as a binary decision diagram, false at first. It must not outlive its space.
/// Any operation may throw BudgetExceeded or Cancelled.
class Diagram {
 public:
  Diagram() = default;
  Diagram(const Diagram& other) : Diagram(other.root_) {}
  Diagram(Diagram&& other) noexcept : root_(std::exchange(other.root_, 0)) {}
  Diagram& operator=(Diagram other) noexcept {
    std::swap(root_, other.root_);
    return *this;
  }
  ~Diagram();

  Diagram operator~() const;
  Diagram operator&(const Diagram& other) const;
  Diagram operator|(const Diagram& other) const;
  bool operator==(const Diagram& other) const = default;

  Diagram equals(const Diagram& other) const;
  Diagram without(const Diagram& other) const;
  /// Where this and the other hold for some values of the variables, given as a conjunction.
  Diagram and_exists(const Diagram& other, const Diagram& variables) const;
  /// This function with some variables fixed, as a conjunction of them and their negations says.
  Diagram given(const Diagram& values) const;
  /// The first function where this one holds, and the second elsewhere.
  Diagram choose(const Diagram& first, const Diagram& second) const;

 private:
  friend class DiagramSpace;

  explicit Diagram(int root);

  int root_ = 0;
};

/// Holds BuDDy, which keeps its state in globals, so a second space waits for the first to end.
class DiagramSpace {
 public:
  /// BuDDy recurses once for each variable.
  static constexpr std::size_t most_variables = 20'000;

  /// One variable for each of the odds, tested in this order. The tables are sized for the budget.
  DiagramSpace(std::vector<Odds> variables, Budget& budget);
  DiagramSpace(const DiagramSpace&) = delete;
  DiagramSpace& operator=(const DiagramSpace&) = delete;
  ~DiagramSpace();

  static Diagram variable(std::size_t number);
  /// The chance that each function holds.
  std::vector<Chance> chances(std::span<const Diagram> functions);

 private:
  std::unique_lock<std::timed_mutex> lock_;
  std::vector<Odds> variables_;
};

}  // namespace arguarena::probabilistic
