#pragma once

#include <span>
#include <vector>

#include "agents/induction/rules/premises.hpp"

namespace arguarena::induction {

/// The rows that an agent sends under DAGGER (Davies and Edwards 2000): for each rule, a few that
/// show every value seen under it. Of numbers, the least and the greatest are shown.
std::vector<Row> telling_rows(const std::vector<Rule>& rules, const Premises& premises,
                              std::span<const Row> rows);

}  // namespace arguarena::induction
