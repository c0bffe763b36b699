#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace arguarena {

/// Something that the user can mend: a bad file, name or value. The command line exits with 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}

  /// Reads "file:line: cause". Line 0 stands for the file as a whole.
  InputError(const std::string& file, std::size_t line, const std::string& cause)
      : std::runtime_error(file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause),
        names_file_(true) {}

  bool names_file() const { return names_file_; }

 private:
  bool names_file_ = false;
};

/// Sound input that needs more memory or search than its budget allows.
class BudgetExceeded : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Long work was asked to stop.
class Cancelled : public std::runtime_error {
 public:
  explicit Cancelled(const char* cause = "cancelled") : std::runtime_error(cause) {}
};

/// Long work reached its deadline.
class TimedOut : public Cancelled {
 public:
  TimedOut() : Cancelled("the time limit was reached") {}
};

}  // namespace arguarena
