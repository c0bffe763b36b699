#pragma once

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// Rewrites each column that holds only numbers with decimal commas or groups of thousands. The
/// other columns, or else the file's separator, settle "1,234" and "1.234"; where they cannot, the
/// result is an InputError.
void standardise_numbers(Table& table, char separator, const Input& input);

}  // namespace arguarena::induction
