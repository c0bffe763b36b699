#pragma once

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// Reads cells separated by commas, semicolons, tabs or bars, whichever the first rows show.
Table read_csv(const Input& input, Header header);

}  // namespace arguarena::induction
