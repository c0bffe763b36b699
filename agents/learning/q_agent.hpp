#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// Tabular Q-learning.
AgentEntry q_entry();

}  // namespace arguarena
