#include "core/support/characters.hpp"

#include <array>

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena {
namespace {

namespace utf = boost::locale::utf;

constexpr std::array<std::string_view, 5> wide_blanks{"\u00a0", "\u202f", "\u200b", "\u3000",
                                                      "\ufeff"};

bool is_invisible(utf::code_point code) {
  return code < ' ' || (code >= 0x7f && code <= 0xa0) || code == 0xad || code == 0x200b ||
         (code >= 0x2028 && code <= 0x202f) || (code >= 0x2060 && code <= 0x2069) || code == 0xfeff;
}

}  // namespace

std::size_t wide_blank_at_start(std::string_view text) {
  if (text.empty() || is_ascii(text.front())) return 0;
  for (const std::string_view blank : wide_blanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::size_t wide_blank_at_end(std::string_view text) {
  if (text.empty() || is_ascii(text.back())) return 0;
  for (const std::string_view blank : wide_blanks) {
    if (text.ends_with(blank)) return blank.size();
  }
  return 0;
}

std::string printable(std::string_view text, std::size_t longest) {
  std::string shown;
  for (const char* position = text.begin(); position != text.end();) {
    if (shown.size() >= longest) return shown + "...";
    const char* start = position;
    const utf::code_point code = utf::utf_traits<char>::decode(position, text.end());
    if (!utf::is_valid_codepoint(code) || (code < 0x80 && is_invisible(code))) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
      position = start + 1;
    } else if (is_invisible(code)) {
      shown += fmt::format("\\u{:04x}", code);
    } else {
      shown.append(start, position);
    }
  }
  return shown;
}

std::optional<std::string> why_not_text(std::string_view bytes) {
  if (!is_utf8(bytes)) return quote(bytes) + " is not UTF-8; save the file as UTF-8 text";
  if (bytes.find('\0') == std::string_view::npos) return std::nullopt;
  return quote(bytes) + " holds a zero byte, which is not text";
}

}  // namespace arguarena
