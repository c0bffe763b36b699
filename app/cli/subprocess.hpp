#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arguarena::cli {

struct Ended {
  int status;
  /// Its standard output and error together, trimmed.
  std::string said;
};

/// Runs a program to its end, with no shell. The input is its standard input.
Ended run_to_end(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 const std::string& input);

/// This program's own file. Empty where the system cannot say, as in a chroot without /proc.
std::filesystem::path own_path();
/// Empty where PATH has no such program.
std::filesystem::path find_on_path(const std::string& name);

}  // namespace arguarena::cli
