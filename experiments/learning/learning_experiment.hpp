#pragma once

#include "experiments/learning/learning_plan.hpp"
#include "experiments/learning/training.hpp"

namespace arguarena {

/// Each run trains one learner. A row of its record is a Checkpoint.
class LearningExperiment final : public Experiment {
 public:
  explicit LearningExperiment(LearningPlan plan) : plan_(std::move(plan)) {}

  const LearningPlan& plan() const { return plan_; }
  /// What the run trains, on which topics.
  TrainingPlan training_plan(std::size_t index) const;
  /// Trains to the end, and adds a row to the record at each checkpoint.
  void follow_curve(Training& training, Record& record, const RunContext& context) const;

  Json resolved() const override;
  std::vector<InputHash> inputs() const override;
  std::vector<std::string> programs() const override;
  std::size_t run_count() const override { return plan_.run_count(); }
  std::vector<std::string> factors() const override;
  Record run(std::size_t index, const RunContext& context) const override;

  Figure figure(const Records& records) const override;
  Results results(const Records& records, const Control& control) const override;
  /// A row for each run and checkpoint.
  CsvFile curves_file(const Records& records) const;

 private:
  /// The learners and the opponents.
  std::vector<Choice> contenders() const;

  LearningPlan plan_;
};

ExperimentKinds::Item learning_kind();

std::vector<double> row_of(const Checkpoint& point);
Checkpoint checkpoint_of(const std::vector<double>& row);

}  // namespace arguarena
