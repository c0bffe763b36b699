#pragma once

#include "core/probabilistic/engine/budget.hpp"
#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

/// The least that visiting every world would cost, in steps.
double steps_for_worlds(const Constellation& model);

/// Exact answers, by visiting every world. It suits frameworks of any size and shape in which
/// little is uncertain. Up to 64 worlds are free of the budget.
std::vector<Chance> sum_over_worlds(const Problem& problem, Budget& budget);

}  // namespace arguarena::probabilistic
