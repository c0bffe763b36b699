#include "games/abstract/remainder.hpp"

namespace arguarena {

Label Remainder::settle(GroundedLabeller& labeller) {
  const Argument last = members_[0];
  labeller.label(graph_, members(),
                 [this](Argument from, Argument to) { return answers(from, to); });
  if (labeller[last] == Label::undecided && !labeller.extension().empty()) {
    const std::uint64_t before = visit_;
    collect(last, [&](Argument argument) {
      return static_cast<int>(visits_[argument] == before) &
             static_cast<int>(labeller[argument] == Label::undecided);
    });
  }
  return labeller[last];
}

std::uint64_t Remainder::key() const {
  std::uint64_t set = 0;
  for (const Argument member : members()) set ^= mix(member);
  return mix(set, members_[0]);
}

}  // namespace arguarena
