#include "app/cli/terminal_player.hpp"

#include <iostream>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::cli {
namespace {

/// What the person types for a move: its argument or, in a debate, its kind and statement.
std::string typed_form(const Game& game, Move move) {
  const MoveText text = game.describe(move);
  return game.topic().framework ? text.subject : text.kind + " " + text.subject;
}

void show_moves(const Match& match, const Ratings& ratings) {
  const Game& game = match.game();
  note(fmt::format("Your move as {}. Type one of these, or :hint, :back or :quit.",
                   name_of(game.player())));
  std::vector<std::vector<std::string>> rows;
  for (const Move move : match.moves()) {
    const std::string typed = typed_form(game, move);
    const std::string sentence = game.describe(move).sentence;
    const std::string value =
        ratings.values.empty() ? "" : fmt::format("{:.2f}", ratings.values[rows.size()]);
    rows.push_back({"  " + typed, value, sentence == typed ? "" : sentence});
  }
  std::string table = format_table(rows);
  table.pop_back();
  note(table);
  if (!ratings.values.empty()) note(fmt::format("Values: {}.", ratings.meaning));
}

/// Gives whether the turn is over.
bool obey(Match& match, const std::string& typed) {
  const Game& game = match.game();
  for (const Move move : match.moves()) {
    const MoveText text = game.describe(move);
    if (typed == typed_form(game, move) ||
        (!text.kind.empty() && equal_ignoring_case(typed, text.kind + " " + text.subject))) {
      match.play(move);
      return true;
    }
  }
  if (typed == ":quit") throw Cancelled("the game was given up");
  if (typed == ":hint") {
    show_moves(match, match.hint());
  } else if (typed == ":back") {
    if (match.take_back()) return true;
    note("There is no move of yours to take back.");
  } else if (const auto argument =
                 game.topic().framework ? game.topic().framework->find(typed) : std::nullopt) {
    note(game.objection(*argument));
  } else if (!typed.empty()) {
    note(quote(typed) + " is none of the moves listed.");
  }
  return false;
}

}  // namespace

void show_news(const Match& match, std::size_t& shown) {
  const auto& said = match.transcript();
  for (shown = std::min(shown, said.size()); shown < said.size(); ++shown) {
    note(fmt::format("{}. {}: {}", shown + 1, name_of(said[shown].player),
                     match.game().describe(said[shown].move).sentence));
  }
}

void ask_person(Match& match, std::size_t& shown) {
  show_news(match, shown);
  show_moves(match, {});
  for (std::string line; std::getline(std::cin, line);) {
    if (!obey(match, std::string(trim(line)))) continue;
    shown = match.transcript().size() - 1;
    return;
  }
  throw InputError("the input ended, and it was your move");
}

}  // namespace arguarena::cli
