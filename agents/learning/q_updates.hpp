#pragma once

#include <algorithm>
#include <bit>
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
  QUpdate(const Spec& spec, QTable& table, MovePrior& prior)
      : table_(table),
        prior_(prior),
        state_of_(state_encodings()[spec.text("state")]),
        schedules_{Schedule(spec, "alpha"), Schedule(spec, "gamma"), Schedule(spec, "epsilon")} {}

  void begin(const Game& game, std::optional<Player> /*seat*/, double progress) {
    prior_.select(game, table_);
    alpha_ = schedules_[0].at(progress);
    gamma_ = schedules_[1].at(progress);
    explore_below_ = static_cast<std::uint64_t>(schedules_[2].at(progress) * 0x1p24F);
  }

 protected:
  /// The places of the best two of the legal moves, with ties in random order.
  struct Ranking {
    std::uint32_t best;
    std::uint32_t second;
  };

  /// Also fills `returns_`. Each move becomes one integer, of its value, a random tie-break and its
  /// place, so that ranking needs no branch.
  template <GameRules Rules>
  Ranking rank(const Rules& game, std::uint64_t state, const MoveList& moves, std::uint64_t noise) {
    const auto count = static_cast<std::uint32_t>(moves.size());
    if (returns_.size() < count) returns_.resize(count);
    const auto place_mask =
        static_cast<std::uint32_t>((std::uint64_t{1} << std::bit_width(count)) - 1);
    std::uint64_t best = 0;
    std::uint64_t second = 0;
    for (std::uint32_t place = 0; place < count; ++place) {
      const Move move = moves[place];
      const Returns returns = returns_[place] =
          table_.get(QTable::key(state, move), prior_.of(game, move));
      const auto bits = std::bit_cast<std::int32_t>(returns.own);
      const auto ordered = static_cast<std::uint32_t>(bits ^ ((bits >> 31) | INT32_MIN));
      noise *= 0xd1342543de82ef95;
      const std::uint64_t packed =
          std::uint64_t{ordered} << 32 | (noise >> 32 & ~place_mask) | place;
      second = std::max(second, std::min(best, packed));
      best = std::max(best, packed);
    }
    return {static_cast<std::uint32_t>(best) & place_mask,
            static_cast<std::uint32_t>(second) & place_mask};
  }

  /// The place of the move to play: the best, or with chance epsilon any.
  std::uint32_t pick(Ranking ranking, const MoveList& moves, std::uint64_t noise,
                     Random& random) const {
    return (noise & 0xffffff) < explore_below_ ? random.below(moves.size()) : ranking.best;
  }

  QTable& table_;
  MovePrior& prior_;
  StateEncoding state_of_;
  std::array<Schedule, 3> schedules_;
  float alpha_ = 0;
  float gamma_ = 0;
  std::uint64_t explore_below_ = 0;
  std::vector<Returns> returns_;
};

/// The textbook rule: each of the learner's own moves is revised at its next turn.
class OneStepUpdate : public QUpdate {
 public:
  using QUpdate::QUpdate;

  template <GameRules Rules>
  Move act(const Rules& game, const MoveList& moves, Random& random, const Control& /*control*/) {
    const std::uint64_t state = state_of_(game);
    const std::uint64_t noise = random.bits();
    const Ranking ranking = rank(game, state, moves, noise);
    revise(game.player(), gamma_ * returns_[ranking.best].own);
    const Move move = moves[pick(ranking, moves, noise, random)];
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
  BackwardUpdate(const Spec& spec, QTable& table, MovePrior& prior)
      : QUpdate(spec, table, prior), lambda_(static_cast<float>(spec.number("lambda"))) {}

  template <GameRules Rules>
  Move act(const Rules& game, const MoveList& moves, Random& random, const Control& /*control*/) {
    if (moves.size() == 1) return moves[0];  // No choice, so nothing to learn.
    const std::uint64_t state = state_of_(game);
    const std::uint64_t noise = random.bits();
    const Ranking ranking = rank(game, state, moves, noise);
    const std::uint32_t place = pick(ranking, moves, noise, random);
    remember(game, state, moves[place], ranking, place, place == ranking.best);
    return moves[place];
  }

  template <GameRules Rules>
  void watch(const Rules& game, const MoveList& moves, Move move, Random& random,
             const Control& /*control*/) {
    if (moves.size() == 1) return;
    const std::uint64_t state = state_of_(game);
    const auto place = static_cast<std::uint32_t>(std::ranges::find(moves, move) - moves.begin());
    remember(game, state, move, rank(game, state, moves, random.bits()), place, true);
  }

  void finish(const Game& /*game*/, const Rewards& rewards) {
    Returns target{static_cast<float>(rewards[0]), static_cast<float>(rewards[1])};
    Player viewer = Player::pro;
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      target =
          std::array{target, Returns{target.others, target.own}}[viewer == choice.player ? 0 : 1];
      viewer = choice.player;
      Returns& entry = table_.entry(choice.key, *choice.prior);
      const Returns revised = entry = entry.towards(target, alpha_);
      prior_.revise(*choice.prior, target);
      const Returns best =
          std::array{revised, choice.rival}[revised.own < choice.rival.own ? 1 : 0];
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
  void remember(const Rules& game, std::uint64_t state, Move move, Ranking ranking,
                std::uint32_t place, bool meant) {
    choices_.push_back({QTable::key(state, move), &prior_.of(game, move),
                        returns_[place == ranking.best ? ranking.second : ranking.best],
                        meant ? lambda_ : 0, game.player()});
  }

  float lambda_;
  std::vector<Choice> choices_;
};

}  // namespace arguarena
