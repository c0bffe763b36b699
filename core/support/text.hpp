#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arguarena {

inline bool is_space(char letter) {
  return letter == ' ' || (letter >= '\t' && letter <= '\r');
}
inline bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view first, std::string_view second);
bool is_utf8(std::string_view text);

/// The trimmed parts between separators. Blank text has no parts.
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// The finite number that is the whole text, whatever the locale.
std::optional<double> parse_number(std::string_view text);
/// The whole number, 0 or more, that is the whole text. "1e6" counts.
std::optional<std::uint64_t> parse_whole(std::string_view text);

/// Users' text for a message: in quotes, shortened, and with control characters escaped.
std::string quote(std::string_view text);
/// "1 move", "2 moves".
std::string counted(std::uint64_t count, std::string_view noun);
/// "a number from 0 to 1". A bound beyond 10^18 counts as none.
std::string describe_range(std::string_view kind, double least, double most);
/// "unknown agent 'qq'; choose from: q, random"
std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& valid);

}  // namespace arguarena
