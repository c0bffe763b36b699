#pragma once

#include "experiments/results/figure.hpp"
#include "experiments/results/tables.hpp"

namespace arguarena {

/// Beyond these, a picture or page can no longer be read. The CSV files always hold everything.
inline constexpr std::size_t most_lines = 24;
inline constexpr std::size_t most_panels = 24;
inline constexpr std::size_t most_heat_rows = 60;
inline constexpr std::size_t most_table_rows = 500;

/// Drops what is past those limits, keeping the lines that end highest, and says so in the caption.
/// A figure that is built up bit by bit stays small if this is called after each.
void thin_out(Figure& figure);
/// The same for a table.
Section shortened(const Section& section);

}  // namespace arguarena
