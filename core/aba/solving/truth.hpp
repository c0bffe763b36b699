#pragma once

#include "core/aba/ground/framework.hpp"

namespace arguarena::aba {

enum class Truth : std::uint8_t { open, yes, no };

/// What needs no search. Every complete extension, and so every stable one, derives the atoms that
/// are `yes`, and attacks every argument for those that are `no`. This is the well-founded model
/// (Van Gelder, Ross and Schlipf 1991), or part of it where finishing would take quadratic time.
std::vector<Truth> settle(const Framework& framework);

}  // namespace arguarena::aba
