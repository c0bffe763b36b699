#pragma once

#include "agents/induction/data/table.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::induction {

/// Reads a description. Words that the ontology lacks are added to it.
Term read_term(const JsonValue& value, Ontology& ontology);
Json term_json(const Term& term, const Ontology& ontology);

/// Reads a file of sorts, constants and examples. The table's one column holds the classes.
Table read_relational(const Input& input);

}  // namespace arguarena::induction
