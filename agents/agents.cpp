#include "agents/agents.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "agents/add_agent.hpp"
#include "agents/learning/linear_agent.hpp"
#include "agents/learning/modeller.hpp"
#include "agents/learning/policy.hpp"
#include "agents/learning/q_agent.hpp"
#include "agents/players/baselines.hpp"
#include "agents/players/debater.hpp"
#include "agents/players/exec_agent.hpp"
#include "agents/players/mcts.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

void check_can_play(const Spec& agent, const Spec& game) {
  if (can_play(agent, game)) return;
  std::vector<std::string> able;
  for (const Entry& entry : agents().entries()) {
    if (can_play(Spec(entry), game)) able.push_back(entry.name);
  }
  throw InputError(
      fmt::format("{} cannot play {}; choose from: {}", agent.name(), game.name(), join(able)));
}

/// What the registry will be made of. Specs point into the registry, so it cannot grow later.
std::optional<std::vector<AgentEntry>>& waiting_entries() {
  static std::optional<std::vector<AgentEntry>> entries{
      {random_entry(),
       max_utility_entry(),
       min_utility_entry(),
       optimal_entry(),
       mcts_entry(),
       heuristic_entry(),
       q_entry(),
       linear_entry(),
       modeller_entry(),
       policy_entry(),
       exec_entry(),
       {{"human", "A person, at the terminal or in the window"}, {nullptr}}}};
  return entries;
}

}  // namespace

const Registry<AgentType>& agents() {
  static const Registry<AgentType> registry("agent", *std::exchange(waiting_entries(), {}));
  return registry;
}

void add_agent(AgentEntry agent) {
  const std::string& name = agent.entry.name;
  const auto refuse = [&](std::string_view cause) {
    throw std::logic_error(fmt::format("cannot add the agent {}: {}", quote(name), cause));
  };
  auto& entries = waiting_entries();
  if (!entries) refuse("the agents are already in use; add it at the start of main");
  const auto in_word = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  };
  if (name.empty() || !std::ranges::all_of(name, in_word)) {
    refuse("a name has only letters, digits, '-' and '_'");
  }
  const auto has_name = [&](const AgentEntry& other) {
    return equal_ignoring_case(other.entry.name, name);
  };
  if (equal_ignoring_case(name, "self") || std::ranges::any_of(*entries, has_name)) {
    refuse("the name is taken");
  }
  entries->push_back(std::move(agent));
}

bool can_play(const Spec& agent, const Spec& game) {
  using Plays = AgentType::Plays;
  const Plays plays = agents()[agent].plays;
  return plays == Plays::any_game || (plays == Plays::on_frameworks) == games()[game].on_framework;
}

void check_plays_unattended(const Spec& agent, const Spec& game) {
  check_can_play(agent, game);
  if (agents()[agent].is_person())
    throw InputError("a person can take part only in 'play' and in the window");
}

std::unique_ptr<Agent> make_agent(const Spec& agent, const Spec& game, std::uint64_t seed) {
  check_can_play(agent, game);
  const AgentType& type = agents()[agent];
  return type.is_person() ? nullptr : type.make(agent, seed);
}

bool runs_program(const Spec& agent) {
  return std::ranges::count(agent.entry().parameters, Parameter::Kind::program, &Parameter::kind) >
         0;
}

}  // namespace arguarena
