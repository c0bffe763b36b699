#pragma once

#include <string_view>
#include <vector>

#include "core/framework/framework.hpp"

namespace arguarena {

/// Reads a set as people type it or solvers print it: "a,b", "a b", "{a, b}", "[a,b]" or "w 1 2".
/// The result is sorted. An unknown name gets an InputError.
std::vector<Argument> parse_argument_set(const Framework& framework, std::string_view text);

}  // namespace arguarena
