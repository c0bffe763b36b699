#include "games/debate/debate.hpp"

#include <algorithm>

namespace arguarena {

Debate::Debate(const Topic& topic, const Spec& spec)
    : Game(topic),
      base_(*topic.knowledge_base),
      move_limit_(spec.whole("moves")),
      board_(base_.size() + cell_count) {}

void Debate::change(Statement statement, std::uint32_t added, std::uint32_t removed) {
  const std::uint32_t flags = (board_[statement] & ~removed) | added;
  if (flags != board_[statement]) board_.set(statement, flags);
}

void Debate::start(Move opening) {
  board_.clear();
  clear_record();
  // The theses are what is in dispute, so neither side concedes the other's.
  for (const Player side : {Player::pro, Player::opp})
    change(thesis_of(side), flags_of(side, asserted), 0);
  record(opening, Player::opp);
}

std::optional<Move> Debate::demand() const {
  const Move last = history().back().move;
  const auto kind = kind_of<Kind>(last);
  return kind == Kind::assertion || kind == Kind::withdrawal ? std::nullopt : std::optional(last);
}

bool Debate::commits_through(Player side, Statement rule) const {
  return holds(side, rule) && holds(side, base_.rule(rule).ground);
}

bool Debate::implies(Player side, Statement literal) const {
  return base_.is_literal(literal) &&
         std::ranges::any_of(base_.rules_for(literal),
                             [&](Statement rule) { return commits_through(side, rule); });
}

bool Debate::under_challenge(Player side, Statement literal) const {
  if (!has(side, literal, challenged)) return false;
  // Looks for a chain of asserted grounds that ends in an unchallenged one. A circle does not
  // count.
  doubted_.assign(1, literal);
  for (std::size_t next = 0; next != doubted_.size();) {
    for (const Statement rule : base_.rules_for(doubted_[next++])) {
      const Statement ground = base_.rule(rule).ground;
      if (!asserts(side, rule) || !asserts(side, ground)) continue;
      if (!has(side, ground, challenged)) return false;
      if (std::ranges::find(doubted_, ground) == doubted_.end()) doubted_.push_back(ground);
    }
  }
  return true;
}

void Debate::list_answers(Move asked, MoveList& moves) const {
  const Player me = player();
  const Statement subject = subject_of(asked);
  moves.add_if(kind_of<Kind>(asked) != Kind::consequence, make_move(Kind::withdrawal, subject));
  switch (kind_of<Kind>(asked)) {
    case Kind::question:
      moves.add(make_move(Kind::assertion, subject));
      moves.add(make_move(Kind::assertion, negation(subject)));
      break;
    case Kind::challenge:
      for (const Statement rule : base_.rules_for(subject)) {
        const Statement ground = base_.rule(rule).ground;
        moves.add_if(knows(me, ground) && !under_challenge(me, ground),
                     make_move(Kind::assertion, ground));
      }
      moves.add_if(implies(other(me), subject), make_move(Kind::consequence, subject));
      break;
    case Kind::conflict:
      moves.add(make_move(Kind::withdrawal, negation(subject)));
      break;
    default:
      moves.add(make_move(Kind::assertion, subject));
      for (const Statement rule : base_.rules_for(subject)) {
        if (!commits_through(me, rule)) continue;
        moves.add(make_move(Kind::withdrawal, rule));
        moves.add(make_move(Kind::withdrawal, base_.rule(rule).ground));
      }
  }
}

void Debate::list_free_moves(MoveList& moves) const {
  const Player me = player();
  const Player you = other(me);
  const std::uint32_t mine = flags_of(me, asserted | conceded);
  const std::uint32_t yours = flags_of(you, asserted | conceded);
  for (const Statement statement : base_.stock()) {
    const std::uint32_t flags = board_[statement];
    const bool mutual =
        static_cast<int>((flags & mine) != 0) & static_cast<int>((flags & yours) != 0);
    moves.add_if(knows(me, statement) && !mutual, make_move(Kind::assertion, statement));
  }
  for (Statement claim = 0; claim < base_.literal_count(); claim += 2) {
    moves.add_if(knows(me, claim) || knows(me, negation(claim)), make_move(Kind::question, claim));
  }
  for (Statement statement = 0; statement < base_.size(); ++statement) {
    if (board_[statement] == 0) continue;
    moves.add_if(holds(me, statement), make_move(Kind::withdrawal, statement));
    if (!base_.is_literal(statement)) continue;
    moves.add_if(asserts(you, statement) && !base_.is_given(statement),
                 make_move(Kind::challenge, statement));
    moves.add_if(statement % 2 == 0 && holds(you, statement) && holds(you, negation(statement)),
                 make_move(Kind::conflict, statement));
  }
  const Move last = history().back().move;
  moves.add_if(kind_of<Kind>(last) == Kind::withdrawal && implies(you, subject_of(last)),
               make_move(Kind::consequence, subject_of(last)));
}

void Debate::list_moves(MoveList& moves) const {
  moves.reset(5 * std::size_t{base_.size()});
  if (board_[cell(loser)] != 0 || history().size() >= move_limit_) return;
  if (const auto asked = demand()) {
    list_answers(*asked, moves);
  } else {
    list_free_moves(moves);
  }
}

void Debate::state(Statement statement) {
  const Player me = player();
  const Player you = other(me);
  // Hearing a thesis again does not make the other side concede it.
  const bool heard = !asserts(you, statement) && statement != thesis_of(me);
  change(statement, flags_of(me, asserted) | (heard ? flags_of(you, conceded) : 0),
         flags_of(me, conceded));
  if (!base_.is_literal(statement)) return;
  change(negation(statement), 0, flags_of(me, conceded));
  if (asserts(me, negation(statement))) count(contradictions);
}

bool Debate::gives_up(Move move) const {
  return move == make_move(Kind::withdrawal, thesis_of(player())) ||
         move == make_move(Kind::assertion, thesis_of(other(player())));
}

void Debate::play(Move move) {
  board_.mark();
  const Player me = player();
  const Statement subject = subject_of(move);
  const auto kind = kind_of<Kind>(move);
  const std::optional<Move> asked = demand();
  if (!asked && !base_.related(subject, subject_of(history().back().move))) count(focus_changes);
  if (kind == Kind::assertion) state(subject);
  if (kind == Kind::assertion && asked && kind_of<Kind>(*asked) == Kind::challenge) {
    state(*std::ranges::find(base_.rules_for(subject_of(*asked)), subject,
                             [&](Statement rule) { return base_.rule(rule).ground; }));
  }
  if (kind == Kind::withdrawal || kind == Kind::challenge) {
    change(subject, kind == Kind::challenge ? flags_of(other(me), challenged) : 0,
           flags_of(me, asserted | conceded));
  }
  if (gives_up(move)) board_.set(cell(loser), 1 + seat_of(me));
  // Whose turn it is and, unless it was an assertion, the move that shapes the next one.
  board_.set(cell(cue), 2 * (kind == Kind::assertion ? 0 : move) + seat_of(other(me)) + 1);
  record(move, other(me));
}

void Debate::undo() {
  unrecord();
  board_.undo();
}

std::optional<Player> Debate::winner() const {
  if (board_[cell(loser)] == 0) return std::nullopt;
  return other(static_cast<Player>(board_[cell(loser)] - 1));
}

Conduct Debate::conduct(Player player) const {
  const std::size_t moves = (history().size() + 1 - seat_of(player)) / 2;
  return {static_cast<double>(moves), static_cast<double>(board_[cell(contradictions, player)]),
          static_cast<double>(board_[cell(focus_changes, player)])};
}

Debate::Store Debate::store(Player side) const {
  Store commitments;
  for (Statement statement = 0; statement < base_.size(); ++statement) {
    if (has(side, statement, asserted)) commitments.assertions.push_back(statement);
    if (has(side, statement, conceded)) commitments.concessions.push_back(statement);
  }
  return commitments;
}

void Debate::describe_features(Move move, std::vector<float>& features) {
  const Player me = player();
  const Statement subject = subject_of(move);
  const bool literal = base_.is_literal(subject);
  const auto has_ground = [&](Player side) {
    return literal && std::ranges::any_of(base_.rules_for(subject), [&](Statement rule) {
             return !under_challenge(side, base_.rule(rule).ground);
           });
  };
  const std::array facts{true,
                         gives_up(move),
                         demand().has_value(),
                         base_.is_given(subject),
                         subject == thesis_of(other(me)),
                         asserts(me, subject),
                         literal && asserts(me, negation(subject)),
                         has_ground(me),
                         has_ground(other(me)),
                         implies(me, subject),
                         base_.related(subject, subject_of(history().back().move))};
  // Each kind of move has its own weights.
  features.assign(kind_count() * facts.size(), 0);
  std::ranges::copy(facts, features.begin() + kind_of<std::ptrdiff_t>(move) * std::ssize(facts));
}

}  // namespace arguarena
