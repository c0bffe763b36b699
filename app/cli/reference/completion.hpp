#pragma once

#include <string>
#include <vector>

#include "app/cli/command.hpp"

namespace arguarena::cli {

std::vector<std::string> shell_names();

/// A script that completes the commands, options and values of the program and of arguarena-iccma.
/// It starts no program. The shell must be one of shell_names().
std::string completion_script(const Command& program, const std::string& shell);

}  // namespace arguarena::cli
