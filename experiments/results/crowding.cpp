#include "experiments/results/crowding.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace arguarena {
namespace {

struct Line {
  std::string name;
  double sum_of_ends = 0;
  double panels = 0;

  double height() const { return panels > 0 ? sum_of_ends / panels : -HUGE_VAL; }
};

std::vector<Line> lines_of(const Figure& figure) {
  std::vector<Line> lines;
  for (const Panel& panel : figure.panels) {
    for (const Series& series : panel.series) {
      auto line = std::ranges::find(lines, series.name, &Line::name);
      if (line == lines.end()) line = lines.insert(line, {series.name});
      if (series.y.empty()) continue;
      line->sum_of_ends += series.y.back();
      ++line->panels;
    }
  }
  return lines;
}

void say(Figure& figure, const std::string& remark) {
  if (figure.caption.find(remark) == std::string::npos) figure.caption += " " + remark;
}

}  // namespace

Section shortened(const Section& section) {
  const auto& [title, explanation, table] = section;
  if (table.size() <= most_table_rows + 1) return section;
  return {title,
          fmt::format("{} These are the first {} of {} rows; the result folder has them all.",
                      explanation, most_table_rows, table.size() - 1),
          {table.begin(), table.begin() + most_table_rows + 1}};
}

void thin_out(Figure& figure) {
  if (figure.panels.size() > most_panels) {
    figure.panels.resize(most_panels);
    say(figure, fmt::format("Only the first {} panels are drawn.", most_panels));
  }
  if (auto& map = figure.heat_map; map && map->rows.size() > most_heat_rows) {
    map->rows.resize(most_heat_rows);
    map->values.resize(most_heat_rows);
    say(figure, fmt::format("Only the first {} rows are drawn.", most_heat_rows));
  }
  std::vector<Line> lines = lines_of(figure);
  if (lines.size() <= most_lines) return;
  std::ranges::stable_sort(lines, std::greater(), &Line::height);
  lines.resize(most_lines);
  for (Panel& panel : figure.panels) {
    std::erase_if(panel.series, [&](const Series& series) {
      return std::ranges::count(lines, series.name, &Line::name) == 0;
    });
  }
  say(figure, fmt::format("Only the {} lines that end highest are drawn.", most_lines));
}

}  // namespace arguarena
