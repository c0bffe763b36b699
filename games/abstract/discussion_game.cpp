#include "games/abstract/discussion_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena {

Entry DiscussionGame::entry() {
  return {"discussion", "Caminada's Grounded Discussion Game, with HTB, CB, CONCEDE and RETRACT"};
}

std::string_view DiscussionGame::rules() {
  return "The proponent says that an argument has to be the case (HTB). The opponent says that one "
         "of its attackers can be (CB), and the proponent attacks that with a new HTB. The "
         "opponent "
         "must CONCEDE an HTB once all its attackers are retracted, and RETRACT a CB once an "
         "attacker is conceded. The proponent wins when the opening is conceded. It loses when it "
         "cannot answer, or when anyone uses an argument twice.";
}

DiscussionGame::DiscussionGame(const Topic& topic)
    : ArgumentGame(topic),
      claims_{3 * std::size_t{graph().size()}, graph().size()},
      due_{claims_.top + 1, 2 * std::size_t{graph().size()}},
      pending_cell_(due_.top + 1),
      repeated_cell_(pending_cell_ + 1),
      board_(repeated_cell_ + 1) {}

void DiscussionGame::push(Stack stack, Argument argument) {
  board_.set(stack.links + argument, board_[stack.top]);
  board_.set(stack.top, argument + 1);
}

void DiscussionGame::pop(Stack stack) {
  const std::size_t link = stack.links + top(stack);
  board_.set(stack.top, board_[link]);
  board_.set(link, 0);
}

void DiscussionGame::start(Move opening) {
  board_.clear();
  clear_record();
  play(opening);
}

void DiscussionGame::list_moves(MoveList& moves) const {
  if (repeated() || proved()) {
    moves.reset(0);
  } else if (!empty(due_)) {
    moves.reset(1);
    moves.add(
        make_move(board_[top(due_)] == to_concede ? Kind::concede : Kind::retract, top(due_)));
  } else if (player() == Player::pro) {
    list_attackers(last_argument(), moves, [](Argument /*answer*/) { return true; });
  } else {
    const auto standing = [&](Argument attacker) { return board_[attacker] != retracted; };
    list_attackers(top(claims_), moves, standing, make_move(Kind::cb, 0));
  }
}

void DiscussionGame::require(Argument argument, Status admission) {
  board_.set(argument, admission);
  push(due_, argument);
}

void DiscussionGame::require_concession_if_unattacked(Argument argument) {
  const bool unattacked = std::ranges::all_of(graph().attackers(argument), [&](Argument attacker) {
    return board_[attacker] == retracted || !knows(Player::opp, attacker);
  });
  if (unattacked) require(argument, to_concede);
}

void DiscussionGame::put_forward(Kind kind, Argument argument) {
  if (board_[argument] != unused) {
    board_.set(repeated_cell_, 1);
  } else if (kind == Kind::htb) {
    board_.set(pending_cell_, 0);
    board_.set(argument, claimed);
    push(claims_, argument);
    require_concession_if_unattacked(argument);
  } else if (std::ranges::any_of(graph().attackers(argument),
                                 [&](Argument attacker) { return board_[attacker] == conceded; })) {
    require(argument, to_retract);
  } else {
    board_.set(argument, suggested);
    board_.set(pending_cell_, argument + 1);
  }
}

void DiscussionGame::admit(Kind kind, Argument argument) {
  pop(due_);
  board_.set(argument, kind == Kind::concede ? conceded : retracted);
  for (const Argument target : graph().targets(argument)) {
    if (kind == Kind::concede && board_[target] == suggested) require(target, to_retract);
    if (kind == Kind::retract && board_[target] == claimed)
      require_concession_if_unattacked(target);
  }
  // A claim lower down can be conceded first, and then waits here until it comes to the top.
  while (!empty(claims_) && board_[top(claims_)] == conceded) pop(claims_);
}

void DiscussionGame::play(Move move) {
  board_.mark();
  const auto kind = kind_of<Kind>(move);
  if (kind == Kind::htb || kind == Kind::cb) {
    put_forward(kind, subject_of(move));
  } else {
    admit(kind, subject_of(move));
  }
  record(move, board_[pending_cell_] != 0 ? Player::pro : Player::opp);
}

void DiscussionGame::undo() {
  unrecord();
  board_.undo();
}

std::optional<Player> DiscussionGame::winner() const {
  return proved() ? Player::pro : Player::opp;
}

std::optional<Player> DiscussionGame::forced_winner(std::size_t& work) {
  const Labelling& labels = grounding().labels;
  // Only grounded arguments are ever conceded, so the opponent can keep any other in dispute.
  if (labels[history().front().move] != Label::in) return Player::opp;
  const bool undefeated = player() == Player::pro ? labels[last_argument()] != Label::out
                                                  : labels[top(claims_)] != Label::in;
  if (empty(due_) && undefeated) return Player::opp;
  // No repeat can be forced if each open claim is the attacker that is grounded first, and is
  // grounded before the claims below it.
  const auto rank = [&](Argument argument) { return grounding().ranks[argument]; };
  std::uint32_t lowest = rank(history().front().move);
  work += history().size();
  for (std::size_t place = 1; place < history().size(); ++place) {
    const auto [claim, speaker] = history()[place];
    if (speaker != Player::pro || board_[claim] == conceded) continue;
    const auto answers = graph().attackers(subject_of(history()[place - 1].move));
    work += answers.size();
    if (claim != std::ranges::min(answers, {}, rank) || rank(claim) >= lowest) return std::nullopt;
    lowest = rank(claim);
  }
  return Player::pro;
}

Assessment DiscussionGame::assess(MoveList& moves, const Control& control) {
  Assessment assessment = Game::assess(moves, control);
  if (limited()) return assessment;
  if (const auto forced = forced_winner(assessment.work))
    assessment.mover_wins = forced == player();
  return assessment;
}

MoveText DiscussionGame::describe(Move move) const {
  constexpr std::array kinds{"HTB", "CB", "CONCEDE", "RETRACT"};
  MoveText text = ArgumentGame::describe(move);
  const char* kind = kinds.at(kind_of<std::size_t>(move));
  text.sentence =
      fmt::format("{} {}", kind, kind_of<Kind>(move) <= Kind::cb ? text.sentence : text.subject);
  text.kind = lower_case(kind);
  return text;
}

std::size_t DiscussionGame::replies_to(Move move) const {
  switch (kind_of<Kind>(move)) {
    case Kind::cb:
      return last_played(Player::pro, top(claims_));
    case Kind::concede:
      return last_played(Player::pro, subject_of(move));
    case Kind::retract:
      return last_played(Player::opp, subject_of(move));
    default:
      return history().size() - 1;
  }
}

std::string DiscussionGame::objection(std::uint32_t subject) const {
  if (repeated() || proved()) return "The game is over.";
  if (!empty(due_)) {
    return fmt::format("The opponent must first {} {}.",
                       board_[top(due_)] == to_concede ? "concede" : "retract", called(top(due_)));
  }
  return irrelevance(subject, player() == Player::pro ? last_argument() : top(claims_))
      .value_or(called(subject) + " has been retracted.");
}

std::string DiscussionGame::ending() const {
  if (proved()) return fmt::format("The opponent has conceded {}.", called(history().front().move));
  if (repeated()) return fmt::format("{} has been used twice.", called(last_argument()));
  return fmt::format("The proponent has no answer to {}.", called(last_argument()));
}

}  // namespace arguarena
