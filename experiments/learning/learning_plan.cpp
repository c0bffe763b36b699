#include "experiments/learning/learning_plan.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "agents/learning/state_encoding.hpp"
#include "agents/learning/warm_up.hpp"
#include "core/support/text.hpp"
#include "experiments/suites.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

constexpr std::uint64_t most_runs = 10'000'000;

void read_topics(const Config& config, LearningPlan& plan) {
  if (const JsonValue* suite = config.find("suite")) {
    for (const char* key : {"frameworks", "test_frameworks"}) {
      if (const JsonValue* value = config.find(key))
        value->fail("a suite brings its own frameworks");
    }
    if (!games()[plan.game].on_framework)
      suite->fail("a suite holds frameworks, not knowledge bases");
    const Suite chosen = suite->blame([&] { return suites()[suite->string()]; });
    plan.frameworks = TopicSet(chosen.training);
    plan.test_frameworks = TopicSet(chosen.test);
  } else {
    config.at("frameworks");
    plan.frameworks = TopicSet(config, "frameworks", plan.game);
    plan.test_frameworks = TopicSet(config, "test_frameworks", plan.game);
  }
  plan.pooled = !plan.test_frameworks.empty();
}

/// Two entries of one label would share a line in the figure.
template <class Items, class Label>
void refuse_repeat(const Items& items, Label label, const JsonValue& last) {
  if (std::ranges::count(items, label(items.back()), label) > 1) {
    last.fail(quote(fmt::format("{}", label(items.back()))) + " is listed twice");
  }
}

Contender read_fitting(const Config& config, const JsonValue& value, const LearningPlan& plan,
                       const std::string& state = {}) {
  Contender contender = read_contender(config, value, plan.game, state);
  value.blame([&] {
    check_fits(contender, plan.game, plan.frameworks.topics());
    check_fits(contender, plan.game, plan.test_frameworks.topics());
  });
  return contender;
}

/// Where states are compared, the label of the default state names it too.
void name_default_states(std::vector<Contender>& learners) {
  const auto names_state = [](const Contender& learner) {
    return learner.label.starts_with(learner.spec.name() + ":state=");
  };
  if (std::ranges::none_of(learners, names_state)) return;
  for (Contender& learner : learners) {
    if (!has_state(learner.spec) || names_state(learner)) continue;
    const std::string others = learner.label.substr(learner.spec.name().size());
    learner.label = learner.spec.name() + ":state=" + learner.spec.text("state") +
                    (others.empty() ? "" : "," + others.substr(1));
  }
}

void read_learners(const Config& config, LearningPlan& plan) {
  std::vector<std::string> states;
  for (const JsonValue* state : config.list("states"))
    states.push_back(config.spec(*state, state_encodings()).name());
  if (states.empty()) states.emplace_back();
  for (const JsonValue* value : config.list("learners")) {
    for (const std::string& state : states) {
      plan.learners.push_back(read_fitting(config, *value, plan, state));
      refuse_repeat(plan.learners, [](const Contender& learner) { return learner.label; }, *value);
      if (!has_state(plan.learners.back().spec)) break;
    }
  }
  name_default_states(plan.learners);
}

void read_opponents(const Config& config, LearningPlan& plan) {
  for (const JsonValue* value : config.list("opponents")) {
    const bool self = equal_ignoring_case(trim(value->string()), "self");
    plan.opponents.push_back(self ? std::nullopt
                                  : std::optional(read_fitting(config, *value, plan)));
    refuse_repeat(
        plan.opponents, [](const auto& opponent) { return opponent ? opponent->label : "self"; },
        *value);
  }
  if (plan.opponents.empty()) plan.opponents.emplace_back();
}

/// A number N stands for the seeds from 1 to N.
std::vector<std::uint64_t> read_seeds(const JsonValue* value) {
  std::vector<std::uint64_t> seeds;
  if (value == nullptr || value->kind() != JsonValue::Kind::array) {
    seeds.resize(value == nullptr ? 5 : value->whole(1, most_runs));
    std::iota(seeds.begin(), seeds.end(), 1);
    return seeds;
  }
  std::set<std::uint64_t> seen;
  for (const JsonValue& seed : value->elements()) {
    if (!seen.insert(seeds.emplace_back(seed.whole())).second)
      seed.fail("this seed is listed twice");
  }
  if (seeds.empty()) value->fail("'seeds' must not be empty");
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
           Parameter::flag("save_policies", false, "Keep each run's policy in the result folder")}};
}

LearningPlan read_learning_plan(const Config& config) {
  const Spec settings = config.settings(experiment_kinds().find("learning"),
                                        {"game", "frameworks", "test_frameworks", "suite",
                                         "learners", "states", "opponents", "rewards", "seeds"});
  LearningPlan plan{config.name(), settings, config.spec_or_default("game", games())};
  read_topics(config, plan);
  const JsonValue& learners = config.at("learners");
  read_learners(config, plan);
  read_opponents(config, plan);
  for (const JsonValue* reward : config.list("rewards")) {
    plan.rewards.push_back(config.spec(*reward, arguarena::rewards()));
    refuse_repeat(plan.rewards, [](const Spec& spec) { return spec.short_form(); }, *reward);
  }
  if (plan.rewards.empty()) plan.rewards.emplace_back(arguarena::rewards().entries().front());
  plan.seeds = read_seeds(config.find("seeds"));
  if (plan.run_count() > most_runs) {
    learners.fail(
        fmt::format("this makes {} runs, and the limit is {}", plan.run_count(), most_runs));
  }
  return plan;
}

}  // namespace arguarena
