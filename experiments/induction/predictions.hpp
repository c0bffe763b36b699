#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "agents/induction/rules/model_file.hpp"
#include "experiments/induction/confusion.hpp"

namespace arguarena::induction {

/// What a stored model says about each row of a table, and why.
class Predictions {
 public:
  explicit Predictions(AppliedModel applied);

  /// The table, with the columns `prediction`, `rule` and `reason` added.
  void write_csv(std::ostream& out) const;
  Json json() const;
  /// Empty where no row has a class.
  const Confusion& confusion() const { return confusion_; }
  std::vector<std::string> notes() const;

 private:
  /// The three added cells.
  const std::vector<std::string>& verdict(Row row) const;

  Model model_;
  Table table_;
  std::vector<Prediction> predictions_;
  Confusion confusion_;
  /// By rule, and by class for the rows that no rule covers. Empty where no row needs it.
  std::vector<std::vector<std::string>> by_rule_;
  std::vector<std::vector<std::string>> by_vote_;
};

}  // namespace arguarena::induction
