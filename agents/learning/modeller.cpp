#include "agents/learning/modeller.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "games/analysis/prover.hpp"
#include "games/analysis/utility.hpp"

namespace arguarena {
namespace {

/// Predicts an opponent's move. Where it has seen the position, it trusts its counts. Elsewhere it
/// mixes a few styles of play, each by how well it explains all that was seen (Bayes' rule).
class OpponentModel {
 public:
  static constexpr std::size_t style_count = 4;  // Random, max-utility, min-utility, optimal.

  /// The winner under perfect play, where a short search finds it.
  std::optional<Player> forced_winner(Game& game, const Control& control) {
    return game.topic().framework ? prover_.winner(game, steps_per_question, control)
                                  : std::nullopt;
  }

  std::optional<double> utility(Player player, Game& game, const Control& control) {
    if (!game.topic().framework || failures_ >= most_failures) return std::nullopt;
    std::size_t steps = steps_per_question;
    const auto found = utilities_.of(player, game, steps, control);
    failures_ += found ? 0 : 1;
    return found;
  }

  /// Utilities that prove out of reach are not tried again until this is called.
  void start_turn() { failures_ = 0; }

  /// The chance of each legal move.
  std::vector<double> predict(const Turn& turn) {
    const auto styles = predict_by_style(turn);
    const double likeliest = std::ranges::max(evidence_);
    std::array<double, style_count> beliefs{};
    double total = 0;
    for (std::size_t style = 0; style < style_count; ++style)
      total += beliefs[style] = std::exp(evidence_[style] - likeliest);
    std::vector<double> chances(turn.moves.size());
    double seen = 1;
    for (std::size_t place = 0; place < chances.size(); ++place) {
      for (std::size_t style = 0; style < style_count; ++style)
        chances[place] += beliefs[style] / total * styles[style][place];
      if (const auto found = counts_.find(key(turn.game, turn.moves[place]));
          found != counts_.end()) {
        chances[place] += found->second;
        seen += found->second;
      }
    }
    for (double& chance : chances) chance /= seen;
    return chances;
  }

  void learn(const Turn& turn, Move move) {
    start_turn();
    // No style is ruled out by one slip.
    const double slip = 0.05 / static_cast<double>(turn.moves.size());
    const auto place = std::ranges::find(turn.moves, move) - turn.moves.begin();
    const auto styles = predict_by_style(turn);
    for (std::size_t style = 0; style < style_count; ++style)
      evidence_[style] += std::log(0.95 * styles[style][place] + slip);
    ++counts_[key(turn.game, move)];
  }

  void for_each_value(const std::function<void(std::uint64_t, double)>& visit) const {
    for (std::size_t style = 0; style < style_count; ++style) visit(style, evidence_[style]);
    for (const auto& [position, count] : counts_) visit(position, count);
  }

  void restore_value(std::uint64_t number, double value) {
    if (number < style_count) {
      evidence_[number] = value;
    } else {
      counts_[number] = std::max(value, 0.0);
    }
  }

 private:
  static constexpr std::size_t steps_per_question = 1 << 17;
  static constexpr std::size_t most_failures = 32;

  static std::uint64_t key(const Game& game, Move move) {
    return mix(game.topic().fingerprint ^ game.position(), move);
  }

  /// A style whose values are out of reach counts as random.
  std::array<std::vector<double>, style_count> predict_by_style(const Turn& turn) {
    const Player mover = turn.game.player();
    std::array<Ratings, style_count> ratings;
    for (const Move move : turn.moves) {
      const Rewind rewind(turn.game);
      turn.game.play(move);
      const auto chance = utility(mover, turn.game, turn.control);
      if (!chance) {
        ratings = {};
        break;
      }
      ratings[1].values.push_back(*chance);
      ratings[2].values.push_back(-*chance);
      ratings[3].values.push_back(forced_winner(turn.game, turn.control) == mover ? 1 : 0);
    }
    std::array<std::vector<double>, style_count> chances;
    for (std::size_t style = 0; style < style_count; ++style) {
      const std::vector<Move> best = ratings[style].best_of(turn.moves);
      auto next = best.begin();
      for (const Move move : turn.moves) {
        const bool chosen = next != best.end() && *next == move;
        chances[style].push_back(chosen ? 1 / static_cast<double>(best.size()) : 0);
        if (chosen) ++next;
      }
    }
    return chances;
  }

