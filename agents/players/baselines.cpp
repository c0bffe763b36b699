#include "agents/players/baselines.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "games/analysis/prover.hpp"
#include "games/analysis/utility.hpp"

namespace arguarena {
namespace {

constexpr std::size_t million = 1'000'000;

class RandomAgent final : public RatingAgent {
 public:
  explicit RandomAgent(const Spec& /*spec*/) {}
};

/// Prefers high utilities or, with a sign of -1, low ones.
template <int Sign>
class UtilityAgent final : public RatingAgent {
 public:
  explicit UtilityAgent(const Spec& spec)
      : budget_(spec.whole("budget") * million),
        playouts_(spec.whole("playouts")),
        credit_(budget_) {}

  Ratings rate(const Turn& turn) override {
    Ratings ratings = exact(turn);
    if (ratings.values.empty()) {
      has_estimated_ = true;
      ratings = estimated(turn);
    }
    for (double& value : ratings.values) value = Sign > 0 ? value : 1 - value;
    return ratings;
  }

  void begin(const Game& game, std::optional<Player> /*seat*/, Phase /*phase*/) override {
    if (topics_seen_.insert(game.topic().fingerprint).second) credit_ = budget_;
  }

  std::optional<std::string> caveat() const override {
    if (!has_estimated_) return std::nullopt;
    return "some exact utilities were past its budget, so it estimated them by playouts";
  }

 private:
  static constexpr std::size_t steps_per_choice = 4000;

  /// Draws on a credit that each choice tops up, so a hard framework costs the budget only once.
  /// What an attempt finishes, it also earns back, so easy frameworks never run dry.
  Ratings exact(const Turn& turn) {
    const Player me = turn.game.player();
    const std::size_t granted = credit_ = std::min(budget_, credit_ + steps_per_choice);
    Ratings ratings{.meaning = Sign > 0 ? "chance under random play" : "risk under random play"};
    for (const Move move : turn.moves) {
      const Rewind rewind(turn.game);
      turn.game.play(move);
      const auto utility = utilities_.of(me, turn.game, credit_, turn.control);
      if (!utility) return {};
      ratings.values.push_back(*utility);
    }
    credit_ = granted;
    return ratings;
  }

  /// Goes round the moves in random order, for as many playouts as the steps allow.
  Ratings estimated(const Turn& turn) {
    const Player me = turn.game.player();
    std::vector<std::uint32_t> order(turn.moves.size());
    std::iota(order.begin(), order.end(), 0);
    turn.random.shuffle(order);
    // Each move starts at a half, with the weight of one playout.
    std::vector<double> points(order.size(), 0.5);
    std::vector<double> counts(order.size(), 1);
    std::size_t steps = 400 * playouts_;
    for (std::size_t made = 0; made < playouts_ * order.size() && steps > 0; ++made) {
      const std::uint32_t place = order[made % order.size()];
      const Rewind rewind(turn.game);
      turn.game.play(turn.moves[place]);
      points[place] += random_playout(me, turn.game, scratch_, turn.random, steps).value_or(0.5);
      ++counts[place];
    }
    std::ranges::transform(points, counts, points.begin(), std::divides());
    return {std::move(points),
            Sign > 0 ? "estimated chance under random play" : "estimated risk under random play",
            true};
  }

  std::size_t budget_;
  std::size_t playouts_;
  std::size_t credit_;
  std::set<std::uint64_t> topics_seen_;
  ExactUtility utilities_;
  MoveList scratch_;
  bool has_estimated_ = false;
};

class OptimalAgent final : public RatingAgent {
 public:
  explicit OptimalAgent(const Spec& spec)
      : budget_(spec.whole("budget")), prover_(spec.whole("memory")) {}

  Ratings rate(const Turn& turn) override {
    const Player me = turn.game.player();
    const std::size_t last_step = prover_.steps_taken() + budget_ * million;
    Ratings ratings{.meaning = "1 if it wins by force"};
    for (const Move move : turn.moves) {
      const Rewind rewind(turn.game);
      turn.game.play(move);
      const std::size_t steps = last_step - std::min(last_step, prover_.steps_taken());
      const auto winner = prover_.winner(turn.game, steps, turn.control);
      if (!winner) {
        throw BudgetExceeded(
            fmt::format("optimal could not settle a position of {} within its budget, and does not "
                        "guess; use the "
                        "agent 'mcts', or raise optimal:budget= and memory=",
                        quote(turn.game.topic().name)));
      }
      ratings.values.push_back(winner == me ? 1 : 0);
    }
    return ratings;
  }

 private:
  std::size_t budget_;
  Prover prover_;
};

std::vector<Parameter> utility_parameters() {
  return {Parameter::whole("budget", 100, 0, 1e9, "Millions of steps for exact utilities"),
          Parameter::whole("playouts", 50, 1, 1e6, "Most playouts for a move, past the budget")};
}

}  // namespace

AgentEntry random_entry() {
  return {{"random", "Any legal move"}, {make_from_spec<RandomAgent>}};
}

AgentEntry max_utility_entry() {
  return {{"max-utility", "The move most likely to win under random play", utility_parameters()},
          {make_from_spec<UtilityAgent<1>>}};
}

AgentEntry min_utility_entry() {
  return {{"min-utility", "The move least likely to win under random play", utility_parameters()},
          {make_from_spec<UtilityAgent<-1>>}};
}

AgentEntry optimal_entry() {
  return {{"optimal",
           "Any move that wins by force, or else any move",
           {Parameter::whole("budget", 2000, 0, 1e9, "Millions of steps for a move"),
            Parameter::whole("memory", 512, 1, 1 << 16, "Budget in MB")}},
          {make_from_spec<OptimalAgent>, AgentType::Plays::on_frameworks}};
}

}  // namespace arguarena
