#pragma once

#include <filesystem>
#include <vector>

#include "agents/agents.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// Plays a saved learner greedily.
AgentEntry policy_entry();
/// The agent that a policy file holds.
std::unique_ptr<Agent> read_policy(const Input& input);

/// Writes what the agent has learnt on the topics. `spec` is what it was made from.
void save_policy(const Agent& agent, const Spec& spec, const Spec& game,
                 const std::vector<Topic>& topics, const std::filesystem::path& path);

}  // namespace arguarena
