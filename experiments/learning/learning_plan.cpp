#include "experiments/learning/learning_plan.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/learning/state_encoding.hpp"
#include "agents/learning/warm_up.hpp"
#include "core/support/text.hpp"
#include "experiments/config/schema.hpp"
#include "experiments/config/values.hpp"
#include "experiments/suites.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

const Parameter seed_count = Parameter::whole("seeds", 5, 1, most_runs, "");
const Parameter seed = Parameter::whole("seeds", 1, 0, Parameter::unbounded, "");

void read_topics(Variant& variant, LearningPlan& plan) {
  const Config& config = variant.config();
  if (const JsonValue* suite = config.find("suite")) {
    for (const char* key : {"frameworks", "test_frameworks"}) {
      if (const JsonValue* value = config.find(key))
        value->fail("a suite brings its own frameworks");
    }
    if (!games()[plan.game].on_framework)
      suite->fail("a suite holds frameworks, not knowledge bases");
    const std::string name = variant.spec("suite", suites()).name();
    plan.frameworks = TopicSet::of(suites()[name].training, variant);
    plan.test_frameworks = TopicSet::of(suites()[name].test, variant);
    if (config.list("suite").size() > 1) plan.swept_suite = name;
  } else {
    config.at("frameworks");
    plan.frameworks = TopicSet(variant, "frameworks", plan.game);
    plan.test_frameworks = TopicSet(variant, "test_frameworks", plan.game);
  }
  plan.pooled = !plan.test_frameworks.empty();
}

/// Two entries that mean the same would share a line in the figure.
class Distinct {
 public:
  void add(const std::string& label, const JsonValue& item) {
    if (!seen_.insert(label).second) item.fail(quote(label) + " is listed twice");
  }

 private:
  std::set<std::string> seen_;
};

std::vector<Choice> read_fitting(Variant& variant, const JsonValue& item, const std::string& key,
                                 const LearningPlan& plan, const std::string& state = {}) {
  std::vector<Choice> contenders = read_contenders(variant, item, key, plan.game, state);
  for (const Choice& contender : contenders) {
    item.blame([&] {
      check_fits(contender, plan.game, plan.frameworks.topics());
      check_fits(contender, plan.game, plan.test_frameworks.topics());
    });
  }
  return contenders;
}

/// Where states are compared, the label of the default state names it too.
void name_default_states(std::vector<Choice>& learners) {
  const auto names_state = [](const Choice& learner) {
    return learner.label.starts_with(learner.spec.name() + ":state=");
  };
  if (std::ranges::none_of(learners, names_state)) return;
  for (Choice& learner : learners) {
    std::vector<std::string> shown = learner.swept;
    shown.emplace_back("state");
    learner.show(shown);
  }
}

void read_learners(Variant& variant, LearningPlan& plan) {
  std::vector<std::string> states;
  for (const JsonValue* state : variant.config().list("states"))
    states.push_back(
        state->blame([&] { return state_encodings().find(trim(state->string())).name; }));
  if (states.empty()) states.emplace_back();
  variant.config().at("learners");
  Distinct distinct;
  for (const JsonValue* item : variant.config().list("learners")) {
    for (const std::string& state : states) {
      for (Choice& learner : read_fitting(variant, *item, "learners", plan, state)) {
        distinct.add(learner.written.short_form(), *item);
        plan.learners.push_back(std::move(learner));
      }
      if (!has_state(plan.learners.back().spec)) break;
    }
  }
  name_default_states(plan.learners);
}

void read_opponents(Variant& variant, LearningPlan& plan) {
  Distinct distinct;
  for (const JsonValue* item : variant.config().list("opponents")) {
    if (item->kind() == JsonValue::Kind::string &&
        equal_ignoring_case(trim(item->string()), "self")) {
      distinct.add("self", *item);
      plan.opponents.emplace_back();
      continue;
    }
    for (Choice& opponent : read_fitting(variant, *item, "opponents", plan)) {
      distinct.add(opponent.written.short_form(), *item);
      plan.opponents.emplace_back(std::move(opponent));
    }
  }
  if (plan.opponents.empty()) plan.opponents.emplace_back();
}

