#pragma once

#include "core/semantics/engine/question.hpp"

namespace arguarena::engine {

/// Looks for a stable extension of a graph with many small strongly connected components, in time
/// about linear in their number. It may miss one, so to find nothing proves nothing.
///
/// It decides one component after another. Where one has no stable extension, it reopens ever more
/// of the decided ones around it, and leaves the rest as it is.
std::optional<Extension> patch_together(const Graph& graph, const Wish& wish,
                                        const Context& context);

}  // namespace arguarena::engine
