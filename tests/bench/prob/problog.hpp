#pragma once

#include <string>

#include "core/framework/framework.hpp"
#include "core/probabilistic/query.hpp"

namespace arguarena::bench {

/// The query as a ProbLog program. It covers admissible and complete sets, and grounded acceptance.
std::string problog_program(const Framework& framework, const probabilistic::Query& query);

}  // namespace arguarena::bench
