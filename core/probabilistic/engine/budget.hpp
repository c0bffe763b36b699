#pragma once

#include <algorithm>

#include "core/support/control.hpp"
#include "core/support/error.hpp"

namespace arguarena::probabilistic {

/// The work that exact techniques may still do. A step costs about as much time as making one node
/// of a decision diagram.
class Budget {
 public:
  Budget(double steps, Control control) : left_(steps), control_(std::move(control)) {}

  double left() const { return left_; }
  const Control& control() const { return control_; }

  /// Throws BudgetExceeded, and takes nothing, where less is left.
  void spend(double steps) {
    if (steps > left_) refuse();
    left_ -= steps;
    control_.check();
  }

  /// Gives the work a budget of at most so many of the steps, and takes what it used. Gives false
  /// where they were too few.
  template <class Work>
  bool attempt(double steps, Work work) {
    Budget share(std::clamp(steps, 0.0, left_), control_);
    left_ -= share.left_;
    bool finished = true;
    try {
      work(share);
    } catch (const BudgetExceeded&) {
      finished = false;
    }
    left_ += share.left_;
    return finished;
  }

  [[noreturn]] static void refuse() {
    throw BudgetExceeded("an exact answer needs more than the budget; raise it, or sample");
  }

 private:
  double left_;
  Control control_;
};

}  // namespace arguarena::probabilistic
