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

/// By statement: whether it is an unasserted ground for something that the mover asserts.
std::vector<bool> new_grounds(const Debate& debate) {
  const KnowledgeBase& base = debate.base();
  const Player me = debate.player();
  std::vector<bool> grounds(base.size());
  for (Statement rule = base.literal_count(); rule < base.size(); ++rule) {
    const auto [ground, conclusion] = base.rule(rule);
    if (debate.asserts(me, conclusion) && !debate.asserts(me, ground) &&
        !debate.under_challenge(me, ground)) {
      grounds[ground] = true;
    }
  }
  return grounds;
}

Priority of_free_move(const Debate& debate, Move move, const std::vector<bool>& grounds) {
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
      return grounds[subject] ? Priority::build : Priority::retreat;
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
    const std::vector<bool> grounds = asked ? std::vector<bool>() : new_grounds(debate);
    Ratings ratings{.meaning = "priority"};
    ratings.values.reserve(turn.moves.size());
    for (const Move move : turn.moves) {
      const Priority priority =
          asked ? of_answer(debate, *asked, move) : of_free_move(debate, move, grounds);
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
