#include "experiments/learning/learning_experiment.hpp"
#include "experiments/learning/swept_columns.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

struct Measure {
  const char* column;
  double Checkpoint::* member;
};

std::vector<Measure> measures_of(const Spec& game) {
  std::vector<Measure> measures{{"episodes", &Checkpoint::episodes},
                                {"training_moves", &Checkpoint::moves},
                                {"training_win_rate", &Checkpoint::training_win_rate},
                                {"win_rate", &Checkpoint::win_rate},
                                {"mean_reward", &Checkpoint::mean_reward},
                                {"score", &Checkpoint::score},
                                {"score_exact", &Checkpoint::score_exact}};
  if (games()[game].on_framework) return measures;
  measures.insert(measures.end(), {{"draw_rate", &Checkpoint::draw_rate},
                                   {"moves", &Checkpoint::own_moves},
                                   {"contradictions", &Checkpoint::contradictions},
                                   {"focus_changes", &Checkpoint::focus_changes}});
  return measures;
}

}  // namespace

CsvFile LearningExperiment::curves_file(const Records& records) const {
  const std::vector<Measure> measures = measures_of(plan_.game);
  const SweptColumns swept(plan_);
  CsvFile file{"curves.csv",
               {"run", "framework", "learner", "state", "opponent", "reward", "seed"}};
  const std::size_t first_measure = file.header.size();
  for (const Measure& measure : measures) file.header.emplace_back(measure.column);
  swept.add_names(file.header);
  file.each_row = [=, this](const CsvFile::Sink& sink) {
    for (std::size_t run = 0; run < records.size(); ++run) {
      const LearningPlan::Cell at = plan_.cell(run);
      const Choice& learner = plan_.learners[at.learner];
      CsvFile::Cells cells{std::to_string(records.number(run)),
                           plan_.framework_label(at),
                           learner.label,
                           has_state(learner.spec) ? learner.spec.text("state") : "",
                           plan_.opponent_label(at),
                           plan_.rewards[at.reward].label,
                           std::to_string(plan_.seeds[at.seed])};
      cells.resize(first_measure + measures.size());
      swept.add_values(at, cells);
      for (const auto& row : records[run].rows) {
        const Checkpoint point = checkpoint_of(row);
        for (std::size_t index = 0; index < measures.size(); ++index)
          cells[first_measure + index] = cell(point.*measures[index].member);
        sink(cells);
      }
    }
  };
  return file;
}

}  // namespace arguarena
