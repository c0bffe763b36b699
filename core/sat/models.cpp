#include "core/sat/models.hpp"

#include <algorithm>

#include "core/sat/propagator.hpp"

namespace arguarena::sat {
namespace {

class Backtracking {
 public:
  Backtracking(const Cnf& cnf, int deciding, const Guide& guide, int patience)
      : state_(cnf), deciding_(deciding), guide_(guide), patience_(patience) {}

  bool run(const Control& control, const std::function<bool(const Model&)>& visit) {
    if (!state_.consistent()) return true;
    Model model;
    for (std::uint64_t step = 0;; ++step) {
      if (step % 64 == 0) control.check();
      if (const Literal variable = next_open()) {
        if (decide(first_value(variable), false)) continue;
      } else {
        model.clear();
        for (Literal each = 1; each <= deciding_; ++each) {
          if (state_.holds(each)) model.push_back(each);
        }
        if (!visit(model)) return false;
        barren_from_ = decisions_.size() + 1;
        conflicts_ = 0;
        lead_.reset();
      }
      if (!backtrack()) return true;
    }
  }

 private:
  struct Decision {
    Literal literal;
    std::size_t mark;
    bool is_second;
  };

  Literal next_open() const {
    Literal variable = decisions_.empty() ? 1 : std::abs(decisions_.back().literal) + 1;
    while (variable <= deciding_ && !state_.is_open(variable)) ++variable;
    return variable <= deciding_ ? variable : 0;
  }

  Literal first_value(Literal variable) const {
    return !lead_ || std::ranges::binary_search(*lead_, variable) ? variable : -variable;
  }

  bool decide(Literal literal, bool is_second) {
    decisions_.push_back({literal, state_.mark(), is_second});
    const bool consistent = state_.assign(literal);
    if (!consistent) ++conflicts_;
    return consistent;
  }

  void keep_decisions(std::size_t count) {
    if (count < decisions_.size()) state_.undo(decisions_[count].mark);
    decisions_.resize(count);
  }

  /// Goes back to where the branch without a model began. Says whether it holds one after all.
  bool ask_guide() {
    conflicts_ = 0;
    keep_decisions(barren_from_);
    std::vector<Literal> branch;
    branch.reserve(decisions_.size());
    for (const Decision& decision : decisions_) branch.push_back(decision.literal);
    lead_ = guide_(branch);
    return lead_.has_value();
  }

  /// Moves to the next branch that is not known to fail, if there is one.
  bool backtrack() {
    while (true) {
      if (conflicts_ > patience_ && decisions_.size() > barren_from_ && ask_guide()) return true;
      std::size_t count = decisions_.size();
      while (count > 0 && decisions_[count - 1].is_second) --count;
      if (count == 0) return false;
      const Literal tried = decisions_[count - 1].literal;
      keep_decisions(count - 1);
      barren_from_ = std::min(barren_from_, count);
      if (decide(-tried, true)) return true;
    }
  }

  Propagator state_;
  int deciding_;
  const Guide& guide_;
  int patience_;
  std::vector<Decision> decisions_;
  /// No model has been visited that agrees with this many of the decisions.
  std::size_t barren_from_ = 0;
  int conflicts_ = 0;
  /// The guide's model, which the decisions follow until they reach it.
  std::optional<Model> lead_;
};

}  // namespace

bool for_each_model(const Cnf& cnf, int deciding, const Guide& guide, int patience,
                    const Control& control, const std::function<bool(const Model&)>& visit) {
  return Backtracking(cnf, deciding, guide, patience).run(control, visit);
}

}  // namespace arguarena::sat
