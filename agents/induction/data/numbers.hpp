#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// Whether the text is what programs write for an absent number, such as "NA".
bool is_absent_number(std::string_view text);

/// Rewrites a number that has the given decimal mark, and perhaps the other mark or a space between
/// groups of thousands: "1.234,5" becomes "1234.5". Other text gives nothing.
std::optional<std::string> plain_number(std::string_view text, char decimal_mark);

/// Rewrites each column that holds only numbers with decimal commas or groups of thousands. The
/// file's separator settles "1,234"; where it cannot, the result is an InputError.
void standardise_numbers(Table& table, char separator, const Input& input);

}  // namespace arguarena::induction
