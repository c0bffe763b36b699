#include "games/abstract/preferred_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/semantics/solver.hpp"

namespace arguarena {

Entry PreferredGame::entry() {
  return {"preferred", "Proof game: the proponent can force a win exactly for credulous arguments"};
}

std::string_view PreferredGame::rules() {
  return "The opponent attacks any earlier argument of the proponent, and never repeats itself. "
         "The "
         "proponent attacks the last move, and may repeat itself. The opponent wins when both "
         "sides "
         "have used one argument, or the proponent is stuck. The proponent wins when the opponent "
         "is stuck.";
}

PreferredGame::PreferredGame(const Topic& topic)
    : ArgumentGame(topic),
      pending_cell_(graph().size()),
      length_cell_(pending_cell_ + 1),
      list_cell_(length_cell_ + 1),
      board_(list_cell_ + graph().size()) {}

void PreferredGame::start(Move opening) {
  board_.clear();
  clear_record();
  play(opening);
}

void PreferredGame::list_moves(MoveList& moves) const {
  if (clashed()) {
    moves.reset(0);
  } else if (player() == Player::pro) {
    list_attackers(last_argument(), moves, [](Argument /*answer*/) { return true; });
  } else {
    const std::uint32_t length = board_[length_cell_];
    moves.reset(length);
    for (std::size_t cell = list_cell_; cell < list_cell_ + length; ++cell) {
      moves.add_if(knows(Player::opp, board_[cell]), board_[cell]);
    }
  }
}

void PreferredGame::play(Move move) {
  board_.mark();
  const std::uint32_t old_length = board_[length_cell_];
  std::uint32_t length = old_length;
  if (player() == Player::opp) {
    board_.set(move, board_[move] | by_opp);
    board_.set(pending_cell_, move + 1);
    std::size_t cell = list_cell_;
    while (board_[cell] != move) ++cell;
    board_.note(cell, board_[list_cell_ + --length]);
  } else {
    board_.set(pending_cell_, 0);
    if (!has(move, by_pro)) {
      board_.set(move, board_[move] | by_pro);
      for (const Argument attacker : graph().attackers(move)) {
        if (has(attacker, attacks_pro)) continue;
        board_.set(attacker, board_[attacker] | attacks_pro);
        board_.note(list_cell_ + length++, attacker);
      }
    }
  }
  if (length != old_length) board_.note(length_cell_, length);
  record(move, other(player()));
}

void PreferredGame::undo() {
  unrecord();
  board_.undo();
}

std::optional<Player> PreferredGame::winner() const {
  return clashed() ? Player::opp : other(player());
}

/// Whether an admissible set holds all of the proponent's arguments.
bool PreferredGame::defensible(const Control& control, std::size_t& work) {
  std::vector<Argument> own;
  for (const Ply ply : history()) {
    if (ply.player == Player::pro) own.push_back(ply.move);
  }
  work += own.size();
  if (!limited()) {
    const auto label = [&](Argument argument) { return grounding().labels[argument]; };
    if (std::ranges::count(own, Label::out, label) > 0) return false;
    if (std::ranges::count(own, Label::undecided, label) == 0) return true;
  }
  // A new argument, each of whose attackers only one of the proponent's arguments can defeat.
  std::vector<Attack> attacks = graph().attack_list();
  std::erase_if(attacks, [&](Attack attack) { return !knows(player(), attack.from); });
  const Argument goal = graph().size();
  Argument size = goal + 1;
  for (const Argument argument : own) {
    attacks.push_back({argument, size});
    attacks.push_back({size++, goal});
  }
  work += 4 * attacks.size();
  return Solver(Graph(size, std::move(attacks)), Semantics::admissible, control.quiet())
      .is_credulous(goal);
}

Assessment PreferredGame::assess(MoveList& moves, const Control& control) {
  Assessment assessment = Game::assess(moves, control);
  assessment.mover_wins = defensible(control, assessment.work) == (player() == Player::pro);
  return assessment;
}

void PreferredGame::describe_features(Move move, std::vector<float>& features) {
  ArgumentGame::describe_features(move, features);
  const auto any_own = [&](std::span<const Argument> arguments) {
    return std::ranges::any_of(arguments, [&](Argument argument) { return has(argument, by_pro); });
  };
  const bool pro = player() == Player::pro;
  const bool conflicts = has(move, attacks_pro) || any_own(graph().attackers(move));
  const auto unanswered = std::ranges::count_if(graph().attackers(move), [&](Argument attacker) {
    return !any_own(graph().attackers(attacker)) && !graph().attacks(move, attacker);
  });
  features.push_back(pro && has(move, by_pro) ? 1 : 0);
  features.push_back(pro && conflicts ? 1 : 0);
  features.push_back(pro ? 1 / (1 + static_cast<float>(unanswered)) : 0);
}

std::size_t PreferredGame::replies_to(Move move) const {
  std::size_t place = history().size() - 1;
  while (history()[place].player == player() || !graph().attacks(move, history()[place].move))
    --place;
  return place;
}

std::string PreferredGame::objection(std::uint32_t subject) const {
  if (player() == Player::opp && has(subject, by_opp)) {
    return fmt::format("The opponent has played {} already.", called(subject));
  }
  if (player() == Player::opp && knows(Player::opp, subject)) {
    return called(subject) + " attacks none of the proponent's arguments.";
  }
  return irrelevance(subject, last_argument()).value_or("The game is over.");
}

std::string PreferredGame::ending() const {
  if (clashed()) return fmt::format("Both sides have used {}.", called(last_argument()));
  if (player() == Player::opp) return "The opponent has no attack left.";
  return fmt::format("The proponent has no answer to {}.", called(last_argument()));
}

}  // namespace arguarena
