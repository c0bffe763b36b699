#pragma once

#include <string_view>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/support/control.hpp"

namespace arguarena {

/// The centre and the arguments nearest to it, nearest first, along attacks in either direction.
/// Attackers and targets take turns, so that a crowd of one kind does not hide the other.
std::vector<Argument> neighbourhood(const Graph& graph, Argument centre, std::size_t most);

/// The arguments whose name or claim holds the text, ignoring the case of ASCII letters. One that
/// has exactly this name comes first.
std::vector<Argument> search(const Framework& framework, std::string_view text,
                             const Control& control);

}  // namespace arguarena
