#pragma once

#include "core/semantics/engine/parts.hpp"

/// Semi-stable and stage semantics. Both seek a largest range: the members and their targets.
namespace arguarena::engine {

std::optional<Extension> find_semi_stable(const Graph& graph, const Wish& wish,
                                          const Context& context);
std::optional<Extension> find_stage(const Graph& graph, const Wish& wish, const Context& context);

/// An admissible or, for stage, conflict-free set with a strictly larger range than the given one.
std::optional<Extension> widen(const Graph& graph, Semantics semantics, const Extension& set,
                               const Context& context);

/// Visits a part for each largest range. The stable extensions of that part are the extensions
/// with that range. False if the visitor stopped it.
bool for_each_range(const Graph& graph, Semantics semantics, const Context& context,
                    const std::function<bool(const Part&)>& visit);

}  // namespace arguarena::engine
