#include "experiments/learning/learning_experiment.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/learning/policy.hpp"
#include "core/support/text.hpp"

namespace arguarena {

using CheckpointRow = std::array<double, sizeof(Checkpoint) / sizeof(double)>;

std::vector<double> row_of(const Checkpoint& point) {
  const auto row = std::bit_cast<CheckpointRow>(point);
  return {row.begin(), row.end()};
}

Checkpoint checkpoint_of(const std::vector<double>& row) {
  CheckpointRow values{};
  if (row.size() != values.size()) throw InputError("a stored run is not of this experiment");
  std::ranges::copy_n(row.begin(), values.size(), values.begin());
  return std::bit_cast<Checkpoint>(values);
}

ExperimentKinds::Item learning_kind() {
  const auto read = [](Variant& variant, const Spec& settings) -> std::unique_ptr<Experiment> {
    return std::make_unique<LearningExperiment>(read_learning_plan(variant, settings));
  };
  return {learning_entry(), {read, learning_schema}};
}

Json LearningExperiment::resolved() const {
  Json config = resolved_settings(plan_.settings, plan_.name);
  config["game"] = plan_.game.full_form();
  if (plan_.swept_suite.empty()) {
    config["frameworks"] = plan_.frameworks.resolved();
    if (!plan_.test_frameworks.empty())
      config["test_frameworks"] = plan_.test_frameworks.resolved();
  } else {
    config["suite"] = plan_.swept_suite;
  }
  config["learners"] = sources_of(plan_.learners);
  for (const auto& opponent : plan_.opponents) {
    for (const Json& source : opponent ? sources_of({*opponent}) : Json::array({"self"}))
      config["opponents"].push_back(source);
  }
  config["rewards"] = sources_of(plan_.rewards);
  config["seeds"] = plan_.seeds;
  return config;
}

std::vector<Choice> LearningExperiment::contenders() const {
  std::vector<Choice> all = plan_.learners;
  for (const auto& opponent : plan_.opponents) {
    if (opponent) all.push_back(*opponent);
  }
  return all;
}

std::vector<InputHash> LearningExperiment::inputs() const {
  std::vector<InputHash> hashes;
  plan_.frameworks.add_hashes(hashes);
  plan_.test_frameworks.add_hashes(hashes);
  add_hashes(contenders(), hashes);
  return hashes;
}

std::vector<std::string> LearningExperiment::programs() const {
  return programs_of(contenders());
}

std::vector<std::string> LearningExperiment::factors() const {
  std::vector<std::string> factors{counted(plan_.opponents.size(), "opponent"),
                                   counted(plan_.rewards.size(), "reward"),
                                   counted(plan_.learners.size(), "learner")};
  if (!plan_.pooled) factors.push_back(counted(plan_.framework_count(), "framework"));
  factors.push_back(counted(plan_.seeds.size(), "seed"));
  return factors;
}

TrainingPlan LearningExperiment::training_plan(std::size_t index) const {
  const LearningPlan::Cell at = plan_.cell(index);
  const auto& opponent = plan_.opponents[at.opponent];
  const std::vector<Topic>& topics = plan_.frameworks.topics();
  return {.game = plan_.game,
          .learner = plan_.learners[at.learner].spec,
          .opponent = opponent ? std::optional(opponent->spec) : std::nullopt,
          .reward = plan_.rewards[at.reward].spec,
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
        fmt::format("Run {} stopped after {} episodes, and its curve ends early: {}",
                    context.number, training.tally().episodes, cause.what()));
  }
  std::ranges::copy(training.notes(), std::back_inserter(record.notes));
  const bool stopped = training.tally().episodes < trained.episodes;
  if ((plan_.settings.flag("save_policies") || stopped) && !context.folder.empty() &&
      agents()[trained.learner].can_be_saved()) {
    const std::string file = fmt::format("policies/run-{}.json", context.number);
    save_policy(*training.learner(), trained.learner, trained.game, trained.topics,
                context.folder / file);
    if (stopped)
      record.notes.push_back(fmt::format("What run {} had learnt is in {}", context.number, file));
  }
  if (context.keep_agent) record.agent = training.learner();
  return record;
}

}  // namespace arguarena
