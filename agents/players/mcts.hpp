#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// Monte Carlo tree search that also proves wins and losses (Winands, Björnsson and Saito 2008).
AgentEntry mcts_entry();

}  // namespace arguarena
