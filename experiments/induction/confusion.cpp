#include "experiments/induction/confusion.hpp"

#include <cmath>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/induction/rules/rule_text.hpp"

namespace arguarena::induction {
namespace {

double percent(std::size_t part, std::size_t whole) {
  return whole == 0 ? std::numeric_limits<double>::quiet_NaN()
                    : 100.0 * static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

struct Confusion::Grid {
  std::vector<std::string> classes;
  std::vector<std::vector<std::size_t>> matrix;
  std::vector<double> precision;
  std::vector<double> recall;
};

void Confusion::add(const Dataset& data, std::span<const Row> rows,
                    std::span<const Prediction> predictions) {
  std::map<std::pair<ClassCode, ClassCode>, std::size_t> counts;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const ClassCode actual = data.labels[rows[index]];
    if (actual != missing) ++counts[{actual, predictions[index].label}];
  }
  for (const auto& [pair, count] : counts) {
    add(data.classes.text(pair.first), data.classes.text(pair.second), count);
  }
}

void Confusion::add(const std::string& actual, const std::string& predicted, std::size_t count) {
  counts_[{actual, predicted}] += count;
}

void Confusion::add(const Confusion& other) {
  for (const auto& [pair, count] : other.counts_) counts_[pair] += count;
}

std::size_t Confusion::total() const {
  std::size_t total = 0;
  for (const auto& [pair, count] : counts_) total += count;
  return total;
}

double Confusion::accuracy() const {
  std::size_t right = 0;
  for (const auto& [pair, count] : counts_) right += pair.first == pair.second ? count : 0;
  return percent(right, total());
}

Confusion::Grid Confusion::grid() const {
  std::map<std::string, std::size_t> places;
  for (const auto& [pair, count] : counts_) places[pair.first] = places[pair.second] = 0;
  Grid grid;
  for (auto& [name, place] : places) {
    place = grid.classes.size();
    grid.classes.push_back(name);
  }
  grid.matrix.assign(places.size(), std::vector<std::size_t>(places.size()));
  std::vector<std::size_t> actual(places.size());
  std::vector<std::size_t> predicted(places.size());
  for (const auto& [pair, count] : counts_) {
    grid.matrix[places[pair.first]][places[pair.second]] = count;
    actual[places[pair.first]] += count;
    predicted[places[pair.second]] += count;
  }
  for (std::size_t place = 0; place < places.size(); ++place) {
    grid.precision.push_back(percent(grid.matrix[place][place], predicted[place]));
    grid.recall.push_back(percent(grid.matrix[place][place], actual[place]));
  }
  return grid;
}

ResultTable Confusion::table() const {
  const Grid grid = this->grid();
  // Many names side by side fit on no screen, so then the columns go by number.
  const bool numbered = grid.classes.size() > 7;
  ResultTable table{{"actual \\ predicted"}};
  for (std::size_t place = 0; place < grid.classes.size(); ++place) {
    const std::string name = on_one_line(grid.classes[place]);
    table.front().push_back(numbered ? std::to_string(place + 1) : name);
    auto& row = table.emplace_back(1, numbered ? fmt::format("{:>2} {}", place + 1, name) : name);
    for (const std::size_t count : grid.matrix[place]) row.push_back(std::to_string(count));
    row.push_back(percent_text(grid.precision[place]));
    row.push_back(percent_text(grid.recall[place]));
  }
  table.front().insert(table.front().end(), {"precision", "recall"});
  return table;
}

Json Confusion::json() const {
  const Grid grid = this->grid();
  return {{"classes", grid.classes},
          {"matrix", grid.matrix},
          {"precision", grid.precision},
          {"recall", grid.recall}};
}

std::string percent_text(double percent) {
  return std::isnan(percent) ? "-" : fmt::format("{:.1f}", percent);
}

}  // namespace arguarena::induction
