#include "core/support/csv_writer.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace arguarena {
namespace {

bool is_formula(std::string_view text) {
  const std::string_view word = trim(text);
  return word.size() > 1 &&
         (word[0] == '=' || word[0] == '+' || word[0] == '-' || word[0] == '@') &&
         !parse_number(word);
}

void append_cell(std::string& row, std::string_view text) {
  const bool quoted = std::ranges::any_of(text, [](char letter) {
    return letter == ',' || letter == ';' || letter == '"' || letter == '\t' || letter == '\r' ||
           letter == '\n';
  });
  if (quoted) row += '"';
  if (is_formula(text)) row += '\'';
  if (!quoted) {
    row += text;
    return;
  }
  for (const char letter : text) row.append(letter == '"' ? 2 : 1, letter);
  row += '"';
}

}  // namespace

std::string csv_cell(std::string_view text) {
  std::string cell;
  append_cell(cell, text);
  return cell;
}

std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  row.reserve(16 * cells.size());
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += ',';
    append_cell(row, cell);
  }
  row += '\n';
  return row;
}

}  // namespace arguarena
