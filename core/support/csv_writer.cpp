#include "core/support/csv_writer.hpp"

#include "core/support/text.hpp"

namespace arguarena {

std::string csv_cell(std::string_view text) {
  const bool formula =
      trim(text).find_first_of("=+-@") == 0 && trim(text).size() > 1 && !parse_number(trim(text));
  const bool quoted = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  std::string cell = quoted ? "\"" : "";
  if (formula) cell += '\'';
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  if (quoted) cell += '"';
  return cell;
}

std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += ',';
    row += csv_cell(cell);
  }
  row += '\n';
  return row;
}

}  // namespace arguarena
