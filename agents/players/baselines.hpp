#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// The three baselines of Argumento+, and perfect play.
AgentEntry random_entry();
AgentEntry max_utility_entry();
AgentEntry min_utility_entry();
AgentEntry optimal_entry();

}  // namespace arguarena
