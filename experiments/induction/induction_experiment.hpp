#pragma once

#include "experiments/experiment.hpp"
#include "experiments/induction/study.hpp"

namespace arguarena::induction {

struct Subject {
  /// The files as the config names them.
  std::string label;
  Study study;
  std::vector<std::string> notes;
};

std::unique_ptr<Experiment> make_induction_experiment(std::vector<Subject> subjects, Json resolved,
                                                      std::vector<InputHash> inputs);

/// The config kind "induction": a study of each of its datasets.
ExperimentKinds::Item induction_kind();

}  // namespace arguarena::induction
