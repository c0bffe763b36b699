#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/support/control.hpp"

namespace arguarena {

inline constexpr std::size_t max_reply_bytes = 1 << 20;

/// What an outside program did wrong, worded to follow its name: "gave no answer within 2 s".
class ChildFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An outside program that answers questions with one line each, over pipes. Its standard error is
/// ours. Nothing that it started outlives this object.
class ChildProcess {
 public:
  /// The command is a path, or a program and its arguments with double quotes around any that hold
  /// spaces. No shell is involved. `seconds` limits each answer.
  ChildProcess(const std::string& command, double seconds);
  /// Sends what is still queued, closes its input, and gives it a moment to save its work and end.
  ~ChildProcess();

  /// Throws an InputError where the command names no program that can be run.
  static void check_command(const std::string& command);

  /// Queues a line, which the next read_line sends.
  void write_line(std::string_view line);
  /// Throws a ChildFailure where it ends, stalls, or writes more than one line.
  std::string read_line(const Control& control);
  /// Ends it at once.
  void kill();

 private:
  struct Link;
  std::unique_ptr<Link> link_;
};

}  // namespace arguarena