void read_rewards(Variant& variant, LearningPlan& plan) {
  Distinct distinct;
  for (const JsonValue* item : variant.config().list("rewards")) {
    for (Choice& reward : variant.choices(item, "rewards", rewards())) {
      distinct.add(reward.written.short_form(), *item);
      plan.rewards.push_back(std::move(reward));
    }
  }
  if (plan.rewards.empty()) plan.rewards = variant.choices(nullptr, "rewards", rewards());
}

/// A number N stands for the seeds from 1 to N.
std::vector<std::uint64_t> read_seeds(const JsonValue* value) {
  std::vector<std::uint64_t> seeds;
  if (value == nullptr || value->kind() < JsonValue::Kind::array) {
    seeds.resize(
        std::stoul(value == nullptr ? seed_count.fallback : values_of(*value, seed_count).front()));
    std::iota(seeds.begin(), seeds.end(), 1);
    return seeds;
  }
  for (const std::string& text : values_of(*value, seed, most_runs))
    seeds.push_back(parse_whole(text).value());
  return seeds;
}

}  // namespace

LearningPlan::Cell LearningPlan::cell(std::size_t run) const {
  const auto next = [&run](std::size_t count) { return std::exchange(run, run / count) % count; };
  Cell at{};
  at.seed = next(seeds.size());
  at.framework = next(framework_count());
  at.learner = next(learners.size());
  at.reward = next(rewards.size());
  at.opponent = run;
  return at;
}

std::string LearningPlan::framework_label(const Cell& at) const {
  const auto& topics = frameworks.topics();
  return pooled && topics.size() > 1 ? fmt::format("all {}", topics.size())
                                     : topics[at.framework].name;
}

Entry learning_entry() {
  return {"learning",
          "Trains learners against opponents, and records their curves",
          {Parameter::whole("episodes", usual_episodes, 1, 1e15, "Training games in each run"),
           Parameter::whole("checkpoints", 20, 1, 10'000, "Evaluations after the one at the start"),
           Parameter::choice("spacing", {"linear", "log"}, "How the checkpoints are spread"),
           Parameter::whole("evaluation_games", 200, 1, 1e9, "Games at each checkpoint"),
           Parameter::number("knowledge", 1, 0, 1,
                             "Share of the arguments that a player knows at first"),
           Parameter::flag("save_policies", false, "Keep each run's policy in the result folder"),
           Parameter::number("threshold", 0.9, 0, 1, "The rate to which episodes are counted")}};
}

Json learning_schema() {
  using namespace schema;
  const Json agent = entry(agents(), "agent");
  Json seeds = swept(seed);
  seeds["anyOf"].front() = value(seed_count);
  const auto given = [](const char* name) { return Json{{"required", Json::array({name})}}; };
  return {{"properties",
           {{"game", one_or_more(entry(games(), "game"))},
            {"frameworks", key("Files, or generated batches, to train on", TopicSet::schema())},
            {"test_frameworks", key("To evaluate on, after training on all", TopicSet::schema())},
            {"suite", key("Sets both kinds of framework", one_or_more(entry(suites(), "suite")))},
            {"learners", one_or_more(agent)},
            {"states", key("Set in each learner that has a state",
                           one_or_more({{"enum", state_encodings().names()}}))},
            {"opponents", one_or_more(any_of({{"const", "self"}}, agent))},
            {"rewards", one_or_more(entry(rewards(), "reward"))},
            {"seeds", key("A list, a range, or N for 1 to N", std::move(seeds))}}},
          {"required", Json::array({"learners"})},
          {"oneOf", Json::array({given("frameworks"), given("suite")})},
          {"dependencies", {{"test_frameworks", Json::array({"frameworks"})}}}};
}

LearningPlan read_learning_plan(Variant& variant, const Spec& settings) {
  const Config& config = variant.config();
  LearningPlan plan{config.name(), settings, variant.spec("game", games())};
  read_topics(variant, plan);
  read_learners(variant, plan);
  read_opponents(variant, plan);
  read_rewards(variant, plan);
  plan.seeds = read_seeds(config.find("seeds"));
  check_run_count(config, 1.0 * plan.opponents.size() * plan.rewards.size() * plan.learners.size() *
                              plan.runs_per_curve());
  return plan;
}

}  // namespace arguarena
