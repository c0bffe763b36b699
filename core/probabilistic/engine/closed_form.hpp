#pragma once

#include <optional>

#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

/// The chance that one of the query's arguments is accepted, where that needs no search.
std::optional<Chance> acceptance_chance(const Problem& problem, Argument argument);

/// An answer is the factor times the answer to the rest.
struct Factored {
  Chance factor;
  Problem rest;
};

/// Takes the conditions with a closed form out of a set query. For complete and preferred sets, the
/// rest asks about the empty set, among the arguments that the set may leave undecided.
Factored factor_out(const Problem& problem);

}  // namespace arguarena::probabilistic
