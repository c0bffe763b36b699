#include "experiments/folder/stored_results.hpp"

#include <nlohmann/json.hpp>

#include "core/support/output.hpp"
#include "experiments/folder/manifest.hpp"
#include "experiments/results/crowding.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr const char* figure_file = "figure.json";
constexpr const char* tables_file = "tables.json";
constexpr std::uint64_t tables_version = 1;

ResultTable read_table(const JsonValue& rows) {
  ResultTable table;
  for (const JsonValue& row : rows.elements()) {
    table.emplace_back();
    for (const JsonValue& entry : row.elements()) table.back().push_back(entry.string());
    if (table.back().empty() || table.back().size() != table.front().size())
      row.fail("this row is empty, or its length differs from the first");
  }
  if (table.empty()) rows.fail("this table has no header");
  return table;
}

void read_tables(const Input& input, StoredResults& results) {
  const JsonValue root = JsonValue::parse(input);
  root.format_version(tables_version);
  for (const JsonValue& section : root.at("tables").elements()) {
    results.sections.push_back({section.at("title").string(), section.at("explanation").string(),
                                read_table(section.at("rows"))});
  }
  if (results.sections.empty()) root.at("tables").fail("there is no table");
  for (const JsonValue& note : root.at("notes").elements()) results.notes.push_back(note.string());
}

Input open_manifest(const fs::path& folder) {
  if (!exists(folder / manifest_file))
    throw InputError(folder.string(), 0, "this is no result folder: it has no manifest.json");
  return Input::open(folder / manifest_file);
}

}  // namespace

bool is_finished(const fs::path& folder) {
  const Input manifest = open_manifest(folder);
  // The first format kept its one table in the manifest.
  return exists(folder / tables_file) || JsonValue::parse(manifest).find("overview") != nullptr;
}

void check_finished(const fs::path& folder) {
  if (is_finished(folder)) return;
  throw InputError(folder.string(), 0,
                   "this experiment is not finished; repeat its 'arguarena run', or merge its "
                   "shards with 'arguarena report'");
}

StoredResults load_results(const fs::path& folder) {
  const Input input = open_manifest(folder);
  const JsonValue manifest = JsonValue::parse(input);
  manifest.format_version(Config::manifest_version);
  check_finished(folder);
  manifest.at("config").members();
  StoredResults results{
      json_text(Json::parse(input.text(), nullptr, true, /*ignore_comments=*/true)["config"]),
      manifest.at("arguarena").string(),
      manifest.at("runs").whole(),
      {{"input", "hash"}},
      read_figure(Input::open(folder / figure_file))};
  for (const JsonValue& each : manifest.at("inputs").elements())
    results.inputs.push_back({each.at("name").string(), each.at("hash").string()});
  if (exists(folder / tables_file)) {
    read_tables(Input::open(folder / tables_file), results);
  } else {
    results.sections = {{"Results", "", read_table(manifest.at("overview"))}};
  }
  return results;
}

void store_results(const fs::path& folder, const Results& results) {
  const std::string figure = figure_json(results.figure);
  if (!exists(folder / figure_file) || Input::open(folder / figure_file).text() != figure)
    remove(folder / picture_file(results.figure));
  write_file(folder / figure_file, figure);
  Json tables = Json::array();
  for (const Section& section : results.sections) {
    const auto [title, explanation, rows] = shortened(section);
    tables.push_back({{"title", title}, {"explanation", explanation}, {"rows", rows}});
  }
  write_file(folder / tables_file, json_text({{"version", tables_version},
                                              {"tables", std::move(tables)},
                                              {"notes", results.notes}}));
}

std::string picture_file(const Figure& figure) {
  return figure.heat_map ? "heatmap.png" : "curves.png";
}

}  // namespace arguarena
