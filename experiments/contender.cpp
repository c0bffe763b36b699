#include "experiments/contender.hpp"

#include <algorithm>

#include "agents/agents.hpp"
#include "games/games.hpp"

namespace arguarena {

bool has_state(const Spec& agent) {
  return std::ranges::count(agent.entry().parameters, "state", &Parameter::name) > 0;
}

Choice read_contender(const std::string& text, const Spec& game) {
  const Spec spec = agents().parse(text);
  check_plays_unattended(spec, game);
  Choice contender(spec);
  contender.label = text;
  return contender;
}

std::vector<Choice> read_contenders(Variant& variant, const JsonValue& item, const std::string& key,
                                    const Spec& game, const std::string& state) {
  std::map<std::string, std::string> fixed;
  if (!state.empty()) fixed["state"] = state;
  std::vector<Choice> contenders = variant.choices(&item, key, agents(), fixed);
  item.blame([&] { check_plays_unattended(contenders.front().spec, game); });
  return contenders;
}

void check_fits(const Choice& contender, const Spec& game, const std::vector<Topic>& topics) {
  const auto agent = make_agent(contender.spec, game, default_seed);
  if (runs_program(contender.spec)) return;
  for (const Topic& topic : topics) {
    const auto played = make_game(game, topic);
    played->start(played->opening(0));
    agent->begin(*played, Player::pro, Phase::scoring);
  }
}

}  // namespace arguarena
