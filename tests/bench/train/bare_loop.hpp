#pragma once

#include <cstdint>

#include "core/framework/graph.hpp"

namespace arguarena::bench {

/// The speed limit that training is held against: one-step Q-learning at argumento in self-play,
/// with nothing but flat arrays, a running hash and an open-addressing table. Gives the moves made.
std::uint64_t run_bare_loop(const Graph& graph, bool full_state, std::uint64_t episodes);

}  // namespace arguarena::bench
