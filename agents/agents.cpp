#include "agents/agents.hpp"

#include <algorithm>

#include <fmt/core.h>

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

}  // namespace

const Registry<AgentType>& agents() {
  static const Registry<AgentType> registry(
      "agent", {random_entry(),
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
                {{"human", "A person, at the terminal or in the window"}, {nullptr}}});
  return registry;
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
