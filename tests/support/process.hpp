#pragma once

#include <string>
#include <vector>

#include "tests/support/paths.hpp"

namespace arguarena::test {

struct Finished {
  /// The exit status, or 128 plus the signal that ended it.
  int status = 0;
  std::string out;
  std::string err;
  bool timed_out = false;
  double wall_seconds = 0;
  double cpu_seconds = 0;
  /// Never below the size of the calling process at the start.
  double peak_megabytes = 0;
};

/// A running program with its output captured. One that still runs at the end is killed.
class Process {
 public:
  /// The first word is the program, as a path or on PATH.
  explicit Process(const std::vector<std::string>& words, const std::string& input = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send(int signal) const;
  /// What it has written to standard error so far.
  std::string err() const { return read_file(folder_ / "err"); }
  /// Waits for the end, and kills it once the time since its start is up.
  Finished wait(double timeout_seconds = 300);

 private:
  TemporaryFolder folder_;
  double started_ = 0;
  int id_ = 0;
};

/// Runs the built command line.
Finished run_arguarena(std::vector<std::string> arguments, const std::string& input = {});

}  // namespace arguarena::test
