#pragma once

#include <memory>

#include "agents/agent.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

struct AgentType {
  enum class Plays : std::uint8_t { any_game, on_frameworks, debates };
  enum class Learns : std::uint8_t {
    nothing,
    /// Starts out knowing nothing, so it needs training before it plays well.
    by_training,
    /// Learns in whatever games it gets.
    while_playing,
    /// As the one before, but out of our sight, so there is no policy to save.
    outside
  };

  /// Null for a person.
  std::unique_ptr<Agent> (*make)(const Spec& spec, std::uint64_t seed);
  Plays plays = Plays::any_game;
  Learns learns = Learns::nothing;
  /// Whether what it learns holds only for the frameworks that it was trained on.
  bool tabular = false;

  bool is_person() const { return make == nullptr; }
  bool can_be_saved() const {
    return learns == Learns::by_training || learns == Learns::while_playing;
  }
};

using AgentEntry = Registry<AgentType>::Item;

/// An AgentType::make for a class that is built from its Spec, and the seed if it wants one.
template <class Kind>
std::unique_ptr<Agent> make_from_spec(const Spec& spec, std::uint64_t seed) {
  if constexpr (std::constructible_from<Kind, Spec, std::uint64_t>) {
    return std::make_unique<Kind>(spec, seed);
  } else {
    return std::make_unique<Kind>(spec);
  }
}

const Registry<AgentType>& agents();

bool can_play(const Spec& agent, const Spec& game);

/// Throws an InputError where the agent cannot play the game, or is a person.
void check_plays_unattended(const Spec& agent, const Spec& game);

/// A new agent, untrained, or null for `human`. Throws an InputError where it cannot play the game.
std::unique_ptr<Agent> make_agent(const Spec& agent, const Spec& game, std::uint64_t seed);

/// Whether making the agent would start an outside program.
bool runs_program(const Spec& agent);

}  // namespace arguarena
