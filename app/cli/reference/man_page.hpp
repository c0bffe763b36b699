#pragma once

#include <string>

#include "app/cli/reference/usage.hpp"

namespace arguarena::cli {

/// A page for section 1, in roff. It says what --help says.
std::string man_page(const Usage& usage);

}  // namespace arguarena::cli
