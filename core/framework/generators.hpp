#pragma once

#include <cstdint>
#include <optional>

#include "core/framework/framework.hpp"
#include "core/support/random.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

/// How large a generated framework is.
struct Shape {
  Argument arguments = 20;
  /// The mean number of attackers of an argument. The default is 2.5, or the most that fits.
  std::optional<double> degree;
};

using Generator = std::vector<Attack> (*)(const Spec& family, Shape shape, Random& random);

const Registry<Generator>& families();

/// Throws an InputError for a shape that the family cannot have.
Framework generate(const Spec& family, Shape shape, std::uint64_t seed);

}  // namespace arguarena
