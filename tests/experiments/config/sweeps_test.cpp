#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "experiments/config/values.hpp"
#include "experiments/results/crowding.hpp"
#include "tests/support/experiments.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using test::column_of;
using test::experiment_of;
using test::tables_of;
using test::with_frameworks;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> values(const std::string& json, bool whole = false) {
  const Input input = Input::from_text(json, "text");
  return values_of(JsonValue::parse(input),
                   (whole ? Parameter::whole : Parameter::number)("x", 0, whole ? 0 : -1, 1e9, ""));
}

std::string short_runs(const std::string& keys) {
  return with_frameworks(R"("seeds": 2, "checkpoints": 1, "evaluation_games": 20, )" + keys);
}

TEST(Ranges, ReachBothEndsWithoutRoundingErrors) {
  EXPECT_THAT(values(R"({"from": 0.1, "to": 0.3, "step": 0.1})"), ElementsAre("0.1", "0.2", "0.3"));
  EXPECT_THAT(values(R"({"from": -0.3, "to": 0.15, "step": 0.1})"),
              ElementsAre("-0.3", "-0.2", "-0.1", "0", "0.1"));
  EXPECT_THAT(values(R"({"from": 1, "to": 0, "count": 3})"), ElementsAre("1", "0.5", "0"));
  EXPECT_THAT(values(R"({"from": 0.001, "to": 1, "count": 4, "spacing": "log"})"),
              ElementsAre("0.001", "0.01", "0.1", "1"));
  EXPECT_THAT(values(R"({"from": 3, "to": 5})", true), ElementsAre("3", "4", "5"));
  EXPECT_THAT(values(R"({"from": 1, "to": 3, "count": 9})", true), ElementsAre("1", "2", "3"));
  EXPECT_THAT(values(R"({"from": 1e4, "to": 1e8, "count": 3, "spacing": "log"})", true),
              ElementsAre("10000", "1000000", "100000000"));
}

TEST(Sweeps, FaultsNameTheLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("learners": "q", "episodes": [])", "'episodes' must not be empty"},
      {R"("learners": "q", "episodes": [5, 5])", "'5' is listed twice"},
      {R"("learners": "q", "episodes": [5, 0])", "episodes must be a whole number from 1"},
      {R"("learners": "q", "episodes": {"from": 1, "to": 2, "step": 0.5})",
       "episodes must be a whole"},
      {R"("learners": "q", "episodes": {"from": 1, "to": 1e12})",
       "this range has 1000000000000 values"},
      {R"("learners": "q", "episodes": {"from": 1, "to": 1001})", "this sweep makes 1001 variants"},
      {R"("learners": "q", "knowledge": {"from": 0, "to": 1})",
       "a range needs 'step' or else 'count'"},
      {R"("learners": "q", "knowledge": {"from": 0, "to": 1, "step": 0})",
       "a range's step must be above 0"},
      {R"("learners": "q", "knowledge": {"from": 0, "to": 1, "count": 3, "spacing": "log"})",
       "a log range's ends"},
      {R"("learners": "q", "spacing": {"from": 0, "to": 1})", "spacing is no number"},
      {R"("learners": {"name": "q", "alpha": [0.5, 2]})", "alpha must be a number from 0 to 1"},
      {R"("learners": {"name": "q", "alfa": 0.5})", "unknown key 'alfa'; choose from: "},
      {R"("learners": {"name": "q", "state": "last"}, "states": "full")",
       "'states' sets the state already"},
      {R"("learners": {"name": "policy"})", "policy needs a file's path"},
      {R"("learners": ["q", {"name": "q", "alpha": [0.1, 0.5]}])", "'q' is listed twice"},
      {R"("learners": {"name": "exec", "command": ["q_learner.py"]})",
       "this would run the program"},
      {R"("learners": "q", "test_frameworks": {"generate": "random", "arguments": 5e7})",
       "the generated frameworks together pass"},
      {R"("learners": "q", "test_frameworks": {"generate": "random", "arguments": 1e5, "degree": 1e4})",
       "the generated frameworks together pass"},
      {R"("learners": "q", "game": ["grounded", "grounded"])", "'grounded' is listed twice"},
      {R"("learners": {"name": "q", "alpha": {"from": 0, "to": 1, "count": 1000},)"
       R"( "gamma": {"from": 0, "to": 1, "step": 0.001}})",
       "this range has 1001 values"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(test::input_error_of([&] { experiment_of(with_frameworks("\n" + fault.first)); }),
                HasSubstr("text:2: " + fault.second));
  }
  EXPECT_THAT(
      test::input_error_of([&] {
        experiment_of(with_frameworks(R"("learners": "q", "seeds": 3e6, "knowledge": [0, 1])"));
      }),
      HasSubstr("the limit is 10000000"));
}

