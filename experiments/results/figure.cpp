#include "experiments/results/figure.hpp"

#include <nlohmann/json.hpp>

#include "core/support/json_reader.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena {
namespace {

constexpr std::uint64_t format_version = 1;

template <class Items, class Convert>
Json list_of(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

template <class Convert>
auto read_list(const JsonValue& list, Convert convert) {
  std::vector<decltype(convert(list))> items;
  for (const JsonValue& element : list.elements()) items.push_back(convert(element));
  return items;
}

Json to_json(const Panel& panel) {
  return {{"title", panel.title},
          {"x_label", panel.x_label},
          {"y_label", panel.y_label},
          {"series", list_of(panel.series, [](const Series& series) -> Json {
             return {{"name", series.name},
                     {"x", series.x},
                     {"y", series.y},
                     {"low", series.low},
                     {"high", series.high}};
           })}};
}

Json to_json(const HeatMap& map) {
  const auto cell = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
  return {{"row_label", map.row_label},
          {"column_label", map.column_label},
          {"value_label", map.value_label},
          {"rows", map.rows},
          {"columns", map.columns},
          {"values", list_of(map.values, [&](const auto& row) { return list_of(row, cell); })}};
}

Series read_series(const JsonValue& value) {
  const auto numbers = [&](std::string_view key) {
    return read_list(value.at(key), [](const JsonValue& number) { return number.number(); });
  };
  Series series{value.at("name").string(), numbers("x"), numbers("y"), numbers("low"),
                numbers("high")};
  if (series.y.size() != series.x.size() || series.low.size() != series.high.size() ||
      (!series.low.empty() && series.low.size() != series.x.size())) {
    value.fail("the lists of this series differ in length");
  }
  return series;
}

Panel read_panel(const JsonValue& value) {
  return {value.at("title").string(), value.at("x_label").string(), value.at("y_label").string(),
          read_list(value.at("series"), read_series)};
}

HeatMap read_heat_map(const JsonValue& value) {
  const auto text = [](const JsonValue& name) { return name.string(); };
  HeatMap map{text(value.at("row_label")), text(value.at("column_label")),
              text(value.at("value_label")), read_list(value.at("rows"), text),
              read_list(value.at("columns"), text)};
  map.values = read_list(value.at("values"), [&](const JsonValue& row) {
    if (row.elements().size() != map.columns.size()) row.fail("this row needs a value per column");
    return read_list(row, [](const JsonValue& cell) {
      return cell.kind() == JsonValue::Kind::null ? std::nullopt : std::optional(cell.number());
    });
  });
  if (map.values.size() != map.rows.size()) value.fail("the heat map needs values for each row");
  return map;
}

}  // namespace

std::string figure_json(const Figure& figure) {
  Json document{
      {"version", format_version},
      {"title", figure.title},
      {"caption", figure.caption},
      {"columns", figure.columns},
      {"panels", list_of(figure.panels, [](const Panel& panel) { return to_json(panel); })}};
  if (figure.heat_map) document["heat_map"] = to_json(*figure.heat_map);
  return json_text(document);
}

Figure read_figure(const Input& input) {
  const JsonValue root = JsonValue::parse(input);
  root.format_version(format_version);
  constexpr std::uint64_t most_columns = 1000;
  Figure figure{root.at("title").string(), root.at("caption").string(),
                read_list(root.at("panels"), read_panel),
                root.at("columns").whole(1, most_columns)};
  if (const JsonValue* map = root.find("heat_map")) figure.heat_map = read_heat_map(*map);
  return figure;
}

ResultTable figure_table(const Figure& figure) {
  if (const auto& map = figure.heat_map) {
    ResultTable table{{map->row_label, map->column_label, map->value_label}};
    for (std::size_t row = 0; row < map->rows.size(); ++row) {
      for (std::size_t column = 0; column < map->columns.size(); ++column) {
        table.push_back({map->rows[row], map->columns[column], cell(map->values[row][column])});
      }
    }
    return table;
  }
  ResultTable table{{"panel", "measure", "series", "x", "y", "low", "high"}};
  for (const Panel& panel : figure.panels) {
    for (const Series& series : panel.series) {
      const bool banded = !series.low.empty();
      for (std::size_t point = 0; point < series.x.size(); ++point) {
        table.push_back({panel.title, panel.y_label, series.name, cell(series.x[point]),
                         cell(series.y[point]), banded ? cell(series.low[point]) : "",
                         banded ? cell(series.high[point]) : ""});
      }
    }
  }
  return table;
}

}  // namespace arguarena
