#include "tests/support/experiments.hpp"

#include <cmath>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "experiments/learning/learning_experiment.hpp"
#include "experiments/suites.hpp"
#include "experiments/tournament/ratings.hpp"
#include "experiments/tournament/tournament.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using test::experiment_of;
using test::records_of;
using test::tables_of;
using test::with_frameworks;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Learning, CrossesEveryListAndRepeatsFromItsResolvedConfig) {
  const auto experiment = experiment_of(with_frameworks(R"(
      "learners": ["q:alpha=0.2", "random"], "states": ["last", "full"], "opponents": ["self", "max-utility"],
      "rewards": ["outcome", "grounded"], "seeds": [4, 9], "episodes": 100, "checkpoints": 4)"));
  ASSERT_EQ(experiment->run_count(), 2 * 3 * 2 * 2 * 2);
  const ResultTable curves = tables_of(*experiment, 1).at("curves.csv");
  ASSERT_EQ(curves.size(), 1 + 5 * experiment->run_count());
  EXPECT_THAT(std::vector(curves[5].begin(), curves[5].begin() + 8),
              ElementsAre("0", "random-n12-s1", "q:state=last,alpha=0.2", "last", "self", "outcome",
                          "4", "100"));
  EXPECT_EQ(tables_of(*experiment, 3).at("curves.csv"), curves);

  const auto again = experiment_of(json_text(experiment->resolved()));
  EXPECT_EQ(again->resolved(), experiment->resolved());
  EXPECT_EQ(tables_of(*again).at("curves.csv"), curves);
}

TEST(Learning, EvaluatingDoesNotChangeWhatIsLearnt) {
  const auto last_row = [](const std::string& checkpoints) {
    const auto experiment =
        experiment_of(with_frameworks(R"("learners": "q", "opponents": "random", "seeds": 1,
        "episodes": 200, "checkpoints": )" +
                                      checkpoints));
    const Checkpoint point = checkpoint_of(records_of(*experiment)[0].rows.back());
    return std::tuple(point.moves, point.win_rate, point.score);
  };
  EXPECT_EQ(last_row("1"), last_row("10"));
}

TEST(Learning, ConfigFaultsNameTheLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("learners": "q", "episode": 5)", "unknown key 'episode'; choose from: "},
      {R"("learners": "q", "episodes": 0)", "episodes must be a whole number from 1"},
      {R"("learners": ["q:alpha=2"])", "alpha must be a number from 0 to 1"},
      {R"("learners": ["qq"])", "unknown agent 'qq'; choose from: "},
      {R"("learners": ["q", "q"])", "'q' is listed twice"},
      {R"("learners": [])", "'learners' must not be empty"},
      {R"("learners": "human")", "a person can take part only"},
      {R"("learners": "heuristic")", "heuristic cannot play argumento"},
      {R"("learners": "q", "states": ["lst"])", "unknown state 'lst'"},
      {R"("learners": "q", "test_frameworks": "absent.apx")", "there is no file"},
      {R"("learners": "q", "suite": "small-v1", "version": 2)", "format version 2 needs a newer"},
      {R"("learners": "exec:command=q_learner.py")", "this would run the program 'q_learner.py'"},
      {R"("kind": "tournament", "agents": ["q"])", "a tournament needs at least two"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(test::input_error_of([&] { experiment_of(with_frameworks("\n" + fault.first)); }),
                HasSubstr("text:2: " + fault.second));
  }
}

TEST(Learning, QBeatsRandomInDebatesAndGainsOnTheHeuristic) {
  const auto experiment =
      experiment_of(R"({"game": "debate", "frameworks": "debates/homework.kb", "learners": "q",
      "opponents": ["random", "heuristic"], "seeds": 1, "episodes": 20000, "checkpoints": 1})");
  const Records records = records_of(*experiment);
  EXPECT_GT(checkpoint_of(records[0].rows.back()).win_rate, 0.75);
  EXPECT_GT(checkpoint_of(records[1].rows.back()).win_rate,
            checkpoint_of(records[1].rows.front()).win_rate + 0.2);
  EXPECT_THAT(experiment->results(records, {}).files.at(1).header,
              testing::IsSupersetOf({"moves", "contradictions", "focus_changes"}));
}

