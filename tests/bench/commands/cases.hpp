#pragma once

#include <string_view>
#include <vector>

namespace arguarena::bench {

/// A command, to be run once for each of the words that can stand in for its {}.
///
/// In a command, @NAME is made by input_file, ^NAME is in experiments/examples, and >NAME is a new
/// file or folder. A command after & connects to the one before it, and their times add up.
struct Case {
  std::string_view command;
  std::string_view fillings;
};

const std::vector<Case>& cases();

}  // namespace arguarena::bench
