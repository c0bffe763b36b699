#pragma once

#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

/// Whether it asks for an argument that is in every conflict-free or admissible set, as none is.
bool is_never_accepted(const Query& query);
/// Whether an argument's acceptance depends only on those that have a path to it.
bool is_directional(Semantics semantics);
/// Whether the grounded labelling decides the arguments that it labels in or out, and leaves the
/// others as a framework of their own.
bool builds_on_grounded(const Query& query);
/// Whether a set's being an extension depends on other sets, beyond the labels that it gives.
bool compares_sets(Semantics semantics);

bool is_acyclic(const Graph& graph);

/// The problem on the kept arguments alone. They rise, and include the query's.
Problem cut_out(const std::vector<Odds>& presence, std::span<const Link> links, Query query,
                const Extension& kept);

/// A problem with the same answers, and without what cannot affect them. It takes linear time.
Problem reduce(const Constellation& model, Query query);

}  // namespace arguarena::probabilistic
