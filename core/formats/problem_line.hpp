#pragma once

#include <cstdint>

#include "core/formats/scanner.hpp"

namespace arguarena {

/// The header of a file in one of ICCMA's syntaxes, such as "p af 3".
struct ProblemLine {
  /// "af" or "aba".
  std::string_view kind;
  /// What it counts, in the singular.
  std::string_view noun;
  std::size_t limit;

  /// Whether its two words come first in the text, comments aside.
  bool starts(const Input& input) const;
  /// Reads it, and gives the count.
  std::uint32_t read(Scanner& scanner) const;
  /// The cause to give for a number that the count does not allow.
  std::string out_of_range(std::string_view digits, std::uint32_t count) const;
};

}  // namespace arguarena
