#include "agents/induction/data/numbers.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

bool groups_thousands(std::string_view digits, char mark) {
  if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.size() % 4 == 0 || digits.front() == '0') return false;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    const bool between_groups = (digits.size() - index) % 4 == 0;
    if (between_groups ? digits[index] != mark : !is_digit(digits[index])) return false;
  }
  return true;
}

template <class Holds>
std::optional<Code> first_value(const Values& values, Holds holds) {
  for (Code code = 1; code < values.size(); ++code) {
    if (holds(values[code])) return code;
  }
  return std::nullopt;
}

bool all_numbers(const Values& values, char decimal_mark) {
  return !first_value(values, [&](std::string_view text) {
    return !is_absent_number(text) && !plain_number(text, decimal_mark);
  });
}

void rewrite(Table& table, std::size_t column, char decimal_mark) {
  Values& values = table.columns[column].values;
  Values plain;
  std::vector<Code> codes(values.size());
  for (Code code = 1; code < values.size(); ++code) {
    codes[code] = plain.code_of(plain_number(values[code], decimal_mark).value_or(""));
  }
  values = std::move(plain);
  for (std::size_t cell = column; cell < table.cells.size(); cell += table.columns.size()) {
    table.cells[cell] = codes[table.cells[cell]];
  }
}

}  // namespace

bool is_absent_number(std::string_view text) {
  constexpr std::array<std::string_view, 9> words{"na",   "n/a", "#n/a", "nan", "null",
                                                  "none", "\\n", "-",    "."};
  // A spreadsheet's errors, such as #DIV/0!, count too.
  if (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) return true;
  return std::ranges::any_of(words, [&](auto word) { return equal_ignoring_case(word, text); });
}

std::optional<std::string> plain_number(std::string_view text, char decimal_mark) {
  const char group_mark = decimal_mark == '.' ? ',' : '.';
  std::string plain(text);
  for (const std::string_view space : {" ", "\u00a0", "\u202f"}) {
    for (std::size_t at = 0; (at = plain.find(space, at)) != std::string::npos;) {
      plain.replace(at, space.size(), 1, group_mark);
    }
  }
  const std::string_view whole = std::string_view(plain).substr(0, plain.find(decimal_mark));
  const std::size_t last_group = plain.rfind(group_mark);
  if (last_group != std::string_view::npos &&
      (last_group >= whole.size() || !groups_thousands(whole, group_mark))) {
    return std::nullopt;
  }
  std::erase(plain, group_mark);
  std::ranges::replace(plain, decimal_mark, '.');
  if (!parse_number(plain)) return std::nullopt;
  return plain;
}

void standardise_numbers(Table& table, char separator, const Input& input) {
  std::vector<std::size_t> unsettled;
  bool commas_are_decimal = false;
  const auto with_comma = [&](std::size_t column) {
    return first_value(table.columns[column].values,
                       [](std::string_view text) { return text.find(',') != text.npos; });
  };
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    if (!with_comma(column)) continue;
    const bool decimal_comma = all_numbers(table.columns[column].values, ',');
    const bool decimal_point = all_numbers(table.columns[column].values, '.');
    if (decimal_comma && decimal_point) {
      unsettled.push_back(column);
    } else if (decimal_comma || decimal_point) {
      rewrite(table, column, decimal_comma ? ',' : '.');
      commas_are_decimal = commas_are_decimal || decimal_comma;
    }
  }
  commas_are_decimal = commas_are_decimal || separator == ';';
  for (const std::size_t column : unsettled) {
    if (!commas_are_decimal && separator != ',') {
      const std::string_view text = table.columns[column].values[*with_comma(column)];
      input.fail(input.text().data() + input.text().find(text),
                 fmt::format("the comma in {} may mark decimals or thousands; save column {} with "
                             "decimal points and no groups",
                             quote(text), quote(table.columns[column].name)));
    }
    rewrite(table, column, commas_are_decimal ? ',' : '.');
  }
}

}  // namespace arguarena::induction
