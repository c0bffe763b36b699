#pragma once

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// Whether the first line that is no comment starts an ARFF header.
bool looks_like_arff(std::string_view text);

/// Reads Weka's format, dense or sparse. Strings and dates count as nominal.
Table read_arff(const Input& input);

}  // namespace arguarena::induction
