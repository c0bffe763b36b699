#pragma once

#include "core/probabilistic/engine/budget.hpp"
#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

/// Exact answers to any query, from a decision diagram of the worlds in which it holds.
std::vector<Chance> compile(const Problem& problem, Budget& budget);

}  // namespace arguarena::probabilistic
