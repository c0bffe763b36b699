#pragma once

#include <string>
#include <string_view>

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
    take_while([](char letter) { return letter == ' ' || letter == '\t'; });
  }
  std::string_view take_word() {
    return take_while([](char letter) { return !is_space(letter); });
  }
  std::string_view take_line() {
    return take_while([](char letter) { return letter != '\n' && letter != '\r'; });
  }

  /// Skips spaces, line ends and comments, which start with #, % or // or stand in /* */.
  void skip_gaps() {
    take_while(is_space);
    if (peek() == '#' || peek() == '%' || peek() == '/') skip_comments();
  }

  bool at_quote() const { return peek() == '"' || peek() == '\''; }
  /// Reads text in single or double quotes into the buffer. A backslash escapes a quote or itself.
  std::string_view take_quoted(std::string& buffer);

  [[noreturn]] void fail(const std::string& cause) const { input_.fail(position_, cause); }
  /// Fails with what was wanted and what stands there.
  [[noreturn]] void fail_expecting(std::string_view wanted) const;

 private:
  void skip_comments();

  const Input& input_;
  const char* position_;
  const char* end_;
};

/// A name as apx and TGF files hold it: bare where it is plain, otherwise as take_quoted reads it.
std::string written_name(std::string_view name);

}  // namespace arguarena
