#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "agents/agent.hpp"
#include "agents/learning/q_table.hpp"
#include "agents/learning/schedule.hpp"
#include "agents/learning/state_encoding.hpp"

namespace arguarena {

/// What the two update rules share. Each is a pupil for Sparring::run.
class QUpdate {
 public:
  QUpdate(const Spec& spec, QTable& table)
      : table_(table),
        state_of_(state_encodings()[spec.text("state")]),
        schedules_{Schedule(spec, "alpha"), Schedule(spec, "gamma"), Schedule(spec, "epsilon")} {}

  void begin(const Game& /*game*/, std::optional<Player> /*seat*/, double progress) {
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
  Ranking rank(std::uint64_t state, const MoveList& moves, std::uint64_t noise) {
    const auto count = static_cast<std::uint32_t>(moves.size());
    if (returns_.size() < count) returns_.resize(count);
    const auto place_mask =
        static_cast<std::uint32_t>((std::uint64_t{1} << std::bit_width(count)) - 1);
    std::uint64_t best = 0;
    std::uint64_t second = 0;
    for (std::uint32_t place = 0; place < count; ++place) {
      const Returns returns = returns_[place] = table_[QTable::key(state, moves[place])];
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
    const Ranking ranking = rank(state, moves, noise);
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
      float& value = table_.entry(*key).own;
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
  BackwardUpdate(const Spec& spec, QTable& table)
      : QUpdate(spec, table), lambda_(static_cast<float>(spec.number("lambda"))) {}

  template <GameRules Rules>
  Move act(const Rules& game, const MoveList& moves, Random& random, const Control& /*control*/) {
    if (moves.size() == 1) return moves[0];  // No choice, so nothing to learn.
    const std::uint64_t state = state_of_(game);
    const std::uint64_t noise = random.bits();
    const Ranking ranking = rank(state, moves, noise);
    const std::uint32_t place = pick(ranking, moves, noise, random);
    remember(QTable::key(state, moves[place]), game.player(), ranking, place,
             place == ranking.best);
    return moves[place];
  }

  template <GameRules Rules>
  void watch(const Rules& game, const MoveList& moves, Move move, Random& random,
             const Control& /*control*/) {
    if (moves.size() == 1) return;
    const std::uint64_t state = state_of_(game);
    const auto place = static_cast<std::uint32_t>(std::ranges::find(moves, move) - moves.begin());
    remember(QTable::key(state, move), game.player(), rank(state, moves, random.bits()), place,
             true);
  }

  void finish(const Game& /*game*/, const Rewards& rewards) {
    std::array<float, 2> targets{static_cast<float>(rewards[0]), static_cast<float>(rewards[1])};
    for (; !choices_.empty(); choices_.pop_back()) {
      const Choice& choice = choices_.back();
      float& own = targets[choice.seat];
      float& others = targets[1 - choice.seat];
      Returns& entry = table_.entry(choice.key);
      const std::array options{Returns{entry.own + alpha_ * (own - entry.own),
                                       entry.others + alpha_ * (others - entry.others)},
                               choice.rival};
      entry = options[0];
      const Returns best = options[options[0].own < options[1].own ? 1 : 0];
      own = gamma_ * (best.own + choice.trace * (own - best.own));
      others = gamma_ * (best.others + choice.trace * (others - best.others));
    }
  }

 private:
  struct Choice {
    std::uint64_t key;
    /// Of the best move that was passed over.
    Returns rival;
    /// 0 after an exploring move, which says nothing about what its player would really do.
    float trace;
    std::uint32_t seat;
  };

  void remember(std::uint64_t key, Player player, Ranking ranking, std::uint32_t place,
                bool meant) {
    choices_.push_back({key, returns_[place == ranking.best ? ranking.second : ranking.best],
                        meant ? lambda_ : 0, static_cast<std::uint32_t>(player)});
  }

  float lambda_;
  std::vector<Choice> choices_;
};

}  // namespace arguarena