TEST(Sweeps, GiveTheRowsOfTheExperimentsThatTheyStandFor) {
  const ResultTable swept =
      tables_of(*experiment_of(short_runs(R"("learners": {"name": "q", "alpha": [0.1, 0.5]},
          "episodes": [30, 60], "game": ["argumento", "grounded"])")))
          .at("summary.csv");
  EXPECT_THAT(column_of(swept, "sweep_episodes"),
              ElementsAre("30", "30", "30", "30", "60", "60", "60", "60"));
  for (std::size_t row = 0; row < 8; ++row) {
    const std::string learner = column_of(swept, "learner")[row];
    EXPECT_EQ(learner, "q:alpha=" + column_of(swept, "learner_alpha")[row]);
    const ResultTable alone =
        tables_of(*experiment_of(short_runs(R"("learners": ")" + learner + '"'),
                                 {{"episodes=" + column_of(swept, "sweep_episodes")[row],
                                   "game=" + column_of(swept, "sweep_game")[row]}}))
            .at("summary.csv");
    for (const char* name : {"episodes", "win_rate", "win_rate_low", "mean_reward", "score_iqm"})
      EXPECT_EQ(column_of(alone, name).at(0), column_of(swept, name)[row]) << name;
  }
}

TEST(Sweeps, OfEveryKindRepeatFromTheirResolvedConfigs) {
  const std::vector<std::pair<std::string, std::size_t>> cases{
      {short_runs(
           R"("learners": [{"name": "q", "epsilon": {"from": 0, "to": 0.1, "count": 3}}, "random"],
          "states": ["last", "full"], "episodes": 20, "knowledge": [0.5, 1],
          "opponents": ["self", {"name": "mcts", "simulations": [1, 3]}],
          "rewards": {"name": "outcome", "loss": [-1, 0]})"),
       7 * 2 * 3 * 2 * 4},
      {R"({"frameworks": [{"generate": {"name": "small-world", "rewire": [0.1, 0.5]}, "arguments": [8, 10]},
          {"generate": "random", "arguments": [8, 10], "degree": [1, 2]}],
          "learners": "q", "episodes": 20, "checkpoints": 1, "seeds": {"from": 7, "to": 8}})",
       8 * 2 * 2},
      {R"({"suite": ["small-v1", "dense-v1"], "learners": "random", "episodes": 1, "checkpoints": 1,
          "knowledge": 0.9, "seeds": 1})",
       2},
      {R"({"game": {"name": "debate", "moves": [10, 40]}, "frameworks": "debates/homework.kb",
          "learners": "q", "episodes": 10, "checkpoints": 1, "seeds": 1, "evaluation_games": 2})",
       2},
      {with_frameworks(R"("kind": "tournament", "games": [2, 3], "seed": [1, 2],
          "agents": ["random", {"name": "mcts", "simulations": [1, 5]}])"),
       4 * 2 * 6},
      {R"({"kind": "induction", "folds": [0, 2], "split": {"name": "skewed", "skew": [0.5, 0.8]},
          "learners": {"name": "tree", "prune": [false, true]}, "methods": "union"})",
       3 * 2 * 2}};
  for (const auto& [config, runs] : cases) {
    const auto experiment = experiment_of(config);
    EXPECT_EQ(experiment->run_count(), runs) << config;
    const auto again = experiment_of(json_text(experiment->resolved()));
    EXPECT_EQ(again->resolved(), experiment->resolved());
    EXPECT_EQ(again->inputs(), experiment->inputs());
    EXPECT_EQ(tables_of(*again), tables_of(*experiment)) << config;
  }
}

TEST(Sweeps, NumberRunsThroughoutAndNameTheirLines) {
  const auto experiment =
      experiment_of(short_runs(R"("learners": "q", "episodes": [10, 20], "name": "Two")"));
  EXPECT_EQ(column_of(tables_of(*experiment).at("curves.csv"), "run").back(), "7");
  const Figure figure = experiment->figure(test::records_of(*experiment));
  ASSERT_EQ(figure.panels.size(), 2);
  EXPECT_EQ(figure.panels[0].series.at(1).name, "q, episodes=20");
  EXPECT_THAT(figure.panels[0].series.at(1).x, ElementsAre(0, 20));
  EXPECT_EQ(
      figure.caption,
      "Greedy play of argumento on 2 frameworks. Bands: 95% intervals of the mean over 2 seeds.");
}

TEST(Sweeps, OfManyLearnersDrawTheBestAndCompareWithIt) {
  const auto experiment = experiment_of(short_runs(
      R"("learners": {"name": "q", "alpha": {"from": 0, "to": 1, "count": 30}}, "episodes": 100)"));
  const Results results = experiment->results(test::records_of(*experiment), {});
  EXPECT_EQ(results.figure.panels[0].series.size(), most_lines);
  EXPECT_THAT(results.figure.caption, HasSubstr("Only the 24 lines that end highest"));
  EXPECT_EQ(std::ranges::count(results.figure.panels[0].series, "q:alpha=0", &Series::name), 0);
  EXPECT_EQ(results.files.front().table().size(), 1 + 30);
  EXPECT_EQ(results.files.back().table().size(), 1 + 2 * 29);
}

TEST(Overrides, ReachKeysAndParameters) {
  const std::string config = with_frameworks(R"("learners": ["q:alpha=0.3", "random"])");
  const Json resolved =
      experiment_of(config, {{"episodes=5", "Episodes = 7", "learners.alpha=[0.1,0.2]",
                              "frameworks.arguments=9", "rewards.win=2", "opponents=[self,random]",
                              "name=[draft]"}})
          ->resolved();
  EXPECT_EQ(resolved["episodes"], 7);
  EXPECT_EQ(resolved["name"], "[draft]");
  EXPECT_EQ(resolved["learners"][0]["alpha"], Json::array({0.1, 0.2}));
  EXPECT_EQ(resolved["learners"][1], "random");
  EXPECT_EQ(resolved["frameworks"][0]["arguments"], 9);
  EXPECT_THAT(resolved["rewards"][0].get<std::string>(), HasSubstr("win=2,"));
  EXPECT_EQ(resolved["opponents"], Json::array({"self", "random"}));
  const std::vector<std::pair<std::string, std::string>> faults{
      {"learners.alfa=1", "unknown parameter of learners 'alfa'; choose from: alpha, "},
      {"learner.alpha=1", "unknown key 'learner'"},
      {"episodes.x=1", "nothing in 'episodes' has parameters"},
      {"learners.alpha=7", "alpha must be a number from 0 to 1"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(test::input_error_of([&] { experiment_of(config, {{fault.first}}); }),
                HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace arguarena
