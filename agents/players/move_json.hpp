#pragma once

#include "core/support/json_writer.hpp"
#include "games/game.hpp"

namespace arguarena {

/// "argument", or in a debate "statement".
const char* subject_key(const Game& game);

/// {"player": "pro", "argument": "a"}, with "kind" where the game has several.
Json move_json(const Game& game, Ply ply);

}  // namespace arguarena
