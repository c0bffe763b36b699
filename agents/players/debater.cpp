#include "agents/players/debater.hpp"

#include "games/debate/debate.hpp"

namespace arguarena {
namespace {

using Kind = Debate::Kind;

/// From worst to best.
enum class Priority : std::uint8_t {
  surrender,
  retreat,
  idle,
  build,
  attack_thesis,
  attack_ground,
  decisive
};

Priority of_answer(const Debate& debate, Move asked, Move move) {
  const Player me = debate.player();
  const Statement subject = subject_of(move);
  if (kind_of<Kind>(move) == Kind::consequence) return Priority::decisive;
  if (kind_of<Kind>(move) == Kind::withdrawal) {
    return debate.asserts(me, subject) ? Priority::retreat : Priority::idle;
  }
  if (kind_of<Kind>(asked) == Kind::challenge) {
    return debate.base().is_given(subject) ? Priority::decisive : Priority::build;
  }
  return debate.asserts(me, subject) ? Priority::build : Priority::retreat;
}

/// Whether the literal is an unasserted ground for something that the side asserts.
bool supports_own_case(const Debate& debate, Player side, Statement literal) {
  const KnowledgeBase& base = debate.base();
  if (debate.asserts(side, literal) || debate.under_challenge(side, literal)) return false;
  for (Statement rule = base.literal_count(); rule < base.size(); ++rule) {
    if (base.rule(rule).ground == literal && debate.asserts(side, base.rule(rule).conclusion))
      return true;
  }
  return false;
}

Priority of_free_move(const Debate& debate, Move move) {
  const Player me = debate.player();
  const Statement subject = subject_of(move);
  switch (kind_of<Kind>(move)) {
    case Kind::conflict:
    case Kind::consequence:
      return Priority::decisive;
    case Kind::challenge:
      // To challenge what its own store implies would only invite a demand for resolution.
      if (debate.implies(me, subject) || debate.asserts(me, subject)) return Priority::retreat;
      return subject == debate.thesis_of(other(me)) ? Priority::attack_thesis
                                                    : Priority::attack_ground;
    case Kind::assertion:
      return debate.base().is_literal(subject) && supports_own_case(debate, me, subject)
                 ? Priority::build
                 : Priority::retreat;
    case Kind::question:
      return Priority::idle;
    default:
      return Priority::retreat;
  }
}

class Debater final : public RatingAgent {
 public:
  explicit Debater(const Spec& /*spec*/) {}

  Ratings rate(const Turn& turn) override {
    const auto& debate = dynamic_cast<const Debate&>(turn.game);
    const std::optional<Move> asked = debate.demand();
    Ratings ratings{.meaning = "priority"};
    for (const Move move : turn.moves) {
      const Priority priority =
          asked ? of_answer(debate, *asked, move) : of_free_move(debate, move);
      ratings.values.push_back(
          static_cast<double>(debate.gives_up(move) ? Priority::surrender : priority));
    }
    return ratings;
  }
};

}  // namespace

AgentEntry heuristic_entry() {
  return {{"heuristic", "In a debate: challenges the other's grounds, and builds its own case"},
          {make_from_spec<Debater>, AgentType::Plays::debates}};
}

}  // namespace arguarena
