#pragma once

#include "experiments/results/figure.hpp"

namespace arguarena {

/// Beyond these, a picture can no longer be read. The tables always hold everything.
inline constexpr std::size_t most_lines = 24;
inline constexpr std::size_t most_panels = 24;
inline constexpr std::size_t most_heat_rows = 60;

/// Drops what is past those limits, keeping the lines that end highest, and says so in the caption.
/// A figure that is built up bit by bit stays small if this is called after each.
void thin_out(Figure& figure);

}  // namespace arguarena
