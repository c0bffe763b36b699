#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/support/input.hpp"
#include "experiments/results/result_table.hpp"

namespace arguarena {

/// A line, with a band where `low` and `high` are not empty. Every value is finite.
struct Series {
  std::string name;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> low;
  std::vector<double> high;

  bool operator==(const Series&) const = default;
};

struct Panel {
  std::string title;
  std::string x_label;
  std::string y_label;
  std::vector<Series> series;

  bool operator==(const Panel&) const = default;
};

/// Percentages in a grid, where 50 is neutral.
struct HeatMap {
  std::string row_label;
  std::string column_label;
  std::string value_label;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  /// By row, then column. A cell may be empty.
  std::vector<std::vector<std::optional<double>>> values;

  bool operator==(const HeatMap&) const = default;
};

/// What a picture of results shows, with nothing about how it is drawn: panels or a heat map.
/// Series of one name share a colour and a legend entry across the panels.
struct Figure {
  std::string title;
  /// Says what the lines and bands are.
  std::string caption;
  /// Laid out row by row.
  std::vector<Panel> panels;
  std::size_t columns = 1;
  std::optional<HeatMap> heat_map;

  bool operator==(const Figure&) const = default;
};

/// The stored form, which a result folder keeps as figure.json.
std::string figure_json(const Figure& figure);
Figure read_figure(const Input& input);

/// The plotted numbers, a row to a point or cell.
ResultTable figure_table(const Figure& figure);

}  // namespace arguarena
