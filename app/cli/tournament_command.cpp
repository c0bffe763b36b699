#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/execution.hpp"
#include "app/cli/game_options.hpp"
#include "experiments/runner.hpp"
#include "experiments/tournament/tournament.hpp"

namespace arguarena::cli {
namespace {

struct TournamentOptions {
  std::vector<std::string> files;
  std::vector<std::string> agents;
  std::uint64_t games = 100;
  std::uint64_t episodes = 0;
  Execution execution;
  GameOptions common;
};

Json as_json(const Standings& standings, const std::vector<Choice>& agents) {
  Json document{{"results", Json::array()}, {"ratings", Json::array()}};
  for (const Standings::Pairing& pairing : standings.pairings) {
    Json forfeits = Json::array();
    for (const auto& [framework, game, player, reason] : pairing.forfeits) {
      forfeits.push_back({{"framework", framework},
                          {"game", game},
                          {"player", name_of(player)},
                          {"reason", reason}});
    }
    document["results"].push_back({{"pro", agents[pairing.pro].label},
                                   {"opp", agents[pairing.opp].label},
                                   {"wins", {{"pro", pairing.wins[0]}, {"opp", pairing.wins[1]}}},
                                   {"draws", pairing.draws},
                                   {"forfeits", std::move(forfeits)}});
  }
  for (std::size_t agent = 0; agent < agents.size(); ++agent) {
    const auto& [rating, points, exploitability, forfeits] = standings.agents[agent];
    document["ratings"].push_back(
        {{"agent", agents[agent].label},
         {"rating", rating.mean},
         {"interval", {rating.low, rating.high}},
         {"points", points},
         {"exploitability", exploitability ? Json(*exploitability) : Json()}});
  }
  return document;
}

void print_standings(const TournamentOptions& options, const Tournament& tournament,
                     const Records& records) {
  const Standings standings = tournament.standings(records);
  print(options.common.json ? json_text(as_json(standings, tournament.plan().agents))
                            : format_table(tournament.overview(standings, records)));
  for (const Standings::Pairing& pairing : standings.pairings) {
    if (pairing.forfeits.empty()) continue;
    note(fmt::format("{} against {}: {}, first because {}", options.agents[pairing.pro],
                     options.agents[pairing.opp], counted(pairing.forfeits.size(), "forfeit"),
                     pairing.forfeits.front().reason));
  }
}

void run_tournament(const TournamentOptions& options) {
  TournamentPlan plan{"Tournament", Spec(experiment_kinds().find("tournament")),
                      options.common.spec()};
  plan.settings.set("games", std::to_string(options.games));
  plan.settings.set("episodes", std::to_string(options.episodes));
  plan.settings.set("knowledge", fmt::format("{}", options.common.knowledge));
  plan.settings.set("seed", std::to_string(options.common.seed));
  for (const std::string& agent : options.agents)
    plan.agents.push_back(read_contender(agent, plan.game));
  plan.frameworks = TopicSet(options.files, plan.game);
  const Tournament tournament(std::move(plan));
  const Execution& execution = options.execution;
  if (execution.folder.empty()) {
    Runner runner(tournament);
    runner.execute({execution.jobs}, LongWork(counted(tournament.run_count(), "run")).control());
    for (const std::string& line : notes_of(runner.records())) note(line);
    return print_standings(options, tournament, runner.records());
  }
  ResultFolder folder(execution.folder, tournament,
                      {.input_folder = std::filesystem::current_path()});
  execution.run_in(folder, tournament.run_count());
  finish(folder, execution.folder);
  print_standings(options, tournament, folder.records());
}

}  // namespace

Command tournament_command() {
  Command command{"tournament", "Play a round robin, and rate the agents"};
  auto& options = command.runs(run_tournament);
  command.add("FILE", options.files, "The frameworks").required();
  command.add("--agents", options.agents, "Two or more").shown_as("AGENT").required();
  command.add("--games", options.games, "Games of each pair in each seating, on each framework");
  command.add("--episodes", options.episodes,
              "Self-play that q and linear get first; 0 suits it to the framework");
  options.execution.add_to(command);
  options.common.add_with_agents_to(command);
  return command;
}

}  // namespace arguarena::cli
