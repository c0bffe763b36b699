#include "core/aba/solving/truth.hpp"

#include <algorithm>

namespace arguarena::aba {
namespace {

class Settling {
 public:
  explicit Settling(const Framework& framework)
      : framework_(framework),
        truth_(framework.size(), Truth::open),
        chances_(framework.size()),
        missing_(framework.rules().size()),
        dead_(framework.rules().size()) {}

  std::vector<Truth> run() && {
    for (const Atom atom : framework_.atoms()) {
      const bool assumed = framework_.is_assumption(atom);
      chances_[atom] = (assumed ? framework_.contraries(atom) : framework_.rules_for(atom)).size();
      if (chances_[atom] == 0) set(atom, assumed ? Truth::yes : Truth::no);
    }
    for (const RuleId rule : framework_.rules()) {
      dead_[rule] = framework_.is_constraint(rule) ? 1 : 0;
      missing_[rule] = framework_.body(rule).size();
      if (dead_[rule] == 0 && missing_[rule] == 0) set(framework_.head(rule), Truth::yes);
    }
    constexpr int most_sweeps = 64;
    int sweeps = 0;
    do {
      propagate();
    } while (++sweeps <= most_sweeps && drop_unfounded());
    return std::move(truth_);
  }

 private:
  void set(Atom atom, Truth truth) {
    if (truth_[atom] != Truth::open) return;
    truth_[atom] = truth;
    queue_.push_back(atom);
  }

  void propagate() {
    while (!queue_.empty()) {
      const Atom atom = queue_.back();
      queue_.pop_back();
      const bool holds = truth_[atom] == Truth::yes;
      for (const Atom target : framework_.targets(atom)) {
        if (holds || --chances_[target] == 0) set(target, holds ? Truth::no : Truth::yes);
      }
      for (const RuleId rule : framework_.rules_using(atom)) {
        if (dead_[rule] != 0) continue;
        const Atom head = framework_.head(rule);
        if (!holds) dead_[rule] = 1;
        if (--(holds ? missing_[rule] : chances_[head]) == 0) set(head, truth_[atom]);
      }
    }
  }

  /// Finds the atoms that only each other's rules keep alive.
  bool drop_unfounded() {
    std::vector<Atom> standing;
    std::ranges::copy_if(framework_.assumptions(), std::back_inserter(standing),
                         [&](Atom assumption) { return truth_[assumption] != Truth::no; });
    const Marks possible = derive(framework_, standing);
    for (const Atom atom : framework_.atoms()) {
      if (possible[atom] == 0) set(atom, Truth::no);
    }
    return !queue_.empty();
  }

  const Framework& framework_;
  std::vector<Truth> truth_;
  /// An assumption's contraries, or another atom's rules, that may still come true.
  std::vector<std::uint32_t> chances_;
  std::vector<std::uint32_t> missing_;
  Marks dead_;
  std::vector<Atom> queue_;
};

}  // namespace

std::vector<Truth> settle(const Framework& framework) {
  return Settling(framework).run();
}

}  // namespace arguarena::aba
