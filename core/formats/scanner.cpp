#include "core/formats/scanner.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arguarena {

void Scanner::skip_comments() {
  while (true) {
    if (at_line_comment()) {
      take_line();
    } else if (rest().starts_with("/*")) {
      const std::size_t end = rest().find("*/", 2);
      if (end == std::string_view::npos) fail("this comment is not closed with */");
      advance(end + 2);
    } else {
      return;
    }
    skip_spaces();
  }
}

std::string_view Scanner::take_quoted(std::string& buffer) {
  const char mark = *position_++;
  buffer.clear();
  while (!take(mark)) {
    if (at_line_end()) fail("a quotation mark is not closed");
    if (take('\\') && peek() != mark && peek() != '\\') {
      buffer += '\\';
    } else {
      buffer += *position_++;
    }
  }
  return buffer;
}

void Scanner::fail_expecting(std::string_view wanted) const {
  const std::string_view line = Scanner(*this).take_line();
  if (const auto cause = why_not_text(line)) fail(*cause);
  std::string found = quote(line);
  if (at_line_end()) found = done() ? "the end of the file" : "the end of the line";
  fail(fmt::format("expected {}, found {}", wanted, found));
}

std::string written_name(std::string_view name) {
  const bool plain = std::ranges::all_of(name, [](char letter) {
    return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
  });
  if (plain) return std::string(name);
  std::string quoted = "\"";
  for (const char letter : name) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace arguarena
