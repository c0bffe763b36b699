#include "games/abstract/grounded_game.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arguarena {

Entry GroundedGame::entry() {
  return {"grounded", "Proof game: the proponent can force a win exactly for grounded arguments"};
}

std::string_view GroundedGame::rules() {
  return "The opponent tries each attacker of the proponent's current argument, one at a time. The "
         "proponent must answer with an attacker that it has not played in the current line, or "
         "loses. An argument whose attackers are all answered is established, and play backs up. "
         "The proponent wins when the opening is established.";
}

GroundedGame::GroundedGame(const Topic& topic)
    : ArgumentGame(topic),
      current_cell_(graph().size()),
      pending_cell_(current_cell_ + 1),
      first_tried_cell_(pending_cell_ + 1),
      board_(first_tried_cell_ + graph().attack_count()) {}

void GroundedGame::start(Move opening) {
  board_.clear();
  clear_record();
  board_.set(current_cell_, opening);  // So the opening counts as coming before itself.
  play(opening);
}

void GroundedGame::list_moves(MoveList& moves) const {
  if (player() == Player::pro) {
    list_attackers(last_argument(), moves, [&](Argument answer) { return !in_line(answer); });
  } else if (proved()) {
    moves.reset(0);
  } else {
    list_attackers(current(), moves,
                   [&](const Argument& attacker) { return board_[tried_cell(attacker)] == 0; });
  }
}

void GroundedGame::play(Move move) {
  board_.mark();
  if (player() == Player::opp) {
    board_.set(tried_cell(*std::ranges::find(graph().attackers(current()), move)), 1);
    board_.set(pending_cell_, move + 1);
  } else {
    board_.set(pending_cell_, 0);
    if (board_[move] == unused) {
      board_.set(move, on_line + current());
      board_.set(current_cell_, move);
    }
    back_up();
  }
  record(move, other(player()));
}

void GroundedGame::undo() {
  unrecord();
  board_.undo();
}

bool GroundedGame::has_untried_attacker(Argument argument) const {
  return std::ranges::any_of(graph().attackers(argument), [&](const Argument& attacker) {
    return board_[tried_cell(attacker)] == 0 && knows(Player::opp, attacker);
  });
}

void GroundedGame::back_up() {
  while (in_line(current()) && !has_untried_attacker(current())) {
    const Argument previous = before(current());
    board_.set(current(), established);
    board_.set(current_cell_, previous);
  }
}

std::optional<Player> GroundedGame::winner() const {
  return proved() ? Player::pro : Player::opp;
}

/// The attackers still to come must each be out when the line above them cannot be played.
bool GroundedGame::can_answer_everything(std::size_t& work) {
  const auto& [labels, ranks] = grounding();
  std::vector<Argument> line{current()};
  while (before(line.back()) != line.back()) line.push_back(before(line.back()));
  work += line.size();
  if (std::ranges::any_of(line, [&](Argument own) { return labels[own] != Label::in; }))
    return false;
  // Where ranks fall along the line, answering in the order of grounding never meets it again.
  if (std::ranges::is_sorted(line, {}, [&](Argument own) { return ranks[own]; })) return true;

  std::vector<bool> present(graph().size());
  for (const Argument argument : graph().arguments()) {
    present[argument] = labels[argument] != Label::undecided;
  }
  for (const Argument own : line | std::views::reverse) {
    present[own] = false;
    labeller().label(graph(), graph().arguments(), [&](Argument from, Argument to) {
      return present[from] && present[to] && labels[from] != labels[to];
    });
    work += graph().size() + graph().attack_count();
    for (const Argument& attacker : graph().attackers(own)) {
      const bool pending = own == current() && board_[pending_cell_] == attacker + 1;
      const bool to_come = pending || board_[tried_cell(attacker)] == 0;
      if (to_come && labeller()[attacker] != Label::out) return false;
    }
  }
  return true;
}

Assessment GroundedGame::assess(MoveList& moves, const Control& control) {
  Assessment assessment = Game::assess(moves, control);
  // Every attack must be answered in the end, so their order cannot matter.
  if (player() == Player::opp) moves.keep_only(moves[0]);
  if (!limited()) {
    assessment.mover_wins = can_answer_everything(assessment.work) == (player() == Player::pro);
  }
  return assessment;
}

std::size_t GroundedGame::replies_to(Move /*move*/) const {
  return player() == Player::pro ? history().size() - 1 : last_played(Player::pro, current());
}

std::string GroundedGame::objection(std::uint32_t subject) const {
  if (player() == Player::pro) {
    return irrelevance(subject, last_argument())
        .value_or(called(subject) +
                  " is already in the current line, so it would argue in a circle.");
  }
  return irrelevance(subject, current())
      .value_or(
          fmt::format("{} has been tried against {} already.", called(subject), called(current())));
}

std::string GroundedGame::ending() const {
  if (proved())
    return fmt::format("Every attack on {} is answered.", called(history().front().move));
  return fmt::format("The proponent has no answer to {}.", called(last_argument()));
}

}  // namespace arguarena
