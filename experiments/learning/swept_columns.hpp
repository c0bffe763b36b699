#pragma once

#include "experiments/learning/learning_plan.hpp"

namespace arguarena {

/// A column for each swept parameter of the learners, opponents and rewards, such as
/// "learner_alpha", so that nobody has to take labels apart.
class SweptColumns {
 public:
  explicit SweptColumns(const LearningPlan& plan);

  void add_names(CsvFile::Cells& header) const;
  /// A cell is empty where there is no such parameter.
  void add_values(const LearningPlan::Cell& at, CsvFile::Cells& row) const;

 private:
  enum class Role : std::uint8_t { learner, opponent, reward };

  const LearningPlan* plan_;
  std::set<std::pair<Role, std::string>> columns_;
};

}  // namespace arguarena
