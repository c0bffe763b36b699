#include "agents/induction/data/records.hpp"

#include <algorithm>

#include "core/support/characters.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {

RecordReader::RecordReader(const Input& input, std::string_view text, char separator,
                           Quoting quoting)
    : input_(input),
      position_(text.begin()),
      end_(text.end()),
      start_(position_),
      separator_(separator),
      second_separator_(separator == ' ' ? '\t' : '\n'),
      comment_(quoting == Quoting::arff ? '%' : '\n'),
      quoting_(quoting) {}

bool RecordReader::next(std::size_t most_cells) {
  while (position_ != end_) {
    start_ = position_;
    cells_.clear();
    unquoted_.clear();
    cells_.push_back(read_cell());
    while (position_ != end_ && (*position_ == separator_ || *position_ == '\t')) {
      if (cells_.size() > most_cells) break;
      ++position_;
      cells_.push_back(read_cell());
    }
    while (position_ != end_ && *position_ != '\n' && *position_ != '\r') ++position_;
    if (position_ != end_) ++position_;
    if (cells_.size() > most_cells || !std::ranges::all_of(cells_, &std::string_view::empty))
      return true;
  }
  return false;
}

void RecordReader::skip_blanks() {
  while (position_ != end_ && (*position_ == ' ' || (*position_ == '\t' && separator_ != '\t'))) {
    ++position_;
  }
}

std::string_view RecordReader::read_cell() {
  skip_blanks();
  const char* first = position_;
  if (first != end_ && (*first == '"' || (*first == '\'' && quoting_ == Quoting::arff))) {
    const std::string_view quoted = read_quoted();
    if (separator_ != ' ') skip_blanks();
    if (position_ == end_ || ends_cell(*position_)) return trim(quoted);
    if (std::any_of(first, position_, [](char letter) { return letter == '\n'; })) {
      input_.fail(first, "a quotation mark is not closed");
    }
    // Text follows, as in `"Big" Ben`, so the marks belong to the value.
  }
  const char* last = position_;
  while (last != end_ && !ends_cell(*last)) ++last;
  position_ = last;
  while (last != first && is_space(last[-1])) --last;
  const bool plain = first == last || (is_ascii(*first) && is_ascii(last[-1]));
  return plain ? std::string_view(first, last) : trim({first, last});
}

std::string_view RecordReader::read_quoted() {
  const char* opening = position_++;
  const char escape = quoting_ == Quoting::arff ? '\\' : *opening;
  std::string& text = unquoted_.emplace_back();
  while (position_ != end_) {
    const char letter = *position_++;
    if (letter == escape && position_ != end_ && (escape == '\\' || *position_ == escape)) {
      const char escaped = *position_++;
      const std::size_t control = std::string_view("ntr").find(escaped);
      text += control == std::string_view::npos ? escaped : "\n\t\r"[control];
    } else if (letter == *opening) {
      return text;
    } else if (letter != '\r') {
      text += letter;
    }
  }
  input_.fail(opening, "a quotation mark is not closed");
}

}  // namespace arguarena::induction
