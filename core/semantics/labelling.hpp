#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace arguarena {

enum class Label : std::uint8_t { undecided, in, out };

/// A label for each argument.
using Labelling = std::vector<Label>;

constexpr std::string_view name_of(Label label) {
  if (label == Label::undecided) return "undecided";
  return label == Label::in ? "in" : "out";
}

}  // namespace arguarena
