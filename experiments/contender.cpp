#include "experiments/contender.hpp"

#include <algorithm>

#include "agents/agents.hpp"
#include "games/games.hpp"

namespace arguarena {

bool has_state(const Spec& agent) {
  return std::ranges::count(agent.entry().parameters, "state", &Parameter::name) > 0;
}

Contender read_contender(const std::string& text, const Spec& game) {
  const Spec spec = agents().parse(text);
  check_plays_unattended(spec, game);
  return {text, spec.full_form(), spec};
}

Contender read_contender(const Config& config, const JsonValue& value, const Spec& game,
                         const std::string& state) {
  Spec written = value.blame([&] { return read_contender(value.string(), game).spec; });
  Spec spec = config.spec(value, agents());
  if (!state.empty() && has_state(spec)) {
    written.set("state", state);
    spec.set("state", state);
  }
  return {written.short_form(), written.full_form(), spec};
}

void check_fits(const Contender& contender, const Spec& game, const std::vector<Topic>& topics) {
  const auto agent = make_agent(contender.spec, game, default_seed);
  if (runs_program(contender.spec)) return;
  for (const Topic& topic : topics) {
    const auto played = make_game(game, topic);
    played->start(played->opening(0));
    agent->begin(*played, Player::pro, Phase::scoring);
  }
}

}  // namespace arguarena
