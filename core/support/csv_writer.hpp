#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace arguarena {

/// A text cell, quoted where RFC 4180 needs it. Text that a spreadsheet would run as a formula
/// gets a leading apostrophe; a number such as -1 stays as it is.
std::string csv_cell(std::string_view text);

/// Cells joined by commas, with a final newline.
std::string csv_row(const std::vector<std::string>& cells);

}  // namespace arguarena
