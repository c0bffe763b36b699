#pragma once

#include <string>
#include <vector>

#include "app/cli/command.hpp"

namespace arguarena::cli {

/// A command with the words that call it, such as "arguarena", "aba" and "learn".
struct Usage {
  std::vector<std::string> words;
  const Command* command;
};

/// The program, and then every command under it.
std::vector<Usage> usages_of(const Command& program);

/// "-o" and "--out", or "FILE".
std::vector<std::string> names_of(const Option& option);
bool is_positional(const Option& option);
bool is_flag(const Option& option);
/// Its help, with its choices and its default.
std::string full_help(const Option& option);

}  // namespace arguarena::cli
