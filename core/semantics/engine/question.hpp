#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/semantics/solver.hpp"

/// What stands behind Solver. Nothing outside core/semantics should need it.
namespace arguarena::engine {

/// Arguments in any order.
using Arguments = std::vector<Argument>;

struct Context {
  const Control& control;
  Method method = Method::automatic;
};

inline bool contains(std::span<const Argument> sorted, Argument argument) {
  return std::ranges::binary_search(sorted, argument);
}

/// Which extension is sought: any, one with an argument, or one without it.
struct Wish {
  std::optional<Argument> argument;
  bool as_member = true;
  /// If false, only whether one exists counts, and the set found may be a part of it.
  bool whole = true;

  bool wants_member() const { return argument && as_member; }
  bool is_met_by(const Extension& set) const {
    return !argument || contains(set, *argument) == as_member;
  }
};

}  // namespace arguarena::engine
