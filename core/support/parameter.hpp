#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace arguarena {

/// One setting, described well enough to check a value, print help and build a form.
struct Parameter {
  /// A file is read. A program is run, which a stored config may ask for only with consent.
  enum class Kind { number, whole, flag, choice, text, file, program };
  static constexpr double unbounded = std::numeric_limits<double>::max();

  std::string name;
  std::string help;
  Kind kind = Kind::text;
  /// The default, as text. A parameter without one must be given.
  std::string fallback;
  double least = -unbounded;
  double most = unbounded;
  std::vector<std::string> choices;

  static Parameter number(std::string name, double fallback, double least, double most,
                          std::string help);
  static Parameter whole(std::string name, double fallback, double least, double most,
                         std::string help);
  static Parameter flag(std::string name, bool fallback, std::string help);
  /// The first choice is the default.
  static Parameter choice(std::string name, std::vector<std::string> choices, std::string help);

  /// What it accepts, such as "a number from 0 to 1".
  std::string accepts() const;
  /// The value in its one standard spelling. Throws an InputError where it is not accepted.
  std::string normalise(std::string_view value) const;
};

}  // namespace arguarena
