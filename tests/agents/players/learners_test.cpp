#include <gmock/gmock.h>

#include "agents/agents.hpp"
#include "agents/examiner.hpp"
#include "agents/learning/policy.hpp"
#include "agents/learning/schedule.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/match.hpp"
#include "core/framework/generators.hpp"
#include "games/games.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

Spec argumento() {
  return games().parse("argumento");
}

std::vector<Topic> family(std::uint64_t first_seed, std::uint64_t count) {
  std::vector<Topic> topics;
  for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
    topics.emplace_back("random", generate(families().parse("random"), {20, 2.5}, seed));
  }
  return topics;
}

std::unique_ptr<Agent> trained(const std::string& agent, const std::vector<Topic>& topics,
                               std::uint64_t episodes) {
  return make_ready_agent(agents().parse(agent), argumento(), topics, episodes, 1).agent;
}

std::optional<Score> score_of(Agent& agent, const Topic& topic) {
  const auto game = make_game(argumento(), topic);
  return Examiner(game->clone(), set_exam(*game, {})).score(agent, 1, {});
}

/// Over the frameworks that have a score. `agent_for` gives the agent for each.
template <class AgentFor>
double mean_score(const std::vector<Topic>& topics, AgentFor agent_for) {
  double sum = 0;
  double count = 0;
  for (const Topic& topic : topics) {
    const auto score = score_of(*agent_for(topic), topic);
    sum += score ? score->value : 0;
    count += score ? 1 : 0;
  }
  return sum / count;
}

/// Opening 0 wins by force, but only by choosing differently after one argument in two lines.
Topic fixture() {
  return {"fixture",
          test::framework_of(
              "0\n1\n2\n3\n4\n5\n#\n2 0\n4 0\n5 1\n1 2\n4 2\n5 2\n2 3\n3 4\n0 5\n3 5\n4 5")};
}

TEST(Q, ReachesNinetyNinePercentInFiveThousandEpisodes) {
  EXPECT_GE(
      mean_score(family(500, 80), [](const Topic& topic) { return trained("q", {topic}, 5000); }),
      0.99);
}