TEST(Learning, AnOutsideProgramLearnsAndItsScoreIsMarkedAsSampled) {
  const auto experiment =
      experiment_of(with_frameworks(R"("learners": "exec:command=q_learner.py", "seeds": 1,
      "episodes": 1500, "checkpoints": 1)"),
                    {.allow_exec = true});
  const Record record = experiment->run(0, {});
  EXPECT_GT(checkpoint_of(record.rows.back()).score,
            checkpoint_of(record.rows.front()).score + 0.3);
  EXPECT_EQ(checkpoint_of(record.rows.back()).score_exact, 0);
}

TEST(Runner, StopsWhenAsked) {
  const auto experiment = experiment_of(with_frameworks(R"("learners": "q", "episodes": 1e14)"));
  const std::stop_source stop;
  Runner runner(*experiment);
  EXPECT_THROW(runner.execute({}, {stop.get_token(), [&](double) { stop.request_stop(); }}),
               Cancelled);
}

TEST(Ratings, RecoverTheStrengthsBehindThePoints) {
  const std::array truth{-150.0, 30.0, 120.0};
  PointTable points(3, std::vector<double>(3));
  for (std::size_t agent = 0; agent < 3; ++agent) {
    for (std::size_t rival = 0; rival < 3; ++rival)
      points[agent][rival] = 1e7 / (1 + std::pow(10, (truth[rival] - truth[agent]) / 400));
  }
  EXPECT_THAT(elo_ratings(points), testing::Pointwise(testing::DoubleNear(0.01), truth));
}

TEST(Tournament, PairedOpeningsLeavePerfectPlayersLevel) {
  const auto experiment = experiment_of(with_frameworks(R"("kind": "tournament", "games": 30,
      "agents": ["optimal", "optimal", "min-utility"])"));
  const auto& tournament = dynamic_cast<const Tournament&>(*experiment);
  const Records records = records_of(tournament);
  const Standings standings = tournament.standings(records);
  for (const auto& pairing : standings.pairings) EXPECT_EQ(pairing.wins[0] + pairing.wins[1], 60);
  EXPECT_EQ(tournament.figure(records).heat_map->values[0][1], 50);
  EXPECT_EQ(standings.agents[0].exploitability, 0);
  EXPECT_GT(standings.agents[2].exploitability, 0.8);
  EXPECT_GT(standings.agents[0].rating.low, standings.agents[2].rating.high);
}

TEST(Tournament, IntervalsOfVeryManyGamesHaveTheBinomialWidth) {
  const auto experiment = experiment_of(
      with_frameworks(R"("kind": "tournament", "games": 10000, "agents": ["random", "random"])"));
  const auto& tournament = dynamic_cast<const Tournament&>(*experiment);
  const Estimate rating = tournament.standings(records_of(tournament)).agents[0].rating;
  // For 40,000 fair coins. Openings that decide the game alone narrow it.
  const double reach = 1.96 * 200 / std::log(10) * 2 / std::sqrt(40'000);
  EXPECT_LT(rating.high - rating.low, 2 * reach);
  EXPECT_GT(rating.high - rating.low, reach);
}

TEST(Suites, NeverChange) {
  std::vector<std::uint64_t> hashes;
  for (const char* name : {"small-v1", "medium-v1", "dense-v1"}) {
    std::uint64_t hash = 0;
    for (const Batch& batch : {suites()[name].training, suites()[name].test}) {
      const TopicSet set(batch);
      for (const Topic& topic : set.topics()) hash = mix(hash, topic.fingerprint);
    }
    hashes.push_back(hash);
  }
  EXPECT_THAT(hashes,
              ElementsAre(15782095832279210655U, 4300444996880876937U, 17284505366172293907U));
}

TEST(Examples, EveryConfigIsValid) {
  for (const auto& entry :
       std::filesystem::directory_iterator(test::source_path("experiments/examples"))) {
    if (entry.path().extension() != ".json") continue;
    EXPECT_GT(make_experiment(Config(entry.path(), {.allow_exec = true}))->run_count(), 0)
        << entry.path();
  }
}

}  // namespace
}  // namespace arguarena
