#pragma once

#include <string>

#include "core/framework/framework.hpp"
#include "core/probabilistic/query.hpp"

namespace arguarena::probabilistic {

/// Such as "decision diagrams".
std::string_view name_of(Technique technique);
/// "set", "credulous" or "skeptical".
std::string_view name_of(Kind kind);

/// What a set query, or a query about one argument, asks: "{b, c} is admissible".
std::string describe_event(const Framework& framework, const Query& query);

/// "0.308", "~0.5247" for an estimate, or "< 0.00038" for one with no hits.
std::string short_text(const Answer& answer, int digits = 10);
/// "0.5227 to 0.5267".
std::string interval_text(const Sample& sample);
/// One sentence on how the answer was found and how far it can be trusted.
std::string describe_technique(const Answer& answer);

}  // namespace arguarena::probabilistic
