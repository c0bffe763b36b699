#pragma once

#include "core/neural/network.hpp"
#include "core/semantics/semantics.hpp"
#include "core/support/control.hpp"

namespace arguarena::neural {

/// One pass through the network, as what it changed. Before the first, every neuron is silent, the
/// proponent holds the set, and the opponent nothing.
struct Round {
  std::vector<Network::Change> changes;
  /// What the proponent holds now and did not hold before.
  Extension gained;
  /// What it held and does not hold now. Only the first round can lose any, and is then the last.
  Extension lost;
  /// What the opponent holds now and did not hold before.
  Extension opposed;
};

/// Feeds the network a set, and then each round's proponent's set, until that stays the same or
/// loses a member. All rounds together take time and memory linear in the attacks.
struct Run {
  Run(const Graph& graph, Extension start, const Control& control = {});

  /// Every column after so many rounds.
  std::vector<Column> columns_after(std::size_t round_count) const;

  Extension set;
  std::vector<Round> rounds;
  std::vector<Column> last;
};

/// Brings the columns from before the round to after it.
void advance(std::vector<Column>& columns, const Round& round);

Extension proponent_in(const std::vector<Column>& columns);
Extension opponent_in(const std::vector<Column>& columns);

}  // namespace arguarena::neural
