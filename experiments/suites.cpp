#include "experiments/suites.hpp"

#include <fmt/core.h>

namespace arguarena {
namespace {

Registry<Suite>::Item random_suite(const char* name, Shape shape, std::uint64_t first_seed) {
  constexpr std::uint64_t count = 100;
  return {{name,
           fmt::format("{0} training and {0} test frameworks of {1} arguments, mean in-degree {2}",
                       count, shape.arguments, *shape.degree)},
          {{"random", shape, count, first_seed}, {"random", shape, count, first_seed + count}}};
}

}  // namespace

const Registry<Suite>& suites() {
  static const Registry<Suite> registry("suite", {random_suite("small-v1", {20, 2.5}, 1000),
                                                  random_suite("medium-v1", {50, 2.5}, 2000),
                                                  random_suite("dense-v1", {20, 5}, 3000)});
  return registry;
}

}  // namespace arguarena
