#pragma once

#include <concepts>
#include <utility>

#include "agents/agents.hpp"

namespace arguarena {

/// Lets a program of one's own offer one more agent by name. Call it at the start of main: it
/// throws a logic_error once agents() has been used, or where the name is taken or not a word.
void add_agent(AgentEntry agent);

/// The same for a class that is built from nothing, from its Spec, or from that and a seed.
template <std::derived_from<Agent> Kind>
void add_agent(Entry entry, AgentType type = {}) {
  if constexpr (std::default_initializable<Kind>) {
    type.make = [](const Spec&, std::uint64_t) -> std::unique_ptr<Agent> {
      return std::make_unique<Kind>();
    };
  } else {
    type.make = make_from_spec<Kind>;
  }
  add_agent({std::move(entry), type});
}

}  // namespace arguarena
