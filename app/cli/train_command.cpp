#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/learning/policy.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/outputs.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/suites.hpp"

namespace arguarena::cli {
namespace {

struct TrainOptions {
  std::vector<std::string> files;
  std::vector<std::string> test_files;
  std::string suite;
  std::string agent;
  std::string against = "self";
  std::string reward = "grounded";
  std::uint64_t episodes = 0;
  std::uint64_t checkpoints = 20;
  std::string save;
  std::string curve;
  GameOptions common;
};

/// A learning experiment of one run.
LearningPlan plan_of(const TrainOptions& options) {
  if (options.suite.empty() == options.files.empty() ||
      (!options.suite.empty() && !options.test_files.empty())) {
    throw InputError("give either the files to train on, or a --suite");
  }
  const Spec game = options.common.spec();
  LearningPlan plan{"", Spec(experiment_kinds().find("learning")), game};
  plan.settings.set("episodes", std::to_string(options.episodes));
  plan.settings.set("checkpoints", std::to_string(options.checkpoints));
  plan.settings.set("knowledge", fmt::format("{}", options.common.knowledge));
  plan.learners = {read_contender(options.agent, game)};
  plan.opponents = {equal_ignoring_case(options.against, "self")
                        ? std::nullopt
                        : std::optional(read_contender(options.against, game))};
  plan.rewards = {Choice(rewards().parse(options.reward))};
  plan.seeds = {options.common.seed};
  plan.pooled = true;
  const bool suite = !options.suite.empty();
  plan.frameworks =
      suite ? TopicSet(suites()[options.suite].training) : TopicSet(options.files, game);
  plan.test_frameworks =
      suite ? TopicSet(suites()[options.suite].test) : TopicSet(options.test_files, game);
  return plan;
}

void check_destinations(const TrainOptions& options, const Spec& learner) {
  if (!options.save.empty() && !agents()[learner].can_be_saved()) {
    throw InputError(learner.name() + " has no policy for --save to write");
  }
  if (!options.curve.empty()) check_curve_ending(options.curve);
  std::vector<std::string> inputs = options.files;
  inputs.insert(inputs.end(), options.test_files.begin(), options.test_files.end());
  check_outputs({options.save, options.curve}, inputs);
}

void save_outputs(const TrainOptions& options, const LearningExperiment& experiment,
                  const Training& training, const Record& record) {
  const TrainingPlan& plan = training.plan();
  if (!options.save.empty())
    save_policy(*training.learner(), plan.learner, plan.game, plan.topics, options.save);
  if (options.curve.empty()) return;
  if (format_ending(options.curve) != ".csv") {
    return draw_curve(experiment.figure(Records({&record, 1})), options.curve);
  }
  experiment.curves_file(Records({&record, 1})).save(options.curve);
}

void print_result(const TrainOptions& options, const LearningExperiment& experiment,
                  const Training& training, const Record& record) {
  const Sparring::Tally& tally = training.tally();
  if (!options.common.json) {
    print(fmt::format("Trained {} for {} and {}.\n", options.agent,
                      counted(tally.episodes, "episode"), counted(tally.moves, "move")));
    if (!record.rows.empty())
      print(format_table(experiment.results(Records({&record, 1}), {}).sections.front().table));
    return;
  }
  Json result{{"episodes", tally.episodes}, {"moves", tally.moves}};
  if (!record.rows.empty()) {
    const Checkpoint last = checkpoint_of(record.rows.back());
    result.update({{"win_rate", last.win_rate},
                   {"mean_reward", last.mean_reward},
                   {"score", last.score},
                   {"score_exact", last.score_exact == 1}});
  }
  print(json_text(result));
}

void run_train(const TrainOptions& options) {
  const LearningExperiment experiment(plan_of(options));
  check_destinations(options, experiment.plan().learners.front().spec);
  const LongWork work("Training");
  Training training(experiment.training_plan(0), work.control());
  Record record;
  const auto stopped = [&](const char* cause, bool saves) {
    if (saves) save_outputs(options, experiment, training, record);
    return std::runtime_error(fmt::format(
        "stopped after {}: {}{}", counted(training.tally().episodes, "episode"), cause,
        saves && !options.save.empty() ? "; what was learnt is in " + options.save : ""));
  };
  try {
    if (!options.curve.empty()) {
      experiment.follow_curve(training, record, {work.control()});
    } else {
      training.train_until(options.episodes, work.control());
      if (!experiment.plan().test_frameworks.empty())
        record.rows = {row_of(training.evaluate(work.control()))};
    }
  } catch (const BudgetExceeded& error) {
    throw stopped(error.what(), true);
  } catch (const Cancelled& error) {
    // Ctrl-C may mean that the command was a mistake, so it replaces nothing.
    throw stopped(error.what(), !std::filesystem::exists(options.save) &&
                                    !std::filesystem::exists(options.curve));
  }
  save_outputs(options, experiment, training, record);
  print_result(options, experiment, training, record);
  for (const std::string& line : training.notes()) note(line);
}

}  // namespace

Command train_command() {
  Command command{"train", "Train one agent, and save its policy or its curve"};
  auto& options = command.runs(run_train);
  command.add("FILE", options.files, "The frameworks to train on");
  command.add("--agent", options.agent, "The learner").shown_as("AGENT").required();
  command.add("--against", options.against, "self, or an agent").shown_as("AGENT");
  command.add("--reward", options.reward, "From the list below").shown_as("REWARD");
  command.add("--episodes", options.episodes, "Training games").range(1, 1e15).required();
  command.add("--save", options.save, "Write the policy, for policy:file=FILE").shown_as("FILE");
  command.add("--curve", options.curve, "Evaluate along the way: .csv, .png, .svg, .pdf or .tex")
      .shown_as("FILE");
  command.add("--checkpoints", options.checkpoints, "Points of the curve after the first");
  command.add("--test", options.test_files, "Evaluate on these frameworks instead")
      .shown_as("FILE");
  command.add("--suite", options.suite, "Train and evaluate on a suite's frameworks")
      .shown_as("NAME");
  options.common.add_with_agents_to(command);
  command.more_help = [before = command.more_help] {
    return before() + "\nRewards:\n" + rewards().help() + "\nSuites:\n" + suites().help();
  };
  return command;
}

}  // namespace arguarena::cli
