#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/input.hpp"

namespace arguarena::induction {

/// Splits text into records of trimmed cells, as CSV and ARFF write them.
class RecordReader {
 public:
  /// CSV doubles a quotation mark within a quoted cell. ARFF has backslashes, apostrophes as
  /// quotation marks, and comments after %.
  enum class Quoting { csv, arff };

  /// The text is a part of the input. A space as separator stands for any run of blanks.
  RecordReader(const Input& input, std::string_view text, char separator, Quoting quoting);

  /// Moves to the next record that has a cell with text. False at the end. A record of more than
  /// `most_cells` is cut short after one more, so that an endless line takes no memory.
  bool next(std::size_t most_cells);
  /// Valid until the next record.
  const std::vector<std::string_view>& cells() const { return cells_; }
  const char* start() const { return start_; }
  [[noreturn]] void fail(const std::string& cause) const { input_.fail(start_, cause); }

  /// Reads one cell, and stops at the separator or line end after it.
  std::string_view read_cell();

 private:
  bool ends_cell(char letter) const {
    return letter == separator_ || letter == '\n' || letter == '\r' || letter == comment_ ||
           letter == second_separator_;
  }
  void skip_blanks();
  std::string_view read_quoted();

  const Input& input_;
  const char* position_;
  const char* end_;
  const char* start_;
  char separator_;
  // A line end where there is none.
  char second_separator_;
  char comment_;
  Quoting quoting_;
  std::vector<std::string_view> cells_;
  std::deque<std::string> unquoted_;
};

}  // namespace arguarena::induction
