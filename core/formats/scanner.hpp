#pragma once

#include <string>
#include <string_view>

#include "core/support/characters.hpp"
#include "core/support/input.hpp"
#include "core/support/text.hpp"

namespace arguarena {

/// A position in an input, with the steps that the text formats share.
class Scanner {
 public:
  explicit Scanner(const Input& input)
      : input_(input), position_(input.text().data()), end_(position_ + input.text().size()) {}

  const char* position() const { return position_; }
  bool done() const { return position_ == end_; }
  /// The next letter, or a line end once the text is over.
  char peek() const { return done() ? '\n' : *position_; }
  bool at_line_end() const { return peek() == '\n' || peek() == '\r'; }
  std::string_view rest() const { return {position_, end_}; }
  void advance(std::size_t count = 1) { position_ += count; }

  bool take(char letter) {
    if (done() || *position_ != letter) return false;
    ++position_;
    return true;
  }

  template <class Predicate>
  std::string_view take_while(Predicate wanted) {
    const char* start = position_;
    const char* stop = start;
    while (stop != end_ && wanted(*stop)) ++stop;
    position_ = stop;
    return {start, stop};
  }

  /// Skips spaces within the line.
  void skip_blanks() {
    do {
      take_while([](char letter) { return letter == ' ' || letter == '\t'; });
    } while (take_wide_blank());
  }
  /// Skips spaces and line ends.
  void skip_spaces() {
    do {
      take_while(is_space);
    } while (take_wide_blank());
  }
  std::string_view take_word() {
    const char* start = position_;
    while (true) {
      take_while([](char letter) { return is_ascii(letter) && !is_space(letter); });
      if (is_ascii(peek()) || wide_blank_at_start(rest()) > 0) return {start, position_};
      advance();
    }
  }
  std::string_view take_line() {
    return take_while([](char letter) { return letter != '\n' && letter != '\r'; });
  }

  /// Skips spaces, line ends and comments, which start with #, % or // or stand in /* */.
  void skip_gaps() {
    skip_spaces();
    if (peek() == '#' || peek() == '%' || peek() == '/') skip_comments();
  }

  /// Whether all that is left of the line is a comment, or nothing.
  bool at_content_end() const { return at_line_end() || at_line_comment(); }
  bool at_line_comment() const {
    return peek() == '#' || peek() == '%' || rest().starts_with("//");
  }

  bool at_quote() const { return peek() == '"' || peek() == '\''; }
  /// Reads text in single or double quotes into the buffer. A backslash escapes a quote or itself.
  std::string_view take_quoted(std::string& buffer);

  [[noreturn]] void fail(const std::string& cause) const { input_.fail(position_, cause); }
  /// Fails with what was wanted and what stands there.
  [[noreturn]] void fail_expecting(std::string_view wanted) const;

 private:
  bool take_wide_blank() {
    const std::size_t length = is_ascii(peek()) ? 0 : wide_blank_at_start(rest());
    advance(length);
    return length > 0;
  }
  void skip_comments();

  const Input& input_;
  const char* position_;
  const char* end_;
};

/// A name as apx and TGF files hold it: bare where it is plain, otherwise as take_quoted reads it.
std::string written_name(std::string_view name);

}  // namespace arguarena
