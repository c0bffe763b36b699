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
  std::size_t run_count() const override { return plan_.run_count(); }
  Record run(std::size_t index, const RunContext& context) const override;

  Figure figure(std::span<const Record> records) const override;
  std::vector<NamedTable> tables(std::span<const Record> records) const override;
  ResultTable overview(std::span<const Record> records) const override;

 private:
  LearningPlan plan_;
};

ExperimentKinds::Item learning_kind();

std::vector<double> row_of(const Checkpoint& point);
Checkpoint checkpoint_of(const std::vector<double>& row);

}  // namespace arguarena
