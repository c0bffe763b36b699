#pragma once

#include <string>
#include <vector>

#include "app/cli/command.hpp"

namespace arguarena::cli {

/// What a shell offers as an option's value: these words, or files, or nothing.
struct Suggestions {
  std::vector<std::string> words;
  bool files = false;
};

/// From the option's choices, or else from how help shows its value.
Suggestions suggestions_for(const Command& command, const Option& option);

}  // namespace arguarena::cli
