#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arguarena {

/// Rows of cells. The first row is the header.
using ResultTable = std::vector<std::vector<std::string>>;

/// A number to six digits, or whole. NaN and no value give an empty cell.
std::string cell(std::optional<double> number);

void save_csv(const ResultTable& table, const std::filesystem::path& path);

}  // namespace arguarena
