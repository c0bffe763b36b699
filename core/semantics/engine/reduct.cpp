#include "core/semantics/engine/reduct.hpp"

namespace arguarena::engine {

Extension Reduct::labelled(Label label) const {
  // Without a branch, which the processor could not predict.
  Extension found(graph_->size() + 1);
  std::size_t count = 0;
  for (const Argument argument : graph_->arguments()) {
    found[count] = argument;
    count += labels_[argument] == label ? 1 : 0;
  }
  found.resize(count);
  return found;
}

Arguments Reduct::undecided_among(std::span<const Argument> arguments) const {
  Arguments found;
  for (const Argument argument : arguments) {
    if (is_undecided(argument)) found.push_back(argument);
  }
  return found;
}

bool Reduct::defends_itself(Argument argument) const {
  const auto targets = graph_->targets(argument);
  auto target = targets.begin();
  for (const Argument attacker : graph_->attackers(argument)) {
    if (labels_[attacker] == Label::out) continue;
    while (target != targets.end() && *target < attacker) ++target;
    if (attacker == argument || target == targets.end() || *target != attacker) return false;
  }
  return true;
}

void Reduct::accept_self_defending(std::span<const Argument> arguments) {
  Arguments left = undecided_among(arguments);
  // A round must settle a share of what is left, which keeps the total time linear.
  for (std::size_t before = 2 * left.size(); left.size() < before - before / 16;) {
    before = left.size();
    for (const Argument& argument : left) {
      if (is_undecided(argument) && defends_itself(argument)) accept({&argument, 1});
    }
    std::erase_if(left, [&](Argument argument) { return !is_undecided(argument); });
  }
}

}  // namespace arguarena::engine
