#pragma once

#include "core/probabilistic/engine/layout.hpp"

namespace arguarena::probabilistic {

/// For each of the query's arguments, the worlds in which it is grounded. For a set, one diagram of
/// those in which all members are, which is right only where the set is complete.
///
/// The grounded labelling is the least solution of an equation for each argument. This solves them
/// one at a time and substitutes the solution into the others (Bekić's lemma), which takes far
/// less work than iterating them all to a fixed point. The layout needs one unknown.
std::vector<Diagram> solve_grounded(const Problem& problem, const Layout& layout,
                                    const Worlds<Diagram>& worlds);

}  // namespace arguarena::probabilistic
