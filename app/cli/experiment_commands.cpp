#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/pictures.hpp"
#include "core/formats/framework_file.hpp"
#include "experiments/result_folder.hpp"
#include "experiments/runner.hpp"
#include "experiments/suites.hpp"
#include "experiments/tournament/tournament.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

struct Execution {
  std::string folder;
  unsigned jobs = 0;

  Option& add_to(Command& command) {
    command.add("-j,--jobs", jobs, "Threads, or 0 for one on each core").range(0, 4096);
    return command.add("-o,--out", folder, "The folder for the results").shown_as("DIR");
  }

  /// Runs the experiment, and saves the results where there is a folder.
  std::vector<Record> carry_out(const Experiment& experiment) const {
    if (!folder.empty()) check_result_folder(folder, experiment);
    Runner runner(experiment);
    runner.execute({jobs, folder}, LongWork(counted(experiment.run_count(), "run")).control());
    constexpr std::size_t most_notes = 10;
    const std::vector<std::string> notes = runner.notes();
    for (const std::string& line : notes | std::views::take(most_notes)) note(line);
    if (notes.size() > most_notes)
      note(fmt::format("There are {} more such notes.", notes.size() - most_notes));
    if (!folder.empty()) {
      save_results(folder, experiment, runner.records());
      if (!draw_figure(runner.figure(), fs::path(folder) / experiment.picture_file())) {
        note(fmt::format("There is no arguarena-gui beside this program, so {} was not drawn.",
                         experiment.picture_file()));
      }
    }
    return runner.records();
  }
};

struct RunOptions {
  std::string config;
  ConfigOptions reading;
  Execution execution;
  bool json = false;
};

/// A list of objects, with numbers as numbers.
Json as_json(const ResultTable& table) {
  Json rows = Json::array();
  for (const auto& cells : table | std::views::drop(1)) {
    Json& row = rows.emplace_back();
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::string& text = cells[column];
      Json& value = row[table.front()[column]];
      if (!text.empty())
        value = parse_number(text) && Json::accept(text) ? Json::parse(text) : Json(text);
    }
  }
  return rows;
}

void run_config(const RunOptions& options) {
  if (options.execution.folder.empty()) throw InputError("--out needs a folder's name");
  const auto experiment = make_experiment(Config(options.config, options.reading));
  const std::vector<Record> records = options.execution.carry_out(*experiment);
  if (!options.json) {
    print(format_table(experiment->overview(records)));
    note("The results are in " + options.execution.folder);
    return;
  }
  Json result{{"folder", options.execution.folder}, {"runs", records.size()}};
  for (const auto& [file, table] : experiment->tables(records)) {
    if (file == "summary.csv") result["summary"] = as_json(table);
  }
  print(json_text(result));
}

struct TournamentOptions {
  std::vector<std::string> files;
  std::vector<std::string> agents;
  std::uint64_t games = 100;
  std::uint64_t episodes = 0;
  Execution execution;
  GameOptions common;
};

Json as_json(const Standings& standings, const std::vector<Contender>& agents) {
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
  const std::vector<Record> records = options.execution.carry_out(tournament);
  const Standings standings = tournament.standings(records);
  print(options.common.json ? json_text(as_json(standings, tournament.plan().agents))
                            : format_table(tournament.overview(records)));
  for (const Standings::Pairing& pairing : standings.pairings) {
    if (pairing.forfeits.empty()) continue;
    note(fmt::format("{} against {}: {}, first because {}", options.agents[pairing.pro],
                     options.agents[pairing.opp], counted(pairing.forfeits.size(), "forfeit"),
                     pairing.forfeits.front().reason));
  }
}

struct SuiteOptions {
  std::string name;
  std::string folder;
};

void run_suite(const SuiteOptions& options) {
  const Suite& suite = suites()[options.name];
  for (const auto& [part, batch] :
       {std::pair("training", suite.training), std::pair("test", suite.test)}) {
    const fs::path folder = fs::path(options.folder) / part;
    const TopicSet set(batch);
    for (const Topic& topic : set.topics())
      save_framework(*topic.framework, folder / (topic.name + ".af"));
    print(fmt::format("{}: {}\n", folder.string(), counted(batch.count, "framework")));
  }
}

}  // namespace

Command run_command() {
  Command command{"run", "Run the experiment that a config describes"};
  auto& options = command.runs(run_config);
  command.add("CONFIG", options.config, "A JSON file; see docs/experiments.md").required();
  options.execution.add_to(command).required();
  command.add("--set", options.reading.overrides, "Replace a top-level key").shown_as("KEY=VALUE");
  command.add("--allow-exec", options.reading.allow_exec,
              "Run the outside programs that the config names");
  command.add("--json", options.json, "Print the summary as JSON");
  command.more_help = [] {
    return "Kinds of experiment, and their keys that hold one value:\n" + experiment_kinds().help();
  };
  return command;
}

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

Command suite_command() {
  Command command{"suite", "Write a benchmark suite's frameworks as files"};
  auto& options = command.runs(run_suite);
  command.add("NAME", options.name, "From the list below").required();
  command.add("-o,--out", options.folder, "The folder for them").shown_as("DIR").required();
  command.more_help = [] { return "Suites:\n" + suites().help(); };
  return command;
}

}  // namespace arguarena::cli
