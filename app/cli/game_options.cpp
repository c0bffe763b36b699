#include "app/cli/game_options.hpp"

#include "agents/agents.hpp"
#include "games/games.hpp"

namespace arguarena::cli {

void GameOptions::add_to(Command& command) {
  command.add("--game", game, "From the list below").shown_as("GAME");
  command.add("--seed", seed, "Seed of the random draws");
  command.add("--json", json, "Print the result as JSON");
  command.more_help = [] { return "Games:\n" + games().help(); };
}

void GameOptions::add_with_agents_to(Command& command) {
  command.add("--knowledge", knowledge, "Share of the arguments that a player knows at first")
      .range(0, 1);
  add_to(command);
  command.more_help = [games_help = command.more_help] {
    return games_help() + "\nAgents, as NAME[:key=value,...]:\n" + agents().help();
  };
}

Spec GameOptions::spec() const {
  return games().parse(game);
}

}  // namespace arguarena::cli
