#include "experiments/results/result_table.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

#include "core/support/csv_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena {

std::string cell(std::optional<double> number) {
  if (!number || std::isnan(*number)) return {};
  if (*number == std::floor(*number) && std::abs(*number) < 1e18)
    return std::to_string(static_cast<std::int64_t>(*number));
  // Several times faster than fmt at a set precision.
  std::array<char, 16> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), *number,
                                     std::chars_format::general, 6)
                           .ptr};
}

void save_csv(const ResultTable& table, const std::filesystem::path& path) {
  write_file(path, [&](std::ostream& stream) {
    for (const auto& row : table) stream << csv_row(row);
  });
}

}  // namespace arguarena
