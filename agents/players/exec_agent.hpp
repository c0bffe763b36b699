#pragma once

#include "agents/agents.hpp"

namespace arguarena {

/// An outside program. docs/outside-agents.md gives the protocol.
AgentEntry exec_entry();

}  // namespace arguarena
