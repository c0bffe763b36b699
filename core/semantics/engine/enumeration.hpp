#pragma once

#include <string>

#include "core/semantics/engine/question.hpp"

/// For the semantics that can have several extensions.
namespace arguarena::engine {

/// False if the visitor stopped it.
bool enumerate(const Graph& graph, Semantics semantics, const Context& context,
               const ExtensionVisitor& visit);

std::string count_extensions(const Graph& graph, Semantics semantics, const Context& context);

}  // namespace arguarena::engine
