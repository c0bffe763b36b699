#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// Q-learning over the features of a move, which carries over to unseen frameworks.
AgentEntry linear_entry();

}  // namespace arguarena
