#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arguarena {

inline bool is_ascii(char letter) {
  return static_cast<unsigned char>(letter) < 0x80;
}

/// The length of the blank beyond ASCII that starts or ends the text, or 0. Pasted text brings
/// no-break and zero-width spaces, and joining files leaves byte-order marks inside.
std::size_t wide_blank_at_start(std::string_view text);
std::size_t wide_blank_at_end(std::string_view text);

/// The text with an escape for each byte that is not UTF-8, and for each character that cannot be
/// seen or would steer a terminal. Once the result has `longest` bytes, "..." stands for the rest.
std::string printable(std::string_view text, std::size_t longest = std::string::npos);

/// The cause to give for bytes that are not UTF-8 or hold a zero, and nothing for text.
std::optional<std::string> why_not_text(std::string_view bytes);

}  // namespace arguarena
