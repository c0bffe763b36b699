#include <algorithm>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "core/framework/generators.hpp"
#include "core/semantics/grounded.hpp"
#include "games/analysis/openings.hpp"
#include "games/analysis/prover.hpp"
#include "games/games.hpp"
#include "games/reward.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::unique_ptr<Game> game_on(const char* name, const Framework& framework) {
  return make_game(games().parse(name), Topic("test", framework));
}

/// Argumento from its definition alone: whether the last move wins by force, and its utility.
std::pair<bool, double> solve_argumento(const Graph& graph, Argument last, std::uint32_t used) {
  bool wins = true;
  double sum = 0;
  int replies = 0;
  for (const Argument reply : graph.arguments()) {
    if (!graph.attacks(reply, last) || (used >> reply & 1) != 0) continue;
    const auto [reply_wins, utility] = solve_argumento(graph, reply, used | 1U << reply);
    wins &= !reply_wins;
    sum += utility;
    ++replies;
  }
  return {wins, replies == 0 ? 1 : 1 - sum / replies};
}

/// Plain minimax over a game's legal moves, which asks neither the core nor Game::assess.
class Minimax {
 public:
  Player winner(Game& game) {
    MoveList moves;
    game.list_moves(moves);
    if (moves.empty()) return game.winner().value();
    if (const auto found = known_.find(game.position()); found != known_.end())
      return found->second;
    const Player mover = game.player();
    const bool wins = std::ranges::any_of(moves, [&](Move move) {
      const Rewind rewind(game);
      game.play(move);
      return winner(game) == mover;
    });
    return known_[game.position()] = wins ? mover : other(mover);
  }

 private:
  std::map<std::uint64_t, Player> known_;
};

/// The arguments of some admissible set, by trying every set.
std::uint32_t credulous_arguments(const Graph& graph) {
  const std::vector<Attack> attacks = graph.attack_list();
  std::uint32_t accepted = 0;
  for (std::uint32_t set = 0; set < 1U << graph.size(); ++set) {
    std::uint32_t attacked = 0;
    std::uint32_t attackers = 0;
    for (const auto [from, to] : attacks) {
      attacked |= (set >> from & 1) << to;
      attackers |= (set >> to & 1) << from;
    }
    if ((attacked & set) == 0 && (attackers & ~attacked) == 0) accepted |= set;
  }
  return accepted;
}

/// Plays the named arguments, and any admissions that fall due, and gives all moves in words.
std::vector<std::string> play_line(Game& game, const std::vector<std::string>& names) {
  game.start(game.opening_named(names.front()));
  MoveList moves;
  for (auto name = names.begin() + 1; game.list_moves(moves), !moves.empty();) {
    if (kind_of<int>(moves[0]) > 1) {
      game.play(moves[0]);
      continue;
    }
    if (name == names.end()) break;
    const auto* move = std::ranges::find(moves, game.opening_named(*name++), subject_of);
    if (move == moves.end()) return {"illegal"};
    game.play(*move);
  }
  std::vector<std::string> said;
  for (const Ply ply : game.history()) said.push_back(game.describe(ply.move).sentence);
  return said;
}

TEST(Argumento, WinnersAndUtilitiesEqualBruteForce) {
  Random random;
  for (int trial = 0; trial < 3000; ++trial) {
    const Graph graph = test::random_graph(random, 9);
    const auto game = game_on("argumento", Framework(graph));
    for (const auto& result : analyse_openings(*game, all_openings(*game), {}, {})) {
      const auto [wins, utility] = solve_argumento(graph, result.opening, 1U << result.opening);
      ASSERT_EQ(result.winner, wins ? Player::pro : Player::opp) << test::show(graph);
      ASSERT_NEAR(result.utility.value(), utility, 1e-12) << test::show(graph);
      ASSERT_TRUE(result.exact);
    }
  }
}

TEST(ProofGames, TheTheoremsHoldByTheRulesAlone) {
  Random random;
  for (int trial = 0; trial < 2500; ++trial) {
    const Graph graph = test::random_graph(random, 7);
    const Labelling labels = grounded_labelling(graph);
    const std::uint32_t credulous = credulous_arguments(graph);
    for (const std::string name : {"grounded", "discussion", "preferred"}) {
      const auto game = game_on(name.c_str(), Framework(graph));
      Minimax minimax;
      for (const Argument opening : graph.arguments()) {
        game->start(opening);
        const bool accepted =
            name == "preferred" ? (credulous >> opening & 1) != 0 : labels[opening] == Label::in;
        ASSERT_EQ(minimax.winner(*game) == Player::pro, accepted)
            << name << " " << opening << test::show(graph);
      }
    }
  }
}

