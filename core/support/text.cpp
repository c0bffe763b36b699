#include "core/support/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include "core/support/characters.hpp"

namespace arguarena {
namespace {

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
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
  while (!text.empty()) {
    const std::size_t blank = is_space(text.front()) ? 1 : wide_blank_at_start(text);
    if (blank == 0) break;
    text.remove_prefix(blank);
  }
  while (!text.empty()) {
    const std::size_t blank = is_space(text.back()) ? 1 : wide_blank_at_end(text);
    if (blank == 0) break;
    text.remove_suffix(blank);
  }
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
  namespace utf = boost::locale::utf;
  for (const char* position = text.begin(); position != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(position, text.end()))) return false;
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
  constexpr std::size_t longest = 59;
  return '\'' + printable(text, longest) + '\'';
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
  constexpr std::size_t longest = 1200;
  return fmt::format("unknown {} {}; choose from: {}", kind, quote(name),
                     printable(join(valid), longest));
}

}  // namespace arguarena
