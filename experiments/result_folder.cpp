#include "experiments/result_folder.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/output.hpp"
#include "core/support/version.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t format_version = 1;
constexpr const char* manifest_file = "manifest.json";
constexpr const char* figure_file = "figure.json";

Json manifest_of(const Experiment& experiment) {
  Json inputs = Json::array();
  for (const auto& [name, hash] : experiment.inputs()) {
    inputs.push_back({{"name", name}, {"hash", fmt::format("{:016x}", hash)}});
  }
  return {{"version", format_version},
          {"arguarena", version()},
          {"config", experiment.resolved()},
          {"inputs", std::move(inputs)},
          {"runs", experiment.run_count()}};
}

/// Checked by our own reader first, which knows lines and limits nesting.
Json read_manifest(const fs::path& folder, ResultTable& overview) {
  const Input input = Input::open(folder / manifest_file);
  const JsonValue root = JsonValue::parse(input);
  root.format_version(format_version);
  root.at("config").members();
  for (const JsonValue& row : root.at("overview").elements()) {
    overview.emplace_back();
    for (const JsonValue& entry : row.elements()) overview.back().push_back(entry.string());
    if (overview.back().size() != overview.front().size())
      row.fail("this row's length differs from the first");
  }
  return Json::parse(input.text(), nullptr, true, /*ignore_comments=*/true);
}

}  // namespace

void check_result_folder(const fs::path& folder, const Experiment& experiment) {
  check_writable(folder / manifest_file);
  const auto refuse = [&](const std::string& cause) {
    throw InputError(folder.string(), 0, cause + "; choose another folder, or remove this one");
  };
  if (exists(folder / manifest_file)) {
    ResultTable overview;
    Json stored = read_manifest(folder, overview);
    const Json wanted = Json::parse(json_text(manifest_of(experiment)));
    if (stored["config"] != wanted["config"] || stored["inputs"] != wanted["inputs"]) {
      refuse("this folder holds the results of a different experiment");
    }
    return;
  }
  for (const std::string& file : {std::string("curves.csv"), std::string("summary.csv"),
                                  std::string(figure_file), experiment.picture_file()}) {
    if (exists(folder / file)) refuse("this folder holds a " + file + " that is not ours");
  }
}

void save_results(const fs::path& folder, const Experiment& experiment,
                  std::span<const Record> records) {
  check_result_folder(folder, experiment);
  const std::vector<NamedTable> tables = experiment.tables(records);
  Json manifest = manifest_of(experiment);
  manifest["overview"] = experiment.overview(records);
  // First, so that a folder left half written is still known as this experiment's.
  write_file(folder / manifest_file, json_text(manifest));
  for (const auto& [file, table] : tables) save_csv(table, folder / file);
  write_file(folder / figure_file, figure_json(experiment.figure(records)));
}

StoredResults load_results(const fs::path& folder) {
  if (!exists(folder / manifest_file)) {
    throw InputError(folder.string(), 0, "this is no result folder: it has no manifest.json");
  }
  StoredResults results;
  results.config = json_text(read_manifest(folder, results.overview)["config"]);
  results.figure = read_figure(Input::open(folder / figure_file));
  return results;
}

}  // namespace arguarena
