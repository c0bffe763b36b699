#pragma once

#include <functional>
#include <string>
#include <vector>

#include "experiments/results/result_table.hpp"

namespace arguarena {

/// A table for people to read.
struct Section {
  std::string title;
  /// What its numbers mean.
  std::string explanation;
  ResultTable table;

  bool operator==(const Section&) const = default;
};

/// Which columns hold numbers or intervals, and so go to the right. The first never does.
std::vector<bool> numeric_columns(const ResultTable& table);

/// A table whose rows are made as they are written, so that a long one needs no memory.
struct CsvFile {
  using Cells = std::vector<std::string>;
  using Sink = std::function<void(const Cells& row)>;

  static CsvFile of(std::string name, ResultTable table);

  ResultTable table() const;
  void save(const std::filesystem::path& path) const;

  /// Such as "summary.csv".
  std::string name;
  Cells header;
  std::function<void(const Sink&)> each_row;
};

/// The parts one under another, each row after its part's labels. Columns are matched by name.
CsvFile stacked(const CsvFile::Cells& label_names, std::vector<CsvFile::Cells> labels,
                std::vector<CsvFile> parts);

}  // namespace arguarena
