#include "core/support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace arguarena {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Moves past one character, and says whether it was well-formed.
bool skip_character(const char*& position, const char* end) {
  namespace utf = boost::locale::utf;
  return utf::is_valid_codepoint(utf::utf_traits<char>::decode(position, end));
}

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), lower);
  return lowered;
}

bool equal_ignoring_case(std::string_view first, std::string_view second) {
  return std::ranges::equal(first, second, {}, lower, lower);
}

bool is_utf8(std::string_view text) {
  const char* end = text.data() + text.size();
  for (const char* position = end - text.size(); position != end;) {
    if (!skip_character(position, end)) return false;
  }
  return true;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  if (trim(text).empty()) return parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.emplace_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::optional<double> parse_number(std::string_view text) {
  const auto number = parse_all<double>(text);
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  if (const auto whole = parse_all<std::uint64_t>(text)) return whole;
  const auto number = parse_number(text);
  if (!number || *number < 0 || *number > 0x1p53 || *number != std::floor(*number)) return {};
  return static_cast<std::uint64_t>(*number);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown = "'";
  const char* end = text.data() + text.size();
  const char* position = end - text.size();
  while (position != end && shown.size() < longest) {
    const char* start = position;
    const auto byte = static_cast<unsigned char>(*start);
    if (skip_character(position, end) && byte >= ' ' && byte != 0x7f) {
      shown.append(start, position);
    } else {
      shown += fmt::format("\\x{:02x}", byte);
      position = start + 1;
    }
  }
  return shown + (position == end ? "'" : "...'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe_range(std::string_view kind, double least, double most) {
  constexpr double unbounded = 1e18;
  if (most < unbounded) return fmt::format("{} from {} to {}", kind, least, most);
  if (least > -unbounded) return fmt::format("{} of at least {}", kind, least);
  return std::string(kind);
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& valid) {
  if (valid.empty()) return fmt::format("unknown {} {}; there are none", kind, quote(name));
  return fmt::format("unknown {} {}; choose from: {}", kind, quote(name), join(valid));
}

}  // namespace arguarena
