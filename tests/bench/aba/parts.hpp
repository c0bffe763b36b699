#pragma once

#include <optional>
#include <string>

#include "core/support/random.hpp"

namespace arguarena::bench {

struct AbaOptions {
  std::string part = "all";
  std::string only;
  std::optional<std::string> clingo;
  std::optional<std::string> abalearn;
  double timeout = 10;
  std::uint64_t seed = default_seed;
};

/// Each prints its table, and says whether its targets are met.
bool measure_solving(const AbaOptions& options);
bool measure_learning(const AbaOptions& options);

}  // namespace arguarena::bench
