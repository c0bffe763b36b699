#include "agents/induction/data/numbers.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

/// The text of a number, taken apart.
struct Shown {
  std::string_view digits;
  std::string_view unit;
  bool negative = false;
};

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = trim(text.substr(prefix.size()));
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text = trim(text.substr(0, text.size() - suffix.size()));
  return true;
}

Shown taken_apart(std::string_view text) {
  Shown shown{text};
  if (text.empty() || (is_digit(text.front()) && is_digit(text.back()))) return shown;
  const auto take_sign = [&] {
    shown.negative = shown.negative || take_prefix(shown.digits, "-") ||
                     take_prefix(shown.digits, "−") ||
                     (shown.digits.starts_with('(') && take_suffix(shown.digits, ")") &&
                      take_prefix(shown.digits, "("));
  };
  take_sign();
  for (const std::string_view unit : {"%", "$", "€", "£", "¥", "₹"}) {
    if (take_suffix(shown.digits, unit) || (unit != "%" && take_prefix(shown.digits, unit))) {
      shown.unit = unit;
      take_sign();
      break;
    }
  }
  return shown;
}

bool groups_thousands(std::string_view digits, char mark) {
  if (digits.starts_with('-') || digits.starts_with('+')) digits.remove_prefix(1);
  if (digits.size() % 4 == 0 || digits.front() == '0') return false;
  for (std::size_t index = 0; index < digits.size(); ++index) {
    const bool between_groups = (digits.size() - index) % 4 == 0;
    if (between_groups ? digits[index] != mark : !is_digit(digits[index])) return false;
  }
  return true;
}

}  // namespace

bool is_absent_number(std::string_view text) {
  constexpr std::array<std::string_view, 9> words{"na",   "n/a", "#n/a", "nan", "null",
                                                  "none", "\\n", "-",    "."};
  // A spreadsheet's errors, such as #DIV/0!, count too.
  if (text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'))) return true;
  return std::ranges::any_of(words, [&](auto word) { return equal_ignoring_case(word, text); });
}

std::optional<double> shown_number(std::string_view text) {
  if (const auto number = parse_number(text)) return number;
  const Shown shown = taken_apart(text);
  if (shown.digits.size() == text.size()) return std::nullopt;
  // Dividing by 100 would round twice.
  return parse_number((shown.negative ? "-" : "") + std::string(shown.digits) +
                      (shown.unit == "%" ? "e-2" : ""));
}

std::string_view unit_of(std::string_view text) {
  return taken_apart(text).unit;
}

std::optional<std::string> plain_number(std::string_view text, char decimal_mark) {
  const char group_mark = decimal_mark == '.' ? ',' : '.';
  const std::string_view digits = taken_apart(text).digits;
  constexpr std::size_t longest = 400;
  if (digits.empty() || digits.size() > longest) return std::nullopt;
  std::string plain(digits);
  for (const std::string_view gap : {" ", "\u00a0", "\u202f", "'", "’"}) {
    for (std::size_t at = 0; (at = plain.find(gap, at)) != std::string::npos;) {
      plain.replace(at, gap.size(), 1, group_mark);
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
  plain = std::string(text).replace(digits.data() - text.data(), digits.size(), plain);
  if (!shown_number(plain)) return std::nullopt;
  return plain;
}

}  // namespace arguarena::induction
