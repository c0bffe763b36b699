#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "agents/agent.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

inline constexpr std::uint64_t usual_episodes = 5000;

struct ReadyAgent {
  /// Null for a person.
  std::unique_ptr<Agent> agent;
  /// The episodes of self-play that it has had.
  std::uint64_t episodes = 0;
};

/// An agent that is fit to play. A learner that starts out knowing nothing first plays itself on
/// the topics: for the given episodes, or else for the usual number, and fewer where games are
/// long.
ReadyAgent make_ready_agent(const Spec& agent, const Spec& game, const std::vector<Topic>& topics,
                            std::optional<std::uint64_t> episodes, std::uint64_t seed,
                            const Control& control = {});

}  // namespace arguarena
