#include "experiments/results/result_table.hpp"

#include <cmath>
#include <ostream>

#include <fmt/core.h>

#include "core/support/csv_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena {

std::string cell(std::optional<double> number) {
  if (!number || std::isnan(*number)) return {};
  // Adding zero turns -0 into 0.
  if (*number == std::floor(*number)) return fmt::format("{:.0f}", *number + 0.0);
  return fmt::format("{:.6g}", *number);
}

void save_csv(const ResultTable& table, const std::filesystem::path& path) {
  write_file(path, [&](std::ostream& stream) {
    for (const auto& row : table) stream << csv_row(row);
  });
}

}  // namespace arguarena
