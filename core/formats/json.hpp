#pragma once

#include <iosfwd>

#include "core/framework/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// Our own format, and the only one that holds every detail. See docs/formats.md.
Framework read_json(const Input& input);
void write_json(const Framework& framework, std::ostream& stream);

}  // namespace arguarena
