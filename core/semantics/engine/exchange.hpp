#pragma once

#include "core/semantics/engine/question.hpp"

/// Local exchanges that widen a range. To bring a patch of arguments into a set, drop the members
/// that conflict with the patch. The range loses nothing if the patch's range holds each dropped
/// member and its targets, and an admissible set stays so if the patch is admissible.
namespace arguarena::engine {

/// Lists that each hold a member of every semi-stable or stage extension, and none of `narrow`.
/// Each comes from a small patch of `wide`, whose range is strictly larger, and says that the
/// exchange gains nothing or loses something. Being local, it rules out many sets besides.
std::vector<Arguments> exchange_clauses(const Graph& graph, Semantics semantics,
                                        const Extension& narrow, const Extension& wide);

/// Widens the range of a conflict-free set by bringing in one argument at a time, while that
/// gains something. It never acts against the wish.
Extension improve_locally(const Graph& graph, const Extension& set, const Wish& wish);

}  // namespace arguarena::engine