TEST(Q, OnlyAStateWithHistoryMastersTheFixture) {
  const auto opening_score = [](const char* agent) {
    const auto learner = trained(agent, {fixture()}, 20'000);
    return Examiner(make_game(argumento(), fixture()), {{0, Player::pro}})
        .score(*learner, 1, {})
        ->value;
  };
  EXPECT_EQ(opening_score("q:state=full"), 1);
  EXPECT_EQ(opening_score("q:state=full,update=one-step"), 1);
  EXPECT_LT(opening_score("q:state=last"), 1);
}

TEST(Q, OneStepValuesConvergeToDiscountedRewards) {
  // After a, the move b wins at its second turn, and x loses at once.
  const Topic topic("test", test::framework_of("a\nb\nc\nd\nx\ny\n#\nb a\nx a\nc b\nd c\ny x"));
  const auto agent = trained("q:update=one-step,gamma=0.5,epsilon=1", {topic}, 3000);
  Match match(make_game(argumento(), topic), nullptr, nullptr);
  match.start(0);
  EXPECT_THAT(match.advice(*agent).values,
              testing::Pointwise(testing::DoubleNear(1e-5), {0.5 * 1.2, -1.0}));
}

TEST(Q, SchedulesFallAsStated) {
  EXPECT_FLOAT_EQ(Schedule(agents().parse("q:alpha=0.8,alpha-decay=0.75"), "alpha").at(0.5), 0.5);
  EXPECT_FLOAT_EQ(
      Schedule(agents().parse("q:alpha=0.8,alpha-decay=0.75,schedule=exponential"), "alpha")
          .at(0.5),
      0.4);
}

TEST(Q, LearnsTheProofGames) {
  for (const char* name : {"grounded", "preferred", "discussion"}) {
    const Spec game = games().parse(name);
    const auto score = [&](std::uint64_t episodes) {
      double sum = 0;
      double count = 0;
      for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const Topic topic("test", generate(families().parse("random"), {9, 1.8}, seed));
        const auto rules = make_game(game, topic);
        const auto agent = make_ready_agent(agents().parse("q"), game, {topic}, episodes, 1).agent;
        const auto found = Examiner(rules->clone(), set_exam(*rules, {})).score(*agent, 1, {});
        sum += found ? found->value : 0;
        count += found ? 1 : 0;
      }
      return sum / count;
    };
    EXPECT_LT(score(0), 0.8) << name;
    EXPECT_GT(score(10'000), 0.97) << name;
  }
}

TEST(Linear, ScoresNinetyPercentOnUnseenFrameworks) {
  const auto agent = trained("linear", family(1, 30), 5000);
  EXPECT_GE(mean_score(family(700, 100), [&](const Topic&) { return agent.get(); }), 0.9);
}

TEST(Mcts, ScoresNinetySevenPercent) {
  const auto agent = trained("mcts", {}, 0);
  EXPECT_GE(mean_score(family(900, 12), [&](const Topic&) { return agent.get(); }), 0.97);
}

/// The games won from a lost seat, once 200 games against the rival are over.
int lost_positions_won(const char* name, const char* rival_name) {
  int wins = 0;
  for (const Topic& topic : family(40, 12)) {
    const auto agent = trained(name, {topic}, 0);
    const auto rival = trained(rival_name, {topic}, 0);
    const auto game = make_game(argumento(), topic);
    Match match(game->clone(), agent.get(), rival.get());
    for (int played = 0; played < 200; ++played) {
      match.start(std::nullopt, static_cast<Player>(played % 2));
      match.play_on();
    }
    for (const ExamQuestion question : set_exam(*game, {})) {
      for (int played = 0; played < 10; ++played) {
        match.start(question.opening, other(question.seat));
        match.play_on();
        wins += match.winner() == question.seat ? 0 : 1;
      }
    }
  }
  return wins;
}

TEST(Modeller, WinsMoreLostPositionsThanOptimal) {
  for (const char* rival : {"max-utility", "min-utility"}) {
    EXPECT_GT(lost_positions_won("modeller", rival), lost_positions_won("optimal", rival)) << rival;
  }
}

TEST(Policy, PlaysAsTheLearnerDid) {
  const test::TemporaryFolder folder;
  const std::vector<Topic> topics = family(1, 2);
  for (const char* name :
       {"q", "q:state=last", "q:state=pair,update=one-step", "q:state=level", "linear"}) {
    const auto learner = trained(name, topics, 300);
    save_policy(*learner, agents().parse(name), argumento(), topics, folder / "p.json.gz");
    const auto saved = trained("policy:file=" + folder / "p.json.gz", topics, 0);
    for (const Topic& topic : topics)
      EXPECT_EQ(score_of(*saved, topic)->value, score_of(*learner, topic)->value) << name;
  }
}

TEST(Policy, ATableRefusesAnotherFrameworkOrGame) {
  const test::TemporaryFolder folder;
  save_policy(*trained("q", {fixture()}, 50), agents().parse("q"), argumento(), {fixture()},
              folder / "p.json");
  const auto saved = trained("policy:file=" + folder / "p.json", {}, 0);
  const auto error = [&](const char* game, const Topic& topic) {
    return test::input_error_of(
        [&] { Match(make_game(games().parse(game), topic), saved.get(), nullptr).start(); });
  };
  EXPECT_EQ(error("argumento", fixture()), "no error");
  EXPECT_THAT(error("argumento", family(1, 1).front()), HasSubstr("was learnt on 'fixture'"));
  EXPECT_THAT(error("grounded", fixture()), HasSubstr("plays argumento, not grounded"));
}

TEST(Policy, NeverStartsAProgram) {
  const test::TemporaryFolder folder;
  const std::string file = folder.write(
      "p.json", R"({"agent": "exec:command=true", "game": "argumento", "values": []})");
  EXPECT_THAT(test::input_error_of([&] { trained("policy:file=" + file, {}, 0); }),
              HasSubstr("cannot hold the agent 'exec'"));
}

}  // namespace
}  // namespace arguarena
