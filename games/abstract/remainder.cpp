#include "games/abstract/remainder.hpp"

namespace arguarena {

Label Remainder::settle(GroundedLabeller& labeller) {
  const Argument last = members_[0];
  labeller.label(graph_, members(), attacks());
  if (labeller[last] == Label::undecided && !labeller.extension().empty()) {
    const std::uint64_t before = visit_;
    collect(last, [&](Argument argument) {
      return static_cast<int>(visits_[argument] == before) &
             static_cast<int>(labeller[argument] == Label::undecided);
    });
  }
  return labeller[last];
}

float Remainder::strength() {
  weakness_.resize(graph_.size(), 1);
  const auto unanswered = [&](Argument argument) {
    float chance = 1;
    for (const Argument reply : graph_.attackers(argument)) chance *= weakness_[reply];
    return chance;
  };
  const auto replies = members().subspan(1);
  for (const Argument reply : replies) weakness_[reply] = 0.65F;
  for (int round = 0; round < 3; ++round) {
    for (const Argument reply : replies | std::views::reverse)
      weakness_[reply] = 1 - unanswered(reply);
  }
  const float chance = unanswered(members_[0]);
  for (const Argument reply : replies) weakness_[reply] = 1;
  return chance;
}

std::uint64_t Remainder::key() const {
  std::uint64_t set = 0;
  for (const Argument member : members()) set ^= mix(member);
  return mix(set, members_[0]);
}

}  // namespace arguarena
