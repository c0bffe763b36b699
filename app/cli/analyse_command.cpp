#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/game_options.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"
#include "games/analysis/openings.hpp"
#include "games/games.hpp"

namespace arguarena::cli {
namespace {

struct AnalyseOptions {
  std::string file;
  std::optional<std::string> opening;
  bool no_utility = false;
  AnalysisOptions analysis;
  GameOptions common;
};

std::string as_json(const Game& game, const std::vector<OpeningAnalysis>& results, bool utilities) {
  Json openings = Json::array();
  for (const OpeningAnalysis& result : results) {
    Json opening{{"argument", game.describe(result.opening).subject},
                 {"winner", result.winner ? Json(name_of(*result.winner)) : Json()}};
    if (utilities) {
      opening["utility"] = result.utility ? Json(*result.utility) : Json();
      opening["exact"] = result.exact;
      if (!result.exact) opening["playouts"] = result.playouts;
    }
    openings.push_back(std::move(opening));
  }
  return json_text({{"openings", std::move(openings)}});
}

std::string utility_cell(const OpeningAnalysis& result) {
  if (!result.utility) return "-";
  return result.exact ? fmt::format("{:.4f}", *result.utility)
                      : fmt::format("~{:.2f}", *result.utility);
}

std::string as_table(const Game& game, const std::vector<OpeningAnalysis>& results,
                     bool utilities) {
  std::vector<std::vector<std::string>> rows{{"opening", "winner"}};
  if (utilities) rows.front().emplace_back("utility");
  for (const OpeningAnalysis& result : results) {
    rows.push_back({game.describe(result.opening).subject,
                    std::string(result.winner ? name_of(*result.winner) : "unsettled")});
    if (utilities) rows.back().push_back(utility_cell(result));
  }
  return format_table(rows);
}

void run_analyse(const AnalyseOptions& options) {
  const Spec spec = options.common.spec();
  if (!games()[spec].on_framework)
    throw InputError(spec.name() + " can end in a draw, and cannot be analysed");
  const auto game = make_game(spec, load_topic(spec, options.file));
  const std::vector<Move> openings =
      options.opening ? std::vector{game->opening_named(*options.opening)} : all_openings(*game);
  AnalysisOptions analysis = options.analysis;
  analysis.utilities = !options.no_utility;
  analysis.seed = options.common.seed;
  const auto results = analyse_openings(*game, openings, analysis, LongWork("Analysing").control());
  print((options.common.json ? as_json : as_table)(*game, results, analysis.utilities));

  const auto unsettled =
      std::ranges::count_if(results, [](const auto& result) { return !result.winner; });
  if (unsettled > 0)
    note(fmt::format("Unsettled: {} of {}. A larger --timeout or --memory may settle more.",
                     unsettled, results.size()));
  const auto inexact = std::ranges::count(results, false, &OpeningAnalysis::exact);
  if (analysis.utilities && inexact > 0) {
    note(fmt::format("Utilities past the budget for exact values, estimated by playouts: {} of {}.",
                     inexact, results.size()));
  }
}

}  // namespace

Command analyse_command() {
  Command command{"analyse", "Find who wins each opening under perfect and under random play"};
  auto& options = command.runs(run_analyse);
  command.add("FILE", options.file, "The framework").required();
  command.add("--open", options.opening, "Only this opening").shown_as("ARG");
  command.add("--no-utility", options.no_utility, "Only the winners");
  command.add("--timeout", options.analysis.seconds, "Then report what is settled")
      .range(0)
      .shown_as("SECONDS");
  command.add("--memory", options.analysis.megabytes, "Budget of the search")
      .range(1, 1 << 16)
      .shown_as("MB");
  options.common.add_to(command);
  return command;
}

}  // namespace arguarena::cli
