#pragma once

#include "experiments/topic_set.hpp"

namespace arguarena {

/// Fixed frameworks to train on, and others to be tested on. A released suite never changes; a
/// changed one gets the next version in its name.
struct Suite {
  Batch training;
  Batch test;
};

const Registry<Suite>& suites();

}  // namespace arguarena
