#include "experiments/learning/learning_experiment.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/learning/policy.hpp"

namespace arguarena {

using CheckpointRow = std::array<double, sizeof(Checkpoint) / sizeof(double)>;

std::vector<double> row_of(const Checkpoint& point) {
  const auto row = std::bit_cast<CheckpointRow>(point);
  return {row.begin(), row.end()};
}

Checkpoint checkpoint_of(const std::vector<double>& row) {
  CheckpointRow values{};
  std::ranges::copy_n(row.begin(), values.size(), values.begin());
  return std::bit_cast<Checkpoint>(values);
}

ExperimentKinds::Item learning_kind() {
  return {learning_entry(), [](const Config& config) -> std::unique_ptr<Experiment> {
            return std::make_unique<LearningExperiment>(read_learning_plan(config));
          }};
}

Json LearningExperiment::resolved() const {
  Json config = resolved_settings(plan_.settings, plan_.name);
  config["game"] = plan_.game.full_form();
  config["frameworks"] = plan_.frameworks.resolved();
  if (!plan_.test_frameworks.empty()) config["test_frameworks"] = plan_.test_frameworks.resolved();
  for (const Contender& learner : plan_.learners) config["learners"].push_back(learner.resolved);
  for (const auto& opponent : plan_.opponents)
    config["opponents"].push_back(opponent ? opponent->resolved : "self");
  for (const Spec& reward : plan_.rewards) config["rewards"].push_back(reward.full_form());
  config["seeds"] = plan_.seeds;
  return config;
}

std::vector<InputHash> LearningExperiment::inputs() const {
  std::vector<InputHash> hashes;
  plan_.frameworks.add_hashes(hashes);
  plan_.test_frameworks.add_hashes(hashes);
  return hashes;
}

TrainingPlan LearningExperiment::training_plan(std::size_t index) const {
  const LearningPlan::Cell at = plan_.cell(index);
  const auto& opponent = plan_.opponents[at.opponent];
  const std::vector<Topic>& topics = plan_.frameworks.topics();
  return {.game = plan_.game,
          .learner = plan_.learners[at.learner].spec,
          .opponent = opponent ? std::optional(opponent->spec) : std::nullopt,
          .reward = plan_.rewards[at.reward],
          .topics = plan_.pooled ? topics : std::vector{topics[at.framework]},
          .test_topics = plan_.test_frameworks.topics(),
          .knowledge = plan_.settings.number("knowledge"),
          .episodes = plan_.settings.whole("episodes"),
          .evaluation_games = plan_.settings.whole("evaluation_games"),
          .seed = plan_.seeds[at.seed]};
}

void LearningExperiment::follow_curve(Training& training, Record& record,
                                      const RunContext& context) const {
  const Spec& settings = plan_.settings;
  for (const std::uint64_t episodes :
       checkpoint_episodes(settings.whole("episodes"), settings.whole("checkpoints"),
                           settings.text("spacing") == "log")) {
    training.train_until(episodes, context.control);
    record.rows.push_back(row_of(training.evaluate(context.control)));
    if (context.publish) context.publish(record);
  }
}

Record LearningExperiment::run(std::size_t index, const RunContext& context) const {
  Training training(training_plan(index), context.control);
  const TrainingPlan& trained = training.plan();
  Record record;
  try {
    follow_curve(training, record, context);
  } catch (const BudgetExceeded& cause) {
    record.notes.push_back(
        fmt::format("Run {} stopped after {} episodes, and its curve ends early: {}", index,
                    training.tally().episodes, cause.what()));
  }
  std::ranges::copy(training.notes(), std::back_inserter(record.notes));
  const bool stopped = training.tally().episodes < trained.episodes;
  if ((plan_.settings.flag("save_policies") || stopped) && !context.folder.empty() &&
      agents()[trained.learner].can_be_saved()) {
    const auto file = context.folder / "policies" / fmt::format("run-{}.json", index);
    save_policy(*training.learner(), trained.learner, trained.game, trained.topics, file);
    if (stopped)
      record.notes.push_back(fmt::format("What run {} had learnt is in {}", index, file.string()));
  }
  if (context.keep_agent) record.agent = training.learner();
  return record;
}

}  // namespace arguarena
