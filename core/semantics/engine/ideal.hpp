#pragma once

#include "core/semantics/engine/question.hpp"

namespace arguarena::engine {

std::optional<Extension> find_ideal(const Graph& graph, const Wish& wish, const Context& context);

}  // namespace arguarena::engine