TEST(Prover, EqualsMinimaxAllAlongRandomGames) {
  Random random;
  MoveList moves;
  for (int trial = 0; trial < 6000; ++trial) {
    const char* name = std::array{"argumento", "grounded", "preferred", "discussion"}[trial % 4];
    const Graph graph = test::random_graph(random, trial % 4 == 0 ? 14 : 8);
    const auto game = game_on(name, Framework(graph));
    Knowledge known(graph.size(), 0.8, random);
    if (trial % 3 == 0) game->limit_to(&known, &known);
    Prover prover;
    Minimax minimax;
    for (const Argument opening : known.subjects()) {
      game->start(opening);
      for (game->list_moves(moves); !moves.empty(); game->list_moves(moves)) {
        ASSERT_EQ(prover.winner(*game, 1 << 30, {}), minimax.winner(*game))
            << name << test::show(graph);
        game->play(random.pick(moves));
      }
    }
  }
}

TEST(Prover, FindsTheSameWinnersOnSmallAndOnPaddedFrameworks) {
  // Idle arguments in front take a framework into the second word of a set, and then past the size
  // that zones serve.
  Random random;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Graph graph =
        generate(families().parse("random"), {22, 2.5 + random.real() * 1.5}, seed).graph();
    std::vector<std::vector<Player>> winners;
    for (const Argument idle : {0, 50, 106, 107}) {
      std::vector<Attack> attacks{{idle, idle}};
      for (const auto [from, to] : graph.attack_list()) attacks.push_back({idle + from, idle + to});
      const auto game = game_on("argumento", Framework(Graph(idle + graph.size(), attacks)));
      Prover prover;
      winners.emplace_back();
      for (const Argument opening : graph.arguments()) {
        game->start(idle + opening);
        winners.back().push_back(prover.winner(*game, 1 << 30, {}).value());
      }
      ASSERT_EQ(winners.back(), winners.front()) << idle << test::show(graph);
    }
  }
}

TEST(Argumento, FeaturesDoNotDependOnWhatWasAskedBefore) {
  Random random;
  MoveList moves;
  std::vector<float> kept_up;
  std::vector<float> afresh;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Framework framework(seed % 2 == 0
                                  ? test::random_graph(random, 14)
                                  : generate(families().parse("random"), {90, 3}, seed).graph());
    const auto game = game_on("argumento", framework);
    const auto untouched = game->clone();
    for (int step = 0; step < 150; ++step) {
      if (step % 50 == 0) game->start(random.below(framework.size()));
      game->list_moves(moves);
      const auto fresh = untouched->clone();
      fresh->start(game->history().front().move);
      for (const Ply ply : game->history().subspan(1)) fresh->play(ply.move);
      for (const Move move : moves) {
        game->describe_features(move, kept_up);
        fresh->clone()->describe_features(move, afresh);
        ASSERT_EQ(kept_up, afresh) << test::show(framework.graph());
        // The first two say that the move wins or loses by force.
        const Rewind rewind(*fresh);
        fresh->play(move);
        MoveList replies;
        fresh->list_moves(replies);
        if (const auto lost = fresh->assess(replies, {}).mover_wins) {
          ASSERT_EQ(kept_up[*lost ? 1 : 0], 1) << test::show(framework.graph());
        }
      }
      if (!moves.empty() && random.chance(0.7)) {
        game->play(random.pick(moves));
      } else if (game->history().size() > 1) {
        game->undo();
      }
    }
  }
}

TEST(Prover, AnswersNothingPastItsBudget) {
  std::vector<Attack> cycle;
  for (Argument argument = 0; argument < 101; ++argument) {
    for (const Argument step : {1, 2, 7}) cycle.push_back({argument, (argument + step) % 101});
  }
  const auto game = game_on("argumento", Framework(Graph(101, cycle)));
  game->start(0);
  EXPECT_EQ(Prover().winner(*game, 1000, {}), std::nullopt);
  EXPECT_EQ(game->history().size(), 1);
  EXPECT_EQ(analyse_openings(*game, {0}, {.seconds = 0}, {}).front().winner, std::nullopt);
}

TEST(Analysis, SettlesALongChainInEveryGame) {
  constexpr Argument size = 20'000;
  std::vector<Attack> chain;
  for (Argument argument = 1; argument < size; ++argument)
    chain.push_back({argument, argument - 1});
  for (const char* name : {"argumento", "grounded", "preferred", "discussion"}) {
    const auto game = game_on(name, Framework(Graph(size, chain)));
    const bool utilities = game->symmetric();
    const auto results =
        analyse_openings(*game, all_openings(*game), {.utilities = utilities, .seconds = 3600}, {});
    for (const auto& result : results) {
      ASSERT_EQ(result.winner, result.opening % 2 == 1 ? Player::pro : Player::opp) << name;
      ASSERT_TRUE(!utilities || (result.exact && result.utility == result.opening % 2));
    }
  }
}

