#pragma once

#include "core/probabilistic/engine/constellation.hpp"
#include "core/probabilistic/inference.hpp"

namespace arguarena::probabilistic {

/// With Wilson's score interval, which stays honest near 0 and 1.
Sample sample_of(std::uint64_t hits, std::uint64_t worlds);

/// Estimates each answer from the same random worlds.
std::vector<Answer> sample(const Problem& problem, const Settings& settings,
                           const Control& control);

}  // namespace arguarena::probabilistic
