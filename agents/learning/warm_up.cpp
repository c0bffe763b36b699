#include "agents/learning/warm_up.hpp"

#include "agents/agents.hpp"
#include "agents/learning/sparring.hpp"

namespace arguarena {

ReadyAgent make_ready_agent(const Spec& agent, const Spec& game, const std::vector<Topic>& topics,
                            std::optional<std::uint64_t> episodes, std::uint64_t seed,
                            const Control& control) {
  ReadyAgent ready{make_agent(agent, game, seed)};
  const AgentType& type = agents()[agent];
  if (type.learns != AgentType::Learns::by_training) return ready;
  const SparringPlan plan{.game = game,
                          .topics = topics,
                          .reward = make_reward(Spec(rewards().entries().front())),
                          .episodes = episodes.value_or(usual_episodes),
                          .seed = seed};
  Sparring sparring(plan);
  const Sparring::Tally& tally = sparring.tally();
  // A second or two: a look-up in a table is far cheaper than a move's features.
  const std::uint64_t most_options = type.tabular ? 30'000'000 : 300'000;
  if (episodes) ready.agent->train(sparring, *episodes, control);
  while (tally.episodes < plan.episodes && tally.options < most_options)
    ready.agent->train(sparring, 1, control);
  ready.episodes = tally.episodes;
  return ready;
}

}  // namespace arguarena
