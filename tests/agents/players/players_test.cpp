#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "agents/agents.hpp"
#include "agents/examiner.hpp"
#include "agents/learning/policy.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/match.hpp"
#include "core/framework/generators.hpp"
#include "games/games.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

const Spec& argumento() {
  static const Spec spec = games().parse("argumento");
  return spec;
}

std::unique_ptr<Agent> agent_of(const std::string& text) {
  return make_agent(agents().parse(text), argumento(), 1);
}

/// Replays a finished game, and checks each move and that undoing restores each position.
void expect_sound(const Match& match) {
  const auto game = match.game().clone();
  std::vector<std::uint64_t> positions;
  MoveList moves;
  game->start(match.transcript().front().move);
  for (const Utterance& said : match.transcript() | std::views::drop(1)) {
    game->list_moves(moves);
    ASSERT_EQ(std::ranges::count(moves, said.move), 1);
    ASSERT_EQ(game->player(), said.player);
    ASSERT_LE(said.replies_to, positions.size());
    ASSERT_FALSE(game->describe(said.move).sentence.empty());
    positions.push_back(game->position());
    game->play(said.move);
  }
  game->list_moves(moves);
  ASSERT_TRUE(moves.empty());
  ASSERT_EQ(game->winner(), match.winner());
  for (; !positions.empty(); positions.pop_back()) {
    game->undo();
    ASSERT_EQ(game->position(), positions.back());
  }
}

void play_randomly(const Spec& game, const Topic& topic, const Entry& entry, double knowledge) {
  const test::TemporaryFolder folder;
  Spec spec(entry);
  if (entry.name == "exec")
    spec.set("command", test::source_path("experiments/examples/q_learner.py").string());
  if (entry.name == "policy") {
    const Spec q = agents().parse("q");
    save_policy(*make_ready_agent(q, game, {topic}, 20, 1).agent, q, game, {topic},
                folder / "p.json");
    spec.set("file", folder / "p.json");
  }
  const auto agent = make_ready_agent(spec, game, {topic}, 20, 1).agent;
  const auto rival = agent_of("random");
  Match match(make_game(game, topic), agent.get(), rival.get(), {.knowledge = knowledge});
  for (int played = 0; played < 6; ++played) {
    match.start(std::nullopt, static_cast<Player>(played % 2));
    for (match.play_on(); !match.over(); match.play_on()) match.play(match.moves()[0]);
    ASSERT_EQ(match.forfeit(), std::nullopt);
    ASSERT_FALSE(match.verdict().empty());
    if (knowledge == 1) expect_sound(match);
  }
}

TEST(EveryGameAndAgent, PlaysLegallyToTheEnd) {
  Random random;
  for (const Entry& game_entry : games().entries()) {
    const Spec game(game_entry);
    const bool on_framework = games()[game].on_framework;
    for (const Entry& entry : agents().entries()) {
      if (!can_play(Spec(entry), game)) continue;
      SCOPED_TRACE(game.name() + ", " + entry.name);
      for (int trial = 0; trial < (on_framework && entry.name != "exec" ? 30 : 2); ++trial) {
        const Topic topic =
            on_framework
                ? Topic("test", Framework(test::random_graph(random, 8)))
                : load_topic(game, test::source_path("experiments/examples/debates/homework.kb"));
        play_randomly(game, topic, entry, trial % 3 == 1 ? 0.6 : 1);
      }
    }
  }
}

TEST(Baselines, ChooseByUtilityWithTiesAtRandom) {
  // Of a's attackers, b and e cannot be answered, c is answered by one of two, and d always.
  const Topic topic(
      "test", test::framework_of("a\nb\nc\nd\ne\nx\ny\n#\nb a\nc a\nd a\ne a\nx c\ny c\nx y\nx d"));
  const auto replies = [&](const char* name) {
    const auto agent = agent_of(name);
    Match match(make_game(argumento(), topic), nullptr, agent.get());
    std::set<std::string> seen;
    for (int game = 0; game < 60; ++game) {
      match.start(0);
      match.step();
      seen.insert(match.game().describe(match.transcript()[1].move).subject);
    }
    return seen;
  };
  EXPECT_THAT(replies("max-utility"), testing::ElementsAre("b", "e"));
  EXPECT_THAT(replies("optimal"), testing::ElementsAre("b", "e"));
  EXPECT_THAT(replies("min-utility"), testing::ElementsAre("d"));
  EXPECT_THAT(replies("random"), testing::SizeIs(4));
}

