#include "experiments/experiment.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/config/values.hpp"
#include "experiments/induction/induction_experiment.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/sweep.hpp"
#include "experiments/tournament/tournament.hpp"

namespace arguarena {
namespace {

std::vector<std::string> keys_of(const Entry& kind) {
  std::vector<std::string> keys{"version", "kind", "name"};
  const Json schema = experiment_kinds()[kind.name].schema();
  for (const auto& key : schema["properties"].items()) keys.push_back(key.key());
  for (const Parameter& parameter : kind.parameters) keys.push_back(parameter.name);
  keys.emplace_back("$schema");
  return keys;
}

std::unique_ptr<Experiment> read_variants(const Config& config) {
  const Entry& kind = kind_of(config);
  config.allow_keys(keys_of(kind));
  Variant variant(config);
  std::vector<Sweep::Part> parts;
  std::size_t runs = 0;
  do {
    const Spec settings = variant.settings(kind);
    Sweep::Part& part = parts.emplace_back(experiment_kinds()[kind.name].read(variant, settings));
    for (const Variant::Axis& axis : variant.axes()) part.values.push_back(axis.labels[axis.at]);
    runs += part.experiment->run_count();
    check_run_count(config, static_cast<double>(runs));
  } while (variant.advance());
  variant.check_overrides_applied();
  if (parts.size() == 1) return std::move(parts.front().experiment);
  return std::make_unique<Sweep>(variant.axes(), std::move(parts));
}

void check_inputs_unchanged(const JsonValue& manifest, const Experiment& experiment) {
  // One table can be read in two ways, and so have two hashes.
  std::map<std::string, std::set<std::string>> recorded;
  for (const JsonValue& input : manifest.at("inputs").elements())
    recorded[input.at("name").string()].insert(input.at("hash").string());
  for (const InputHash& input : experiment.inputs()) {
    const auto hashes = recorded.find(input.name);
    if (hashes == recorded.end() || hashes->second.contains(input.hex())) continue;
    manifest.at("inputs").fail(quote(input.name) +
                               " has changed since this manifest was written; --inputs DIR names "
                               "a folder that holds the original");
  }
}

}  // namespace

const ExperimentKinds& experiment_kinds() {
  static const ExperimentKinds registry("kind of experiment", {
                                                                  learning_kind(),
                                                                  tournament_kind(),
                                                                  induction::induction_kind(),
                                                              });
  return registry;
}

const Entry& kind_of(const Config& config) {
  const JsonValue* kind = config.find("kind");
  if (kind == nullptr) return experiment_kinds().entries().front();
  return *kind->blame([&] { return &experiment_kinds().find(trim(kind->string())); });
}

std::unique_ptr<Experiment> make_experiment(const Config& config) {
  std::unique_ptr<Experiment> experiment;
  try {
    experiment = read_variants(config);
  } catch (const InputError&) {
    config.check_inputs_found();
    throw;
  }
  config.check_inputs_found();
  if (const JsonValue* manifest = config.manifest()) check_inputs_unchanged(*manifest, *experiment);
  return experiment;
}

void check_run_count(const Config& config, double runs) {
  if (runs > most_runs)
    config.fail(
        fmt::format("this makes {:.0f} runs or more, and the limit is {}", runs, most_runs));
}

Json resolved_settings(const Spec& settings, const std::string& name) {
  Json config{{"version", Config::format_version}, {"kind", settings.name()}, {"name", name}};
  for (const Parameter& parameter : settings.entry().parameters)
    config[parameter.name] = as_json(settings.text(parameter.name), parameter);
  return config;
}

}  // namespace arguarena
