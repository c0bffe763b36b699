#include "app/gui/views/experiments/learn_view.hpp"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>

#include "agents/agents.hpp"
#include "agents/learning/policy.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/play/play_view.hpp"
#include "experiments/learning/learning_experiment.hpp"

namespace arguarena::gui {
namespace {

const LearningExperiment& learning(const Experiment::Place& place) {
  return dynamic_cast<const LearningExperiment&>(place.experiment);
}

TrainingPlan training_plan_of(const Experiment& experiment, std::size_t run) {
  const Experiment::Place place = experiment.place_of(run);
  return learning(place).training_plan(place.index);
}

/// The first run of each curve, up to a limit that keeps memory in bounds.
bool is_offered(const Experiment& experiment, std::size_t run) {
  constexpr std::size_t most_kept = 16;
  const Experiment::Place place = experiment.place_of(run);
  const LearningPlan& plan = learning(place).plan();
  return place.index % plan.runs_per_curve() == 0 && run / plan.runs_per_curve() < most_kept &&
         agents()[plan.learners[plan.cell(place.index).learner].spec].can_be_saved();
}

ExperimentForm* learning_form(Document& document) {
  return new ExperimentForm(document, "learning",
                            {{"learners", "Learner", &agents(), {"q:state=last", "q:state=full"}},
                             {"opponents", "Opponent", &agents(), {"self"}, {"self"}},
                             {"rewards", "Reward", &rewards(), {rewards().entries().front().name}}},
                            /*has_seeds=*/true);
}

}  // namespace

LearnView::LearnView(Workspace& workspace)
    : ExperimentView(workspace, learning_form(workspace.document()), "Train",
                     "Choose who learns, against whom and on what, then press Train.\n"
                     "The curves will grow here, with bands over the seeds."),
      saving_(workspace.new_job(this)),
      trained_(combo_box("Trained agent", {})) {
  keeps_agent = is_offered;
  const auto keep = [this] {
    const QString path = ask_file_to_save(this, "Save the policy", "Policy (*.json)", "policy");
    if (!path.isEmpty())
      save_agent(path, [this, path] { this->workspace().tell("Saved " + path); });
  };
  offer_ = row({caption("Trained agent"), trained_,
                button("Play against it", "Take on the agent of the first seed",
                       guarded([this] { play(); }), "primary"),
                button("Save policy…", "Save it for policy:file=…", guarded(keep))});
  add_below(offer_);
}

bool LearnView::opens(const QString& path) {
  const auto kind = kind_in(path);
  return kind && kind != "tournament";
}

void LearnView::show_finished(const std::shared_ptr<const Run>& run) {
  finished_ = run;
  trained_->clear();
  for (std::size_t index = 0; run && index < run->experiment->run_count(); ++index) {
    if (!run->runner->records()[index].agent) continue;
    const Experiment::Place place = run->experiment->place_of(index);
    const LearningPlan& plan = learning(place).plan();
    const LearningPlan::Cell at = plan.cell(place.index);
    std::string name = plan.learners[at.learner].label + ", against " + plan.opponent_label(at);
    if (plan.rewards.size() > 1) name += ", " + plan.rewards[at.reward].label;
    if (!place.variant.empty()) name += ", " + place.variant;
    trained_->addItem(qt(name), static_cast<qulonglong>(index));
  }
  // The default set-up lists its strongest learner last.
  trained_->setCurrentIndex(trained_->count() - 1);
  offer_->setVisible(trained_->count() > 0);
}

void LearnView::save_agent(const QString& path, const Action& then) {
  const auto work = [run = finished_, index = trained_->currentData().toULongLong(),
                     path](const Control&) {
    const TrainingPlan plan = training_plan_of(*run->experiment, index);
    save_policy(*run->runner->records()[index].agent, plan.learner, plan.game, plan.topics,
                path_of(path));
    return true;
  };
  saving_.start("Saving the policy", work, [then](bool /*done*/) { then(); });
}

void LearnView::play() {
  const TrainingPlan plan =
      training_plan_of(*finished_->experiment, trained_->currentData().toULongLong());
  const Topic& topic = plan.topics.front();
  const QString policy = scratch_.filePath(QString("policy-%1.json").arg(++policies_));
  QString base;
  if (!topic.framework) {
    base = QDir(scratch_.path()).filePath(qt(topic.name));
    finished_->setup.write_inputs(path_of(scratch_.path()));
  } else if (topic.fingerprint != document().framework().fingerprint() &&
             !workspace().files().adopt(topic.framework, qt(topic.name))) {
    return;
  }
  save_agent(policy, [this, policy, base, game = plan.game.short_form()] {
    Spec agent(agents().find("policy"));
    agent.set("file", policy.toStdString());
    auto& table = workspace().show<PlayView>();
    if (!base.isEmpty()) table.add_base(base);
    table.challenge(game, agent.short_form(), std::nullopt);
  });
}

}  // namespace arguarena::gui
