#pragma once

#include <vector>

#include "agents/induction/learners/divisions.hpp"
#include "agents/induction/learners/learner.hpp"

namespace arguarena::induction {

/// CN2's search for the body of one rule: the lowest entropy, and among equals the most rows.
class BeamSearch {
 public:
  BeamSearch(const LearnerSetting& setting, std::size_t width);

  /// Empty where no condition does better than none.
  std::vector<Condition> best_body(std::span<const Row> rows);

 private:
  struct Body {
    std::vector<Condition> conditions;
    std::vector<Row> rows;
    Columns varying;
  };

  /// A body of the beam with one more condition.
  struct Candidate {
    double entropy;
    Count size;
    /// The rows of its commonest class, which no pure refinement can exceed.
    Count promise;
    std::size_t parent = 0;
    Condition condition;
    /// A threshold is worked out only when needed. It lies between condition.value and this.
    Code next_value = missing;

    bool beats(const Candidate& other) const;
  };

  void refine(std::size_t parent);
  void consider(Candidate candidate, Part part);
  std::vector<Condition> conditions_of(const Candidate& candidate) const;
  std::vector<Body> next_beam() const;
  bool found_pure() const { return best_.promise == best_.size; }

  LearnerSetting setting_;
  std::size_t width_;
  Tally tally_;
  Divider divider_;
  std::vector<Body> beam_;
  /// The best first.
  std::vector<Candidate> shortlist_;
  Candidate best_{};
  bool improved_ = false;
};

}  // namespace arguarena::induction
