#pragma once

#include "app/cli/command.hpp"

namespace arguarena::cli {

/// Adds "examples", "completion" and "manual". The last two describe the program as it is when they
/// run, so it must stay in place.
void add_reference_commands(Command& program);

}  // namespace arguarena::cli
