#pragma once

#include "experiments/experiment.hpp"

namespace arguarena::induction {

/// The config kind "induction": a study of each of its datasets.
ExperimentKinds::Item induction_kind();

}  // namespace arguarena::induction
