#pragma once

#include "core/probabilistic/engine/budget.hpp"
#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

/// The chance that every present argument has a present attacker: that the empty set is complete.
/// It is dynamic programming over a tree decomposition, which knows its cost before it starts, and
/// then refuses at once.
Chance chance_all_attacked(const Constellation& model, Budget& budget);

}  // namespace arguarena::probabilistic
