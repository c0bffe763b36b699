#pragma once

#include "agents/induction/data/term.hpp"

namespace arguarena::induction {

/// Whether the pattern describes the term. Members of a set match distinct members, and a shared
/// node matches one node by every way that leads to it. Shared nodes make this a search, which
/// throws BudgetExceeded rather than run for minutes.
bool subsumes(const Term& pattern, const Term& term, const Ontology& ontology);

/// A pattern that subsumes both and keeps what they have in common. Sets can be paired in several
/// ways; the most similar members are paired first.
Term anti_unify(const Term& first, const Term& second, const Ontology& ontology);

}  // namespace arguarena::induction
