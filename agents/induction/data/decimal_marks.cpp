#include "agents/induction/data/decimal_marks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/data/numbers.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

template <class Holds>
std::optional<std::string_view> first_value(const Values& values, Holds holds) {
  for (Code code = 1; code < values.size(); ++code) {
    if (holds(values[code]) && !is_absent_number(values[code])) return values[code];
  }
  return std::nullopt;
}

std::optional<std::string_view> first_with(const Values& values, char mark) {
  return first_value(values, [&](std::string_view text) { return text.find(mark) != text.npos; });
}

bool is_more_than_digits(std::string_view text) {
  return !std::ranges::all_of(text, [](char letter) { return is_digit(letter) || letter == '-'; });
}

/// Whether it has only digits, perhaps a minus, and at most one decimal mark. Most numbers do, and
/// are so spared the parsing.
bool is_simple(std::string_view text, char decimal_mark) {
  if (text.starts_with('-')) text.remove_prefix(1);
  std::size_t marks = 0;
  for (const char letter : text) {
    if (!is_digit(letter) && (letter != decimal_mark || ++marks > 1)) return false;
  }
  return text.size() > marks;
}

bool all_numbers(const Values& values, char decimal_mark) {
  return !first_value(values, [&](std::string_view text) {
    return !is_simple(text, decimal_mark) && !plain_number(text, decimal_mark);
  });
}

/// Codes such as "123 456" all have one length, as amounts seldom do, and "+351 912 345" is a
/// telephone number.
bool are_amounts(const Values& values) {
  const std::string_view first = *first_value(values, [](std::string_view) { return true; });
  return first_value(values, [&](std::string_view text) { return text.size() != first.size(); }) &&
         !first_with(values, '+');
}

class Standardiser {
 public:
  Standardiser(Table& table, char separator, const Input& input)
      : table_(table), separator_(separator), input_(input) {}

  void run() && {
    for (std::size_t column = 0; column < table_.columns.size(); ++column) examine(column);
    for (const std::size_t column : unsettled_) settle(column);
  }

 private:
  void examine(std::size_t column) {
    const Values& values = table_.columns[column].values;
    if (!first_value(values, is_more_than_digits)) return;
    const bool by_comma = all_numbers(values, ',');
    const auto is_odd = [](std::string_view text) { return !is_simple(text, '.'); };
    if (!by_comma && !first_value(values, is_odd)) {
      shows_decimal_points_ = true;
      return;
    }
    const bool by_point = all_numbers(values, '.');
    if (!by_comma && !by_point) return;
    const bool commas = first_with(values, ',').has_value();
    const bool points = first_with(values, '.').has_value();
    if (by_comma && by_point && (commas || points)) {
      unsettled_.push_back(column);
    } else if (commas || (points && by_point) || are_amounts(values)) {
      rewrite(column, by_comma ? ',' : '.');
      shows_decimal_commas_ = shows_decimal_commas_ || (commas && by_comma);
      shows_decimal_points_ = shows_decimal_points_ || (points && by_point);
    }
  }

  /// The column's one mark always stands before three digits.
  void settle(std::size_t column) {
    const TextColumn& unsettled = table_.columns[column];
    const auto with_comma = first_with(unsettled.values, ',');
    if (shows_decimal_commas_ != shows_decimal_points_) {
      return rewrite(column, shows_decimal_commas_ ? ',' : '.');
    }
    if (with_comma) {
      if (shows_decimal_commas_ || separator_ == ';') return rewrite(column, ',');
      if (separator_ != ',') refuse(unsettled, "comma", *with_comma);
    } else if (separator_ == ';') {
      // Whoever writes three decimals writes them for whole numbers too.
      const auto is_bare = [](std::string_view text) { return text.find('.') == text.npos; };
      const std::string_view with_point = *first_with(unsettled.values, '.');
      if (first_value(unsettled.values, is_bare)) refuse(unsettled, "point", with_point);
      table_.notes.push_back(
          fmt::format("{}: the point in {}, in column {}, is read as a decimal mark.", table_.name,
                      quote(with_point), quote(unsettled.name)));
    }
    rewrite(column, '.');
  }

  [[noreturn]] void refuse(const TextColumn& column, std::string_view mark,
                           std::string_view text) const {
    input_.fail(place_of(text, input_),
                fmt::format("the {} in {} may mark decimals or thousands; save column {} with "
                            "decimal points and no groups, and commas between cells",
                            mark, quote(text), quote(column.name)));
  }

  void rewrite(std::size_t column, char decimal_mark) {
    Values& values = table_.columns[column].values;
    const auto changes = [&](std::string_view text) {
      return decimal_mark == '.' ? !shown_number(text) : plain_number(text, ',') != text;
    };
    if (!first_value(values, changes)) return;
    Values plain;
    std::vector<Code> codes(values.size());
    for (Code code = 1; code < values.size(); ++code) {
      codes[code] = plain.code_of(plain_number(values[code], decimal_mark).value_or(""));
    }
    values = std::move(plain);
    for (std::size_t cell = column; cell < table_.cells.size(); cell += table_.columns.size()) {
      table_.cells[cell] = codes[table_.cells[cell]];
    }
  }

  Table& table_;
  char separator_;
  const Input& input_;
  std::vector<std::size_t> unsettled_;
  bool shows_decimal_commas_ = false;
  bool shows_decimal_points_ = false;
};

}  // namespace

void standardise_numbers(Table& table, char separator, const Input& input) {
  Standardiser(table, separator, input).run();
}

}  // namespace arguarena::induction
