#include "games/abstract/argumento.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/semantics/engine/parts.hpp"
#include "games/abstract/remainder_features.hpp"

namespace arguarena {

Entry Argumento::entry() {
  return {"argumento", "Attack the last argument with an unused one; whoever cannot, loses"};
}

std::string_view Argumento::rules() {
  return "The proponent opens with an argument. The players then take turns to attack the last "
         "argument with one that nobody has used. Whoever cannot move loses. Winning does not show "
         "that the opening is acceptable.";
}

Argumento::Argumento(const Topic& topic)
    : ArgumentGame(topic),
      codes_(graph().size()),
      marks_(graph().size()),
      remainder_(graph()),
      outlook_(graph()) {
  for (const Argument argument : graph().arguments()) codes_[argument] = mix(argument);
}

const std::vector<std::uint32_t>& Argumento::components() {
  if (!components_) {
    const engine::Groups groups = engine::Splitter(graph()).layers(engine::all_arguments(graph()));
    std::vector<std::uint32_t> numbers(graph().size());
    for (std::uint32_t group = 0; group < groups.size(); ++group) {
      for (const Argument member : groups[group]) numbers[member] = group;
    }
    components_ = std::make_shared<const std::vector<std::uint32_t>>(std::move(numbers));
  }
  return *components_;
}

Label Argumento::label_on_entering(std::optional<Argument> before, Argument move) {
  // On entering a component nothing ahead is used.
  const bool enters = !limited() && (!before || components()[*before] != components()[move]);
  return enters ? grounding().labels[move] : Label::undecided;
}

Label Argumento::settle() {
  const Label label = label_on_entering(
      history().size() > 1 ? std::optional(history().rbegin()[1].move) : std::nullopt, last_);
  if (label != Label::undecided) return label;
  if (limited()) {
    remainder_.collect(last_, [&](Argument next) { return !used(next) && knows(player(), next); });
  } else {
    remainder_.collect(last_, [&](Argument next) { return !used(next); });
  }
  return remainder_.settle(labeller());
}

Assessment Argumento::assess(MoveList& moves, const Control& /*control*/) {
  const Label label = settle();
  const std::size_t work = 1 + 2 * remainder_.take_work();
  if (label != Label::undecided) return {label == Label::out, 0, work};
  list_attackers(last_, moves,
                 [&](Argument next) { return next != last_ && remainder_.contains(next); });
  const float scale =
      1 + static_cast<float>(std::min<std::size_t>(remainder_.members().size(), 90)) / 3;
  return {std::nullopt, remainder_.key(), work, scale * scale, 1 - remainder_.strength()};
}

std::uint64_t Argumento::future_key(std::size_t& work) {
  const auto& component = components();
  const std::uint32_t here = component[last_];
  remainder_.collect(last_, [&](Argument next) { return !used(next) && component[next] == here; });
  work += remainder_.take_work();
  return remainder_.key();
}

void Argumento::describe_features(Move move, std::vector<float>& features) {
  const auto open = [&](Argument next) { return !used(next) && knows(player(), next); };
  Label label = label_on_entering(last_, move);
  if (label == Label::undecided) label = outlook_.after(*this, move, open, remainder_, most_nearby);
  describe_remainder(graph(), remainder_, label, features);
}

std::string Argumento::objection(std::uint32_t subject) const {
  return irrelevance(subject, last_).value_or(called(subject) + " has been used already.");
}

std::string Argumento::ending() const {
  return fmt::format("The {} has no unused attacker of {}.",
                     player() == Player::pro ? "proponent" : "opponent", called(last_));
}

}  // namespace arguarena
