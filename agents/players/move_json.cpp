#include "agents/players/move_json.hpp"

#include <nlohmann/json.hpp>

namespace arguarena {

const char* subject_key(const Game& game) {
  return game.topic().framework ? "argument" : "statement";
}

Json move_json(const Game& game, Ply ply) {
  MoveText text = game.describe(ply.move);
  Json move{{"player", name_of(ply.player)}, {subject_key(game), std::move(text.subject)}};
  if (!text.kind.empty()) move["kind"] = std::move(text.kind);
  return move;
}

}  // namespace arguarena
