#include "experiments/folder/manifest.hpp"

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;

constexpr std::array result_files{"summary.csv",     "curves.csv",   "thresholds.csv",
                                  "comparisons.csv", "pairings.csv", "forfeits.csv",
                                  "figure.json",     "tables.json",  "curves.png",
                                  "heatmap.png",     "report.html",  "policies/run-0.json"};

/// The threshold only shapes the tables, so finished runs serve any.
Json essence_of(Json manifest) {
  manifest["config"].erase("threshold");
  return {{"config", std::move(manifest["config"])},
          {"inputs", std::move(manifest["inputs"])},
          {"runs", std::move(manifest["runs"])}};
}

/// The keys and inputs that differ.
std::vector<std::string> differences(const Json& stored, const Json& wanted) {
  std::vector<std::string> names;
  for (const auto& [key, value] : wanted["config"].items()) {
    if (stored["config"].value(key, Json()) != value) names.push_back(key);
  }
  for (const auto& [key, value] : stored["config"].items()) {
    if (!wanted["config"].contains(key)) names.push_back(key);
  }
  if (!names.empty()) return names;
  // The first format hashed only the frameworks and tables, which come first.
  for (std::size_t index = 0; index < stored["inputs"].size(); ++index) {
    if (index >= wanted["inputs"].size()) return {"inputs"};
    if (stored["inputs"][index] != wanted["inputs"][index])
      return {"content of " + quote(wanted["inputs"][index]["name"].get<std::string>())};
  }
  if (stored["runs"] != wanted["runs"]) return {"number of runs"};
  return {};
}

}  // namespace

Manifest::Manifest(const Experiment& experiment) {
  Json manifest{{"version", Config::manifest_version},
                {"arguarena", version()},
                {"config", experiment.resolved()},
                {"inputs", Json::array()}};
  for (const InputHash& input : experiment.inputs())
    manifest["inputs"].push_back({{"name", input.name}, {"hash", input.hex()}});

  manifest["runs"] = experiment.run_count();
  text_ = json_text(manifest);
  identity_ = hash_of(json_text(essence_of(std::move(manifest))));
}

Manifest::Found Manifest::check(const fs::path& folder) const {
  const auto refuse = [&](const std::string& cause) {
    throw InputError(folder.string(), 0, cause + "; choose another folder, or remove this one");
  };
  // In this order, because another process may be filling the folder, the manifest first.
  const auto* const present =
      std::ranges::find_if(result_files, [&](const char* file) { return exists(folder / file); });
  if (!exists(folder / manifest_file)) {
    if (present != result_files.end())
      refuse(std::string("this folder holds a ") + *present + " that is not ours");
    return Found::nothing;
  }
  const Input input = Input::open(folder / manifest_file);
  if (input.text() == text_) return Found::same_bytes;
  // Our own reader first, which knows lines and limits nesting.
  const JsonValue root = JsonValue::parse(input);
  if (root.find("arguarena") == nullptr)
    refuse("this folder holds a manifest.json that is not ours");
  root.format_version(Config::manifest_version);
  root.at("config").members();
  root.at("inputs").elements();
  const std::vector<std::string> names =
      differences(essence_of(Json::parse(input.text(), nullptr, true, /*ignore_comments=*/true)),
                  essence_of(Json::parse(text_)));
  if (!names.empty()) refuse("this folder holds a different experiment, with other " + join(names));
  return Found::same_runs;
}

}  // namespace arguarena
