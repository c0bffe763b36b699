#pragma once

#include <string>
#include <vector>

#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/parameter.hpp"

namespace arguarena {

inline constexpr std::size_t most_swept_values = 100'000;

/// What a config gives a parameter: one value, a list, or a range {"from", "to", and "step" or
/// "count"}. Each is checked, and in its standard spelling.
std::vector<std::string> values_of(const JsonValue& given, const Parameter& parameter,
                                   std::size_t most = most_swept_values);

/// A value in that spelling, as a config holds it.
Json as_json(const std::string& value, const Parameter& parameter);

}  // namespace arguarena