  Prover prover_{64};
  ExactUtility utilities_;
  std::size_t failures_ = 0;
  std::array<double, style_count> evidence_{};
  std::map<std::uint64_t, double> counts_;
};

class Modeller final : public Agent {
 public:
  explicit Modeller(const Spec& spec) : positions_(spec.whole("positions")) {}

  Ratings rate(const Turn& turn) override {
    me_ = turn.game.player();
    model_.start_turn();
    Ratings ratings{{}, "chance against this opponent", true};
    std::size_t allowance = positions_;
    ratings.values = look_ahead(turn, allowance, std::vector<double>(turn.moves.size(), 1), 0);
    return ratings;
  }

  void begin(const Game& /*game*/, std::optional<Player> /*seat*/, Phase phase) override {
    learning_ = phase != Phase::scoring;
  }

  void observe(const Turn& turn, Move move) override {
    if (learning_ && turn.moves.size() > 1) model_.learn(turn, move);
  }

  void for_each_value(const std::function<void(std::uint64_t, double)>& visit) const override {
    model_.for_each_value(visit);
  }
  void restore_value(std::uint64_t key, double value) override { model_.restore_value(key, value); }

 private:
  static constexpr double negligible = 1e-3;
  static constexpr std::size_t deepest = 500;

  /// The value of each move that is likely enough. They share the allowance of positions.
  std::vector<double> look_ahead(const Turn& turn, std::size_t& allowance,
                                 const std::vector<double>& chances, std::size_t depth) {
    std::vector<double> values(turn.moves.size());
    auto left = static_cast<std::size_t>(
        std::ranges::count_if(chances, [](double chance) { return chance > negligible; }));
    for (std::size_t place = 0; place < values.size(); ++place) {
      if (chances[place] <= negligible) continue;
      const Rewind rewind(turn.game);
      turn.game.play(turn.moves[place]);
      std::size_t share = allowance / left--;
      allowance -= share;
      values[place] = value_here(turn, share, depth + 1);
      allowance += share;
    }
    return values;
  }

  /// Expectimax. Only a forced win is worth 1, so that it never gambles with one in hand.
  double value_here(const Turn& outer, std::size_t& allowance, std::size_t depth) {
    constexpr double nearly_sure = 1 - 1e-6;
    Game& game = outer.game;
    outer.control.check();
    MoveList moves;
    game.list_moves(moves);
    if (moves.empty()) return points_for(me_, game.winner());
    const auto forced = model_.forced_winner(game, outer.control);
    if (forced == me_) return 1;
    // Where perfect play is out of reach, each position is too dear to look at many.
    if (allowance < moves.size() || depth >= deepest || (!forced && game.topic().framework)) {
      std::size_t steps = 1 << 14;
      const auto known = forced ? model_.utility(me_, game, outer.control) : std::nullopt;
      return nearly_sure *
             (known ? *known : random_playout(me_, game, moves, outer.random, steps).value_or(0.5));
    }
    allowance -= moves.size();
    const Turn turn{game, moves, outer.random, outer.control};
    if (game.player() == me_) {
      return nearly_sure * std::ranges::max(look_ahead(
                               turn, allowance, std::vector<double>(moves.size(), 1), depth));
    }
    const std::vector<double> chances = model_.predict(turn);
    const std::vector<double> values = look_ahead(turn, allowance, chances, depth);
    return nearly_sure * std::inner_product(chances.begin(), chances.end(), values.begin(), 0.0);
  }

  std::size_t positions_;
  OpponentModel model_;
  Player me_ = Player::pro;
  bool learning_ = false;
};

}  // namespace

AgentEntry modeller_entry() {
  return {{"modeller",
           "Learns its opponent's habits as it plays, and picks the best response",
           {Parameter::whole("positions", 2000, 1, 1e9, "Positions that it looks at for a move")}},
          {.make = make_from_spec<Modeller>, .learns = AgentType::Learns::while_playing}};
}

}  // namespace arguarena
