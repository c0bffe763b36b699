#pragma once

#include <string>

#include "core/support/json_writer.hpp"
#include "core/support/registry.hpp"

namespace arguarena {

/// The JSON Schema (draft 7) of configs of every kind, made from the registries.
Json config_schema();

/// Parts from which each kind of experiment describes its keys.
namespace schema {

/// One value of the parameter.
Json value(const Parameter& parameter);
/// That, a list of them, or a range.
Json swept(const Parameter& parameter);
/// An entry of the catalogue: NAME[:key=value,...], or an object whose parameters may be swept.
/// The schema holds one copy of it, under the title.
Json entry(const Catalogue& catalogue, const std::string& title);
/// The item, or a list of such items that is not empty.
Json one_or_more(const Json& item);
Json any_of(const Json& first, const Json& second);
Json key(const std::string& description, Json schema);

}  // namespace schema
}  // namespace arguarena
