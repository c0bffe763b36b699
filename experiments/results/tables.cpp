#include "experiments/results/tables.hpp"

#include <algorithm>
#include <ostream>
#include <ranges>

#include "core/support/csv_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena {

std::vector<bool> numeric_columns(const ResultTable& table) {
  std::vector<bool> numeric(table.front().size(), true);
  numeric.front() = false;
  for (const auto& row : table | std::views::drop(1)) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (row[column].find_first_not_of("0123456789.,+-%~<>()[]/x ±–×e") != std::string::npos)
        numeric[column] = false;
    }
  }
  return numeric;
}

CsvFile CsvFile::of(std::string name, ResultTable table) {
  Cells header = std::move(table.front());
  table.erase(table.begin());
  return {std::move(name), std::move(header),
          [rows = std::move(table)](const Sink& sink) { std::ranges::for_each(rows, sink); }};
}

ResultTable CsvFile::table() const {
  ResultTable table{header};
  each_row([&](const Cells& row) { table.push_back(row); });
  return table;
}

void CsvFile::save(const std::filesystem::path& path) const {
  write_file(path, [&](std::ostream& stream) {
    stream << csv_row(header);
    each_row([&](const Cells& row) { stream << csv_row(row); });
  });
}

CsvFile stacked(const CsvFile::Cells& label_names, std::vector<CsvFile::Cells> labels,
                std::vector<CsvFile> parts) {
  CsvFile whole{parts.front().name, label_names};
  std::vector<std::vector<std::size_t>> columns;
  for (const CsvFile& part : parts) {
    auto& places = columns.emplace_back();
    for (const std::string& name : part.header) {
      const auto first = whole.header.begin() + std::ssize(label_names);
      places.push_back(std::find(first, whole.header.end(), name) - whole.header.begin());
      if (places.back() == whole.header.size()) whole.header.push_back(name);
    }
  }
  whole.each_row = [labels = std::move(labels), parts = std::move(parts), columns,
                    width = whole.header.size()](const CsvFile::Sink& sink) {
    for (std::size_t part = 0; part < parts.size(); ++part) {
      CsvFile::Cells wide = labels[part];
      wide.resize(width);
      parts[part].each_row([&](const CsvFile::Cells& row) {
        for (std::size_t column = 0; column < row.size(); ++column)
          wide[columns[part][column]] = row[column];
        sink(wide);
      });
    }
  };
  return whole;
}

}  // namespace arguarena
