#pragma once

#include "core/support/json_writer.hpp"
#include "games/game.hpp"

namespace arguarena {

/// "argument", or in a debate "statement".
const char* subject_key(const Game& game);

/// {"player": "pro", "argument": "a"}, with "kind" where the game has several.
Json move_json(const Game& game, Ply ply);

/// The move that a JSON object names, by its place as "choice" or as move_json writes it. One that
/// is not legal gives nothing, and any other text an InputError.
std::optional<Move> read_move(const std::string& text, const Game& game, const MoveList& legal);

}  // namespace arguarena
