#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// The baseline of `debate`: fixed priorities, and no look-ahead.
AgentEntry heuristic_entry();

}  // namespace arguarena
