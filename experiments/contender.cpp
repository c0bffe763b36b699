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
  Contender contender = value.blame([&] { return read_contender(value.string(), game); });
  Spec written = contender.spec;
  contender.spec = config.spec(value, agents());
  if (state.empty() || !has_state(written)) return contender;
  // The label always shows the state, even the default one, and shows it first.
  written.set("state", Spec(written.entry()).text("state"));
  const std::string others = written.short_form().substr(written.name().size());
  contender.label =
      written.name() + ":state=" + state + (others.empty() ? "" : "," + others.substr(1));
  for (Spec* spec : {&written, &contender.spec}) spec->set("state", state);
  contender.resolved = written.full_form();
  return contender;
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
