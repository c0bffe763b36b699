#pragma once

#include "core/neural/run.hpp"
#include "core/semantics/check.hpp"

namespace arguarena::neural {

struct Finding {
  Semantics semantics;
  /// Why the set is no extension, where it is none.
  std::optional<Flaw> flaw;
};

/// Reads from the neurons' outputs whether the run's set is conflict-free, admissible, complete,
/// stable, grounded, preferred and semi-stable. For the last two, the solver looks for a better
/// set, and a run of the network confirms it.
std::vector<Finding> verdicts_of(const Graph& graph, const Run& run, const Control& control = {});

/// An attack on a member that the set does not answer, given the columns after the first round.
Flaw why_lost(const Graph& graph, const std::vector<Column>& columns, Argument member);

}  // namespace arguarena::neural
