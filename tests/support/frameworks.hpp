#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/support/error.hpp"
#include "core/support/random.hpp"

namespace arguarena::test {

/// From 1 to `most` arguments, at a random density, so that self-attacks, isolated arguments and
/// dense cycles all occur.
Graph random_graph(Random& random, Argument most);

/// A framework from text in any format.
Framework framework_of(std::string text);

/// The graph in ICCMA's format, for failure messages.
std::string show(const Graph& graph);

/// Every framework file in the outside test data, sorted.
std::vector<std::filesystem::path> outside_frameworks();

/// The message of the InputError that the work throws, or "no error".
template <class Work>
std::string input_error_of(Work work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace arguarena::test
