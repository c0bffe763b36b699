#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/support/control.hpp"

namespace arguarena::cli {

/// Writes results to standard output. Throws where that fails, as on a full disk.
void print(std::string_view text);
void flush_output();

/// Writes a line to standard error.
void note(std::string_view line);

/// Aligns rows under the first, which is the header. Columns of numbers go to the right.
std::string format_table(const std::vector<std::vector<std::string>>& rows);

/// While it lives, Ctrl-C asks its control to stop, and a second Ctrl-C ends the program. Progress
/// shows as a bar where standard error is a terminal.
class LongWork {
 public:
  explicit LongWork(std::string title);
  LongWork(const LongWork&) = delete;
  LongWork& operator=(const LongWork&) = delete;
  ~LongWork();

  const Control& control() const { return control_; }

 private:
  void draw(double share_done);

  std::string title_;
  Control control_;
  Control::Clock::time_point started_ = Control::Clock::now();
  Control::Clock::time_point drawn_ = started_;
};

}  // namespace arguarena::cli