TEST(Rewards, CountTheWinnersGroundedArguments) {
  Random random;
  MoveList moves;
  for (int trial = 0; trial < 4000; ++trial) {
    const Graph graph = test::random_graph(random, 9);
    const auto game =
        game_on(std::array{"argumento", "grounded", "preferred", "discussion"}[trial % 4],
                Framework(graph));
    game->start(random.below(graph.size()));
    for (game->list_moves(moves); !moves.empty(); game->list_moves(moves))
      game->play(random.pick(moves));
    const Player winner = game->winner().value();
    std::set<Argument> played;
    std::set<Argument> winners;
    for (const Ply ply : game->history()) {
      played.insert(subject_of(ply.move));
      if (ply.player == winner && kind_of<int>(ply.move) <= 1) winners.insert(subject_of(ply.move));
    }
    std::vector<Attack> attacks = graph.attack_list();
    std::erase_if(attacks, [&](Attack attack) {
      return !played.contains(attack.from) || !played.contains(attack.to);
    });
    const Labelling labels = grounded_labelling(Graph(graph.size(), attacks));
    const auto count =
        std::ranges::count(winners, Label::in, [&](Argument own) { return labels[own]; });
    const auto paid = [&](const char* reward) {
      const Rewards both = make_reward(rewards().parse(reward)).pays(*game);
      return std::pair(both[seat_of(winner)], both[seat_of(other(winner))]);
    };
    ASSERT_EQ(paid("grounded"), std::pair(1 + 0.1 * count, -1.0)) << test::show(graph);
    ASSERT_EQ(paid("grounded-count"), std::pair(1.0 * count, 0.0));
    ASSERT_EQ(paid("outcome"), std::pair(1.0, -1.0));
  }
}

TEST(Rewards, SumWeightsAndChargeForMoves) {
  const auto game = game_on("argumento", test::framework_of(R"({"attacks": [["b", "a"], ["c", "b"]],
      "arguments": [{"name": "a", "weight": 2}, {"name": "b", "weight": 100}, {"name": "c", "weight": 0.5}]})"));
  play_line(*game, {"a", "b", "c"});
  EXPECT_THAT(make_reward(rewards().parse("grounded-count:per-move=-1")).pays(*game),
              ElementsAre(0.5, -1));
}

TEST(GroundedGame, BacksUpAndDoesNotAttackWhatIsEstablished) {
  const auto game = game_on(
      "grounded", test::framework_of("a\nb\nc\nd\ne\nf\n#\nb a\nc a\nd b\nd c\ne d\nf e\na b"));
  EXPECT_THAT(play_line(*game, {"a", "b", "d", "e", "f", "c", "d"}), testing::SizeIs(7));
  EXPECT_THAT(game->ending(), HasSubstr("Every attack on 'a'"));
  EXPECT_THAT(play_line(*game, {"a", "b", "a"}), ElementsAre("illegal"));
  EXPECT_THAT(game->objection(0), HasSubstr("already in the current line"));
  EXPECT_THAT(play_line(*game, {"a", "b", "d", "e", "f", "b"}), ElementsAre("illegal"));
}

TEST(PreferredGame, TheProponentMayRepeatButNotShareAnArgument) {
  const auto game =
      game_on("preferred", test::framework_of("a\nb\nx\ny\nz\n#\na b\nb a\nx y\ny z\nz x"));
  play_line(*game, {"a", "b", "a"});
  EXPECT_EQ(game->winner(), Player::pro);
  play_line(*game, {"x", "z", "y", "x"});
  EXPECT_EQ(game->ending(), "Both sides have used 'x'.");
  EXPECT_EQ(game->winner(), Player::opp);
}

TEST(DiscussionGame, AdmissionsComeAtOnceAndRepeatsLose) {
  const auto game = game_on(
      "discussion", test::framework_of("a\nb\nc\nd\nx\ny\n#\nb a\nc a\nd b\nd c\nx y\ny x"));
  EXPECT_THAT(play_line(*game, {"a", "b", "d", "c"}),
              ElementsAre("HTB a", "CB b", "HTB d", "CONCEDE d", "RETRACT b", "CB c", "RETRACT c",
                          "CONCEDE a"));
  EXPECT_EQ(game->winner(), Player::pro);
  EXPECT_THAT(play_line(*game, {"x", "y", "x"}), ElementsAre("HTB x", "CB y", "HTB x"));
  EXPECT_EQ(game->winner(), Player::opp);
}

}  // namespace
}  // namespace arguarena
