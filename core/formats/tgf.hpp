#pragma once

#include <iosfwd>

#include "core/framework/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// Trivial Graph Format: "name [text]" lines, a line "#", then "from to" lines.
Framework read_tgf(const Input& input);
void write_tgf(const Framework& framework, std::ostream& stream);

}  // namespace arguarena
