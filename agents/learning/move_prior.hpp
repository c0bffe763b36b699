#pragma once

#include <functional>
#include <map>
#include <vector>

#include "agents/learning/q_table.hpp"
#include "games/game.hpp"

namespace arguarena {

/// The starting value of an entry that the table lacks: a share of what its move has earned in any
/// state. Like the history heuristic of game-tree search (Schaeffer 1989), it sends exploration
/// down likely lines first.
class MovePrior {
 public:
  /// A share of 0 makes every entry start at 0.
  explicit MovePrior(float share) : share_(share) {}

  /// Turns to the game's topic. The first time, it takes any saved values from the table.
  void select(const Game& game, const QTable& saved) {
    if (game.topic().fingerprint != fingerprint_ || values_ == nullptr) switch_to(game, saved);
  }

  template <GameRules Rules>
  Returns& of(const Rules& game, Move move) {
    const std::size_t role =
        game.symmetric() ? 0 : 2 * kind_of<std::size_t>(move) + seat_of(game.player());
    return values_[role * game.subject_count() + subject_of(move)];
  }

  void revise(Returns& prior, Returns earned) const {
    constexpr float rate = 0.02F;
    prior = prior.towards({share_ * earned.own, share_ * earned.others}, rate);
  }

  /// With keys that a table can hold beside its own.
  void for_each_value(const std::function<void(std::uint64_t, double)>& visit) const;

 private:
  void switch_to(const Game& game, const QTable& saved);

  float share_;
  std::map<std::uint64_t, std::vector<Returns>> by_topic_;
  std::uint64_t fingerprint_ = 0;
  Returns* values_ = nullptr;
};

}  // namespace arguarena
