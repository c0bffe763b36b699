#pragma once

#include <type_traits>
#include <typeinfo>

#include "games/abstract/argumento.hpp"
#include "games/abstract/discussion_game.hpp"
#include "games/abstract/grounded_game.hpp"
#include "games/abstract/preferred_game.hpp"
#include "games/debate/debate.hpp"

namespace arguarena {

template <GameRules... Each>
struct GameList {
  /// Calls the visitor with the std::type_identity of the game's own class, so that a loop can be
  /// compiled for it. A game from outside the list counts as a plain Game.
  template <class Visitor>
  static void visit_type(const Game& game, Visitor visitor) {
    const bool listed =
        ((typeid(game) == typeid(Each) && (visitor(std::type_identity<Each>()), true)) || ...);
    if (!listed) visitor(std::type_identity<Game>());
  }
};

/// The registry of games is made from this line.
using AllGames = GameList<Argumento, GroundedGame, PreferredGame, DiscussionGame, Debate>;

}  // namespace arguarena
