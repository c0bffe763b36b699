#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arguarena::induction {

/// Whether the text is what programs write for an absent number, such as "NA".
bool is_absent_number(std::string_view text);

/// A number with a decimal point, also as a spreadsheet shows it: "12%" is 0.12, "$5" is 5, and
/// "(3)" and "−3" are -3.
std::optional<double> shown_number(std::string_view text);

/// The currency sign or "%" that the text of a number has, if any.
std::string_view unit_of(std::string_view text);

/// Rewrites a number that has the given decimal mark, and perhaps the other mark, a space or an
/// apostrophe between groups of thousands: "1.234,5 €" becomes "1234.5 €". Other text gives
/// nothing.
std::optional<std::string> plain_number(std::string_view text, char decimal_mark);

}  // namespace arguarena::induction
