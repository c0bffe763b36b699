#include "experiments/induction/induction_experiment.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/induction/comparison.hpp"
#include "experiments/results/crowding.hpp"
#include "experiments/runner.hpp"

namespace arguarena::induction {
namespace {

/// The rows of a record.
enum Part { accuracies, rows_held, rows_disclosed, curve_pairs, confusion_counts, part_count };

Record as_record(const Score& score) {
  Record record{std::vector<std::vector<double>>(part_count)};
  record.rows[accuracies] = {score.train_accuracy, score.test_accuracy, score.rules};
  record.rows[rows_held].assign(score.rows.begin(), score.rows.end());
  record.rows[rows_disclosed].assign(score.disclosed.begin(), score.disclosed.end());
  for (const CurvePoint& point : score.curve) {
    record.rows[curve_pairs].push_back(static_cast<double>(point.disclosed));
    record.rows[curve_pairs].push_back(point.accuracy);
  }
  for (const auto& [classes, count] : score.confusion.counts()) {
    record.rows[confusion_counts].push_back(static_cast<double>(count));
    record.texts.insert(record.texts.end(), {classes.first, classes.second});
  }
  return record;
}

Score as_score(const Record& record) {
  const auto& rows = record.rows;
  Score score{rows.at(accuracies).at(0), rows[accuracies].at(1), rows[accuracies].at(2)};
  score.rows.assign(rows.at(rows_held).begin(), rows[rows_held].end());
  score.disclosed.assign(rows.at(rows_disclosed).begin(), rows[rows_disclosed].end());
  for (std::size_t index = 0; index + 1 < rows.at(curve_pairs).size(); index += 2) {
    score.curve.push_back(
        {static_cast<std::size_t>(rows[curve_pairs][index]), rows[curve_pairs][index + 1]});
  }
  for (std::size_t index = 0; index < rows.at(confusion_counts).size(); ++index) {
    score.confusion.add(record.texts.at(2 * index), record.texts.at(2 * index + 1),
                        static_cast<std::size_t>(rows[confusion_counts][index]));
  }
  return score;
}

Comparison summarise_records(const Study& study, const Records& records) {
  std::vector<Score> scores(records.size());
  for (std::size_t trial = 0; trial < scores.size(); ++trial)
    scores[trial] = as_score(records[trial]);
  return summarise(study, scores);
}

bool all_finished(const Records& records) {
  for (std::size_t trial = 0; trial < records.size(); ++trial) {
    if (records[trial].rows.empty()) return false;
  }
  return true;
}

class InductionExperiment : public Experiment {
 public:
  explicit InductionExperiment(std::vector<Subject> subjects, Json resolved = {},
                               std::vector<InputHash> inputs = {})
      : subjects_(std::move(subjects)),
        resolved_(std::move(resolved)),
        inputs_(std::move(inputs)) {}

  Json resolved() const override { return resolved_; }
  std::vector<InputHash> inputs() const override { return inputs_; }

  std::size_t run_count() const override {
    std::size_t count = 0;
    for (const Subject& subject : subjects_) count += subject.study.trials();
    return count;
  }

  Record run(std::size_t index, const RunContext& context) const override {
    auto subject = subjects_.begin();
    for (; index >= subject->study.trials(); ++subject) index -= subject->study.trials();
    Record record = as_record(run_trial(subject->study, index, context.control));
    if (index == 0) record.notes = subject->notes;
    return record;
  }

  std::vector<std::string> factors() const override {
    const Study& study = subjects_.front().study;
    if (run_count() != subjects_.size() * study.trials())
      return {counted(subjects_.size(), "dataset"), "the trials of each"};
    return {counted(subjects_.size(), "dataset"), counted(study.learners.size(), "learner"),
            counted(study.methods.size(), "method"), counted(study.rounds(), "fold")};
  }

  Figure figure(const Records& records) const override { return results(records, {}).figure; }

  Results results(const Records& records, const Control& /*control*/) const override {
    Figure figure = Comparison{}.figure();
    std::vector<CsvFile::Cells> labels;
    std::vector<CsvFile> numbers;
    std::vector<CsvFile> overviews;
    std::size_t first = 0;
    for (const Subject& subject : subjects_) {
      const Records own = records.part(first, subject.study.trials());
      first += own.size();
      if (!all_finished(own)) continue;
      const Comparison comparison = summarise_records(subject.study, own);
      Figure part = comparison.figure();
      for (Panel& panel : part.panels) {
        panel.title = subject.label + ": " + panel.title;
        figure.panels.push_back(std::move(panel));
      }
      figure.columns = std::max(figure.columns, part.columns);
      labels.push_back({subject.label});
      numbers.push_back(CsvFile::of("summary.csv", comparison.numbers()));
      overviews.push_back(CsvFile::of("", comparison.table()));
    }
    if (labels.empty()) return {figure};
    Results made{
        figure,
        {{"Accuracy and disclosure",
          "Means over the folds. The intervals allow for the overlap of their training rows.",
          stacked({"data"}, labels, overviews).table()}},
        {stacked({"data"}, labels, numbers), CsvFile::of("curves.csv", figure_table(figure))}};
    thin_out(made.figure);
    return made;
  }

 private:
  std::vector<Subject> subjects_;
  Json resolved_;
  std::vector<InputHash> inputs_;
};

}  // namespace

std::unique_ptr<Experiment> make_induction_experiment(std::vector<Subject> subjects, Json resolved,
                                                      std::vector<InputHash> inputs) {
  return std::make_unique<InductionExperiment>(std::move(subjects), std::move(resolved),
                                               std::move(inputs));
}

Comparison compare(const Study& study, const Control& control, std::size_t threads) {
  const InductionExperiment experiment({{study.data->name, study}});
  Runner runner(experiment);
  runner.execute({.jobs = static_cast<unsigned>(threads)}, control);
  return summarise_records(study, runner.records());
}

}  // namespace arguarena::induction
