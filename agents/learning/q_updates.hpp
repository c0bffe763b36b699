#pragma once

#include <array>
#include <limits>
#include <utility>
#include <vector>

#include "agents/agent.hpp"
#include "agents/learning/move_prior.hpp"
#include "agents/learning/schedule.hpp"
#include "agents/learning/state_encoding.hpp"

namespace arguarena {

/// What the two update rules share. Each is a pupil for Sparring::run.
class QUpdate {
 public:
  QUpdate(const Spec& spec, QTable& table, MovePrior& prior, std::uint64_t seed)
      : table_(table),
        prior_(prior),
        state_of_(state_encodings()[spec.text("state")]),
        schedules_{Schedule(spec, "alpha"), Schedule(spec, "gamma"), Schedule(spec, "epsilon")},
        coin_(mix(seed) | 1) {}

  void begin(const Game& game, std::optional<Player> /*seat*/, double progress) {
    prior_.select(game, table_);
    alpha_ = schedules_[0].at(progress);
    gamma_ = schedules_[1].at(progress);
    explore_below_ = static_cast<std::uint64_t>(schedules_[2].at(progress) * 0x1p24F);
  }

 protected:
  /// The best of the legal moves, and what it and the runner-up are expected to return.
  struct Ranking {
    Move move = no_move;
    Returns best{-std::numeric_limits<float>::infinity()};
    Returns second = best;
  };

  /// Plain branches beat conditional moves here: greedy play repeats its lines, so the processor
  /// predicts them and need not wait for the look-ups.
  template <GameRules Rules>
  Ranking rank(const Rules& game, std::uint64_t state, const MoveList& moves, Random& random) {
    Ranking ranking;
    for (const Move move : moves) {
      const Returns returns = look_up(game, state, move);
      if (returns.own > ranking.best.own) {
        ranking = {move, returns, ranking.best};
      } else if (returns.own > ranking.second.own) {
        ranking.second = returns;
      }
    }
    if (ranking.best.own == 0) [[unlikely]] {
      // Moves of which nothing is known get equal chances.
      std::uint32_t ties = 0;
      for (const Move move : moves) {
        if (look_up(game, state, move).own == 0 && random.below(++ties) == 0) ranking.move = move;
      }
    }
    return ranking;
  }

  template <GameRules Rules>
  Returns look_up(const Rules& game, std::uint64_t state, Move move) {
    return table_.get(QTable::key(state, move), prior_.of(game, move));
  }

  /// The best move, or with chance epsilon any.
  Move pick(const Ranking& ranking, const MoveList& moves, Random& random) {
    // A bare multiplicative generator is good enough for this coin, in its top bits.
    coin_ *= 0xd1342543de82ef95;
    return coin_ >> 40 < explore_below_ ? random.pick(moves) : ranking.move;
  }

  QTable& table_;
  MovePrior& prior_;
  StateEncoding state_of_;
  std::array<Schedule, 3> schedules_;
  float alpha_ = 0;
  float gamma_ = 0;
  std::uint64_t explore_below_ = 0;
  std::uint64_t coin_;
};

/// The textbook rule: each of the learner's own moves is revised at its next turn.
class OneStepUpdate : public QUpdate {
 public:
  using QUpdate::QUpdate;

  template <GameRules Rules>
  Move act(const Rules& game, const MoveList& moves, Random& random, const Control& /*control*/) {
    const std::uint64_t state = state_of_(game);
    const Ranking ranking = rank(game, state, moves, random);
    revise(game.player(), gamma_ * ranking.best.own);
    const Move move = pick(ranking, moves, random);
    waiting_[seat_of(game.player())] = QTable::key(state, move);
    return move;
  }

  void watch(const Game& /*game*/, const MoveList& /*moves*/, Move /*move*/, Random& /*random*/,
             const Control& /*control*/) {}

  void finish(const Game& /*game*/, const Rewards& rewards) {
    for (const Player seat : {Player::pro, Player::opp})
      revise(seat, static_cast<float>(rewards[seat_of(seat)]));
  }

 private:
  void revise(Player seat, float target) {
    if (const auto key = std::exchange(waiting_[seat_of(seat)], std::nullopt)) {
      float& value = table_.entry(*key, {}).own;
      value += alpha_ * (target - value);
    }
  }

  std::array<std::optional<std::uint64_t>, 2> waiting_;
};

/// Learns from both sides' choices, backwards from the end of the episode, so that one episode
/// carries its reward all the way up. A move's target is what the best reply leads to. The trace of
/// Watkins's Q(λ) blends in what really followed, which keeps play on a line until it is refuted.
class BackwardUpdate : public QUpdate {
 public:
  BackwardUpdate(const Spec& spec, QTable& table, MovePrior& prior, std::uint64_t seed)
      : QUpdate(spec, table, prior, seed), lambda_(static_cast<float>(spec.number("lambda"))) {}

  template <GameRules Rules>
  Move act(const Rules& game, const MoveList& moves, Random& random, const Control& /*control*/) {
    if (moves.size() == 1) return moves[0];  // No choice, so nothing to learn.
    const std::uint64_t state = state_of_(game);
    const Ranking ranking = rank(game, state, moves, random);
    const Move move = pick(ranking, moves, random);
    remember(game, state, move, ranking, move == ranking.move);
    return move;
  }

  template <GameRules Rules>
  void watch(const Rules& game, const MoveList& moves, Move move, Random& random,
             const Control& /*control*/) {
    if (moves.size() == 1) return;
    const std::uint64_t state = state_of_(game);
    remember(game, state, move, rank(game, state, moves, random), true);
  }

  void finish(const Game& /*game*/, const Rewards& rewards) {
    Returns target{static_cast<float>(rewards[0]), static_cast<float>(rewards[1])};
    Player viewer = Player::pro;
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      if (viewer != choice.player) std::swap(target.own, target.others);
      viewer = choice.player;
      Returns& entry = table_.entry(choice.key, *choice.prior);
      const Returns revised = entry = entry.towards(target, alpha_);
      prior_.revise(*choice.prior, target);
      const Returns best = revised.own < choice.rival.own ? choice.rival : revised;
      const Returns blended = best.towards(target, choice.trace);
      target = {gamma_ * blended.own, gamma_ * blended.others};
    }
  }

 private:
  struct Choice {
    std::uint64_t key;
    Returns* prior;
    /// Of the best move that was passed over.
    Returns rival;
    /// 0 after an exploring move, which says nothing about what its player would really do.
    float trace;
    Player player;
  };

  template <GameRules Rules>
  void remember(const Rules& game, std::uint64_t state, Move move, const Ranking& ranking,
                bool meant) {
    table_.prefetch(QTable::key(state, move));
    choices_.push_back({QTable::key(state, move), &prior_.of(game, move),
                        move == ranking.move ? ranking.second : ranking.best, meant ? lambda_ : 0,
                        game.player()});
  }

  float lambda_;
  std::vector<Choice> choices_;
};

}  // namespace arguarena
