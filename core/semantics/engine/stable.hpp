#pragma once

#include "core/semantics/engine/question.hpp"

namespace arguarena::engine {

/// The result is always whole, for any part of the graph can rule out every stable extension.
std::optional<Extension> find_stable(const Graph& graph, const Wish& wish, const Context& context);

}  // namespace arguarena::engine
