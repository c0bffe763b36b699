#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/framework/graph.hpp"

namespace arguarena::bench {

struct Instance {
  std::string family;
  std::string name;
  /// Whether reading it is nearly all the work.
  bool is_large_and_easy;
  std::function<Graph()> make;
};

/// Generated frameworks in the competition's ranges, then its own where the outside data has them.
std::vector<Instance> instances(std::uint64_t seed);

}  // namespace arguarena::bench
