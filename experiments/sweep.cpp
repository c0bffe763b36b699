#include "experiments/sweep.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "experiments/results/crowding.hpp"

namespace arguarena {
namespace {

/// Where another variant's config differs from the first's, the merged one lists the values.
void list_differences(Json& merged, const Json& first, const Json& other) {
  if (first == other) return;
  if (first.is_object()) {
    for (const auto& [key, value] : first.items()) list_differences(merged[key], value, other[key]);
  } else if (first.is_array()) {
    for (std::size_t index = 0; index < first.size(); ++index)
      list_differences(merged[index], first[index], other[index]);
  } else {
    if (!merged.is_array()) merged = Json::array({first});
    if (std::find(merged.begin(), merged.end(), other) == merged.end()) merged.push_back(other);
  }
}

void add_panel(Figure& whole, Panel panel, const std::string& label) {
  for (Series& series : panel.series) series.name += ", " + label;
  const auto same = std::ranges::find_if(whole.panels, [&](const Panel& other) {
    return other.title == panel.title && other.y_label == panel.y_label;
  });
  if (same == whole.panels.end()) {
    whole.panels.push_back(std::move(panel));
  } else {
    std::ranges::move(panel.series, std::back_inserter(same->series));
  }
}

void add_heat_rows(Figure& whole, HeatMap map, const std::string& label) {
  for (std::string& row : map.rows) row += ", " + label;
  if (!whole.heat_map) {
    whole.heat_map = std::move(map);
    return;
  }
  std::ranges::move(map.rows, std::back_inserter(whole.heat_map->rows));
  std::ranges::move(map.values, std::back_inserter(whole.heat_map->values));
}

std::vector<std::string> sentences_of(std::string_view text) {
  std::vector<std::string> sentences;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find(". "), text.size() - 1) + 1;
    sentences.emplace_back(text.substr(0, length));
    text = trim(text.substr(length));
  }
  return sentences;
}

}  // namespace

Sweep::Sweep(std::vector<Variant::Axis> axes, std::vector<Part> parts)
    : axes_(std::move(axes)), parts_(std::move(parts)) {
  for (const Part& part : parts_) starts_.push_back(starts_.back() + part.experiment->run_count());
}

Json Sweep::resolved() const {
  const Json start = first().resolved();
  Json merged = start;
  for (const Part& part : parts_) list_differences(merged, start, part.experiment->resolved());
  return merged;
}

std::vector<InputHash> Sweep::inputs() const {
  std::vector<InputHash> hashes;
  std::set<InputHash> seen;
  for (const Part& part : parts_) {
    for (const InputHash& input : part.experiment->inputs()) {
      if (seen.insert(input).second) hashes.push_back(input);
    }
  }
  return hashes;
}

std::vector<std::string> Sweep::factors() const {
  const auto as_large = [&](const Part& part) {
    return part.experiment->run_count() == first().run_count();
  };
  std::vector<std::string> factors;
  factors.reserve(axes_.size());
  for (const Variant::Axis& axis : axes_)
    factors.push_back(fmt::format("{} values of {}", axis.labels.size(), axis.name));
  if (std::ranges::all_of(parts_, as_large)) {
    std::ranges::move(first().factors(), std::back_inserter(factors));
  } else {
    factors.emplace_back("the runs of each");
  }
  return factors;
}

std::string Sweep::label_of(std::size_t part) const {
  std::vector<std::string> settings;
  for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
    const std::string& value = parts_[part].values[axis];
    const bool names_itself = value.find('=') != std::string::npos;
    settings.push_back(names_itself ? value : axes_[axis].name + "=" + value);
  }
  return join(settings);
}

Experiment::Place Sweep::place_of(std::size_t run) const {
  const std::size_t part = std::ranges::upper_bound(starts_, run) - starts_.begin() - 1;
  return {*parts_[part].experiment, run - starts_[part], label_of(part)};
}

Record Sweep::run(std::size_t index, const RunContext& context) const {
  const Place place = place_of(index);
  return place.experiment.run(place.index, context);
}

Records Sweep::records_of(std::size_t part, const Records& all) const {
  return all.part(starts_[part], starts_[part + 1] - starts_[part]);
}

Figure Sweep::merged(const std::function<Figure(std::size_t part)>& figure_of) const {
  Figure whole;
  // The first sentence describes the set-up, and stays only if it is true of every part.
  std::set<std::string> openings;
  std::vector<std::string> remarks;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    Figure figure = figure_of(part);
    whole.title = figure.title;
    whole.columns = std::max(whole.columns, figure.columns);
    const std::vector<std::string> sentences = sentences_of(figure.caption);
    openings.insert(sentences.front());
    for (const std::string& remark : sentences | std::views::drop(1)) {
      if (std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
    }
    for (Panel& panel : figure.panels) add_panel(whole, std::move(panel), label_of(part));
    if (figure.heat_map) add_heat_rows(whole, std::move(*figure.heat_map), label_of(part));
    thin_out(whole);
  }
  for (const std::string& remark : sentences_of(trim(whole.caption))) {
    if (std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
  }
  if (openings.size() == 1) remarks.insert(remarks.begin(), *openings.begin());
  whole.caption = join(remarks, " ");
  return whole;
}

Figure Sweep::figure(const Records& records) const {
  return merged(
      [&](std::size_t part) { return parts_[part].experiment->figure(records_of(part, records)); });
}

Results Sweep::results(const Records& records, const Control& control) const {
  std::vector<Results> each;
  std::vector<CsvFile::Cells> values;
  Results whole{merged([&](std::size_t part) {
    values.push_back(parts_[part].values);
    each.push_back(parts_[part].experiment->results(records_of(part, records), control));
    return std::move(each.back().figure);
  })};
  CsvFile::Cells names;
  CsvFile::Cells columns;
  for (const Variant::Axis& axis : axes_) {
    names.push_back(axis.name);
    // Tables have columns of their own called "episodes" and "seed".
    columns.push_back("sweep_" + axis.name);
  }
  for (std::size_t file = 0; file < each.front().files.size(); ++file) {
    std::vector<CsvFile> parts;
    parts.reserve(each.size());
    for (Results& results : each) parts.push_back(std::move(results.files.at(file)));
    whole.files.push_back(stacked(columns, values, std::move(parts)));
  }
  whole.sections = each.front().sections;
  for (std::size_t section = 0; section < whole.sections.size(); ++section) {
    std::vector<CsvFile> parts;
    parts.reserve(each.size());
    for (Results& results : each)
      parts.push_back(CsvFile::of("", std::move(results.sections.at(section).table)));
    whole.sections[section].table = stacked(names, values, std::move(parts)).table();
  }
  return whole;
}

}  // namespace arguarena
