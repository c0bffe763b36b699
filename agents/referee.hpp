#pragma once

#include <array>
#include <optional>

#include "games/game.hpp"

namespace arguarena {

/// Opens games and plays moves for two participants who may swap seats, and keeps what each of
/// them knows. Between moves the game is limited to the mover's knowledge on both sides, so no
/// agent can look ahead with what only the other knows.
class Referee {
 public:
  /// Each participant starts with the given share of the subjects.
  Referee(const Game& game, double share, Random& random) : limited_(share < 1) {
    if (!limited_) return;
    for (Knowledge& knowledge : knowledge_) knowledge = {game.subject_count(), share, random};
  }

  /// Uniformly, among those that the proponent knows.
  template <GameRules Rules>
  Move draw_opening(const Rules& game, Player first_seat, Random& random) const {
    if (limited_ && game.opening_count() == game.subject_count()) {
      return game.opening(random.pick(knowledge_[seat_of(first_seat)].subjects()));
    }
    return game.opening(random.below(game.opening_count()));
  }

  /// `first_seat` is where the first participant sits.
  template <GameRules Rules>
  void start(Rules& game, Player first_seat, Move opening) {
    first_seat_ = first_seat;
    if (limited_) announce(game, opening);
    game.start(opening);
    if (limited_) show_mover(game);
  }

  template <GameRules Rules>
  void play(Rules& game, Move move) {
    if (limited_) announce(game, move);
    game.play(move);
    if (limited_) show_mover(game);
  }

 private:
  const Knowledge* knowledge_of(Player player) const {
    return &knowledge_[player == first_seat_ ? 0 : 1];
  }

  void announce(Game& game, Move move) {
    for (Knowledge& knowledge : knowledge_) knowledge.learn(subject_of(move));
    game.limit_to(knowledge_of(Player::pro), knowledge_of(Player::opp));
  }

  void show_mover(Game& game) const {
    game.limit_to(knowledge_of(game.player()), knowledge_of(game.player()));
  }

  bool limited_;
  std::array<Knowledge, 2> knowledge_;
  Player first_seat_ = Player::pro;
};

}  // namespace arguarena
