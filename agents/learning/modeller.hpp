#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// Learns its opponent's habits, and plays the best response to them.
AgentEntry modeller_entry();

}  // namespace arguarena
