#include "experiments/experiment.hpp"

#include <nlohmann/json.hpp>

#include "experiments/induction/induction_experiment.hpp"
#include "experiments/learning/learning_experiment.hpp"
#include "experiments/tournament/tournament.hpp"

namespace arguarena {

const ExperimentKinds& experiment_kinds() {
  static const ExperimentKinds registry("kind of experiment", {
                                                                  learning_kind(),
                                                                  tournament_kind(),
                                                                  induction::induction_kind(),
                                                              });
  return registry;
}

std::unique_ptr<Experiment> make_experiment(const Config& config) {
  return experiment_kinds()[config.spec_or_default("kind", experiment_kinds())](config);
}

Json resolved_settings(const Spec& settings, const std::string& name) {
  Json config{{"version", Config::format_version}, {"kind", settings.name()}, {"name", name}};
  for (const Parameter& parameter : settings.entry().parameters) {
    const std::string& text = settings.text(parameter.name);
    const bool quoted = parameter.kind >= Parameter::Kind::choice;
    config[parameter.name] = quoted ? Json(text) : Json::parse(text);
  }
  return config;
}

}  // namespace arguarena
