#pragma once

#include <optional>
#include <vector>

#include "core/framework/graph.hpp"
#include "core/support/control.hpp"

namespace arguarena::probabilistic {

// Exact techniques take time exponential in how many arguments they must keep in mind at once.
// These orders keep that number small. They ignore the direction of attacks.

using Order = std::vector<Argument>;

struct Sweep {
  Order order;
  /// The largest frontier: arguments still to come that have a neighbour behind.
  std::size_t width = 0;
};

/// Crosses one part of the graph after another, with the narrowest frontier that it finds.
Sweep sweep(const Graph& graph, const Control& control);

/// Removes the argument whose neighbours lack the fewest ties, ties them together, and repeats. It
/// gives up where an argument would have more neighbours than the limit.
std::optional<Order> least_fill_order(const Graph& graph, std::size_t most_neighbours,
                                      const Control& control);

}  // namespace arguarena::probabilistic
