#pragma once

#include "core/semantics/engine/reduct.hpp"

namespace arguarena::engine {

std::optional<Extension> find_complete(const Graph& graph, const Wish& wish,
                                       const Context& context);
std::optional<Extension> find_preferred(const Graph& graph, const Wish& wish,
                                        const Context& context);

/// A preferred extension that contains the admissible set.
Extension preferred_above(const Graph& graph, const Extension& set, const Context& context);

/// Visits the preferred extensions. It keeps a clause for each. False if the visitor stopped it.
bool for_each_preferred(const Graph& graph, const Context& context, const ExtensionVisitor& visit);

}  // namespace arguarena::engine
