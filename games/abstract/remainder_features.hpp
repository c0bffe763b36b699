#pragma once

#include <vector>

#include "games/abstract/remainder.hpp"

namespace arguarena {

/// The features look at this many members, and at whether the replies to those are members.
inline constexpr std::size_t most_nearby = 64;

/// Describes a settled remainder with the given label, for a learner. No move is tried: each
/// feature is a count or a labelling, in polynomial time. Saved policies depend on their order.
void describe_remainder(const Graph& graph, const Remainder& remainder, Label label,
                        std::vector<float>& features);

}  // namespace arguarena
