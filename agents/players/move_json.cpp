#include "agents/players/move_json.hpp"

#include <nlohmann/json.hpp>

#include "core/support/json_reader.hpp"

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

std::optional<Move> read_move(const std::string& text, const Game& game, const MoveList& legal) {
  const Input input = Input::from_text(text, "reply");
  const JsonValue reply = JsonValue::parse(input);
  if (const JsonValue* choice = reply.find("choice")) {
    return choice->whole() < legal.size() ? std::optional(legal[choice->whole()]) : std::nullopt;
  }
  const std::string& subject = reply.at(subject_key(game)).scalar();
  const JsonValue* kind = reply.find("kind");
  for (const Move move : legal) {
    const MoveText words = game.describe(move);
    if (words.subject == subject && (kind == nullptr || kind->string() == words.kind)) return move;
  }
  return std::nullopt;
}

}  // namespace arguarena
