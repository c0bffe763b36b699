#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace arguarena {

/// A document to write. Keys keep the order in which they are added.
using Json = nlohmann::ordered_json;

/// Indented text with a final newline. Flat lists and small flat objects stay on one line.
std::string json_text(const Json& document);

/// One string in quotes, for writers that stream.
std::string json_string(std::string_view text);

}  // namespace arguarena