TEST(Baselines, PastTheBudgetUtilityEstimatesAndOptimalRefuses) {
  const Topic topic("large", generate(families().parse("random"), {300, 6}, 1));
  const auto utility = agent_of("max-utility:budget=1");
  const auto optimal = agent_of("optimal:budget=1");
  Match match(make_game(argumento(), topic), utility.get(), optimal.get());
  match.start(0, Player::opp);
  match.step();
  EXPECT_THAT(utility->caveat().value_or(""), HasSubstr("estimated"));
  EXPECT_THAT([&] { match.step(); }, testing::ThrowsMessage<BudgetExceeded>(HasSubstr("'mcts'")));
  EXPECT_EQ(match.game().history().size(), 2);
}

TEST(Examiner, ExactScoresAgreeWithPlayedGames) {
  const auto optimal = agent_of("optimal");
  for (const std::uint64_t seed : {1, 2, 3}) {
    const auto game =
        make_game(argumento(), Topic("test", generate(families().parse("random"), {14, 3}, seed)));
    const std::vector<ExamQuestion> questions = set_exam(*game, {});
    Examiner examiner(game->clone(), questions);
    EXPECT_EQ(examiner.score(*optimal, 1, {})->value, 1);
    EXPECT_EQ(examiner.exploitability(*optimal, {}), 0);
    for (const char* name : {"random", "max-utility"}) {
      const auto agent = agent_of(name);
      Match match(game->clone(), agent.get(), optimal.get());
      constexpr int games_played = 5000;
      double wins = 0;
      for (int played = 0; played < games_played; ++played) {
        const ExamQuestion question = questions[played % questions.size()];
        match.start(question.opening, question.seat);
        match.play_on();
        wins += points_for(question.seat, match.winner());
      }
      const Score score = examiner.score(*agent, 1, {}).value();
      EXPECT_TRUE(score.exact);
      EXPECT_NEAR(score.value, wins / games_played, 0.025) << name;
      EXPECT_GE(examiner.exploitability(*agent, {}).value(), 1 - score.value - 1e-9);
    }
  }
}

TEST(Match, TakesBackToThePersonsTurnAndExplainsIllegalMoves) {
  const Topic topic("test", test::framework_of("a\nb\nc\nd\n#\nb a\nc b\nd c\na b"));
  const auto agent = agent_of("random");
  Match match(make_game(argumento(), topic), agent.get(), nullptr);
  match.start(0);
  EXPECT_FALSE(match.take_back());
  EXPECT_EQ(test::input_error_of([&] { match.play(2); }), "'c' does not attack 'a'.");
  match.play(1);
  EXPECT_EQ(test::input_error_of([&] { match.play(0); }), "'a' has been used already.");
  match.step();
  EXPECT_THAT(match.hint().values, testing::ElementsAre(1));
  EXPECT_TRUE(match.take_back());
  EXPECT_EQ(match.transcript().size(), 1);
  EXPECT_TRUE(match.awaits_person());
}

TEST(PrivateKnowledge, LimitsMovesAndGrowsByWhatTheOtherPlays) {
  // Every argument attacks every other, so the legal moves show what the mover knows.
  const Topic topic("test", generate(families().parse("random"), {20, 19}, 1));
  Match match(make_game(argumento(), topic), nullptr, nullptr, {.knowledge = 0.25});
  const auto opp_knows = [&] {
    std::set<Move> known(match.moves().begin(), match.moves().end());
    known.insert(match.transcript().front().move);
    return known;
  };
  match.start(0);
  std::set<Move> expected = opp_knows();
  EXPECT_THAT(expected.size(), testing::AnyOf(5, 6));
  const std::size_t at_first = expected.size();
  while (!match.over()) match.play(*std::ranges::max_element(match.moves()));
  for (const Utterance& said : match.transcript()) expected.insert(said.move);
  match.start(0);
  EXPECT_EQ(opp_knows(), expected);
  EXPECT_GT(expected.size(), at_first);
}

}  // namespace
}  // namespace arguarena
