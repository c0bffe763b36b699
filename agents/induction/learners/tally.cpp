#include "agents/induction/learners/tally.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numeric>

namespace arguarena::induction {

void Tally::count(std::span<const Row> rows, const Columns& columns) {
  rows_ = rows;
  first_size_ = rows.size();
  while (n_log_n_.size() <= rows.size()) {
    const auto count = static_cast<double>(n_log_n_.size());
    n_log_n_.push_back(count * std::log2(count));
  }
  positions_.assign(data_.classes.size(), unlisted);
  std::uint32_t classes = 0;
  for (const Row row : rows) {
    std::uint32_t& position = positions_[data_.labels[row]];
    if (position == unlisted) position = classes++;
  }
  totals_.assign(classes, 0);
  starts_.resize(data_.columns.size());
  counted_.clear();
  std::size_t end = 0;
  constexpr std::size_t most_counts = std::size_t{1} << 26;
  for (const std::uint32_t column : columns) {
    const std::size_t counts = data_.columns[column].size() * classes;
    const bool few = counts <= 12 * rows.size() + 24 && end + counts <= most_counts;
    starts_[column] = few ? end : unlisted;
    if (!few) continue;
    counted_.emplace_back(column, end);
    end += counts;
  }
  counts_.assign(end, 0);
  add<1>(rows);
}

void Tally::narrow(std::span<const Row> rows, std::span<const Row> before,
                   std::span<const Row> after) {
  rows_ = rows;
  add<-1>(before);
  add<-1>(after);
}

template <int step>
void Tally::add(std::span<const Row> rows) {
  const std::size_t classes = totals_.size();
  for (const Row row : rows) {
    const std::uint32_t position = positions_[data_.labels[row]];
    totals_[position] += step;
    if (counted_.empty()) continue;
    const Code* cells = data_.row(row);
    if (counted_.empty()) continue;  // There is then no array to point into.
    Count* counts = counts_.data() + position;
    for (const auto& [column, start] : counted_) counts[start + cells[column] * classes] += step;
  }
}

std::span<const Tally::Bin> Tally::bins(std::uint32_t column) {
  bins_.clear();
  if (starts_[column] == unlisted) {
    sort_into_bins(column);
    return bins_;
  }
  const auto add_bin = [&](Code code) {
    const Count* counts = counts_.data() + starts_[column] + code * totals_.size();
    Count size = 0;
    for (std::size_t label = 0; label < totals_.size(); ++label) size += counts[label];
    if (size > 0) bins_.push_back({code, size, counts});
  };
  const Column& values = data_.columns[column];
  if (values.numeric()) {
    add_bin(missing);
    std::ranges::for_each(values.ascending(), add_bin);
  } else {
    for (Code code = 0, end = values.size(); code < end; ++code) add_bin(code);
  }
  return bins_;
}

void Tally::sort_into_bins(std::uint32_t column) {
  const Column& values = data_.columns[column];
  cells_.clear();
  for (const Row row : rows_) {
    const Code code = data_.row(row)[column];
    const double key = code == missing    ? -std::numeric_limits<double>::infinity()
                       : values.numeric() ? values.number(code)
                                          : code;
    cells_.push_back({key, code, positions_[data_.labels[row]]});
  }
  std::ranges::sort(cells_, {}, &Cell::key);
  for (const Cell& cell : cells_) {
    if (bins_.empty() || bins_.back().code != cell.code) bins_.push_back({cell.code, 0, nullptr});
    ++bins_.back().size;
  }
  sorted_counts_.assign(bins_.size() * totals_.size(), 0);
  Count* counts = sorted_counts_.data();
  const Cell* cell = cells_.data();
  for (Bin& bin : bins_) {
    for (Count taken = 0; taken < bin.size; ++taken) ++counts[cell++->position];
    bin.counts = counts;
    counts += totals_.size();
  }
}

Columns all_columns(const Dataset& data) {
  Columns columns(data.columns.size());
  std::iota(columns.begin(), columns.end(), 0);
  return columns;
}

double threshold_between(double low, double high) {
  const double middle = std::midpoint(low, high);
  const double slack = high / 16 - low / 16;
  std::array<char, 32> text{};
  for (int digits = 1; digits < std::numeric_limits<double>::max_digits10; ++digits) {
    const char* end = std::to_chars(text.data(), text.data() + text.size(), middle,
                                    std::chars_format::general, digits)
                          .ptr;
    double rounded = middle;
    std::from_chars(text.data(), end, rounded);
    if (std::abs(rounded - middle) <= slack && rounded < high) return rounded + 0.0;
  }
  return low + 0.0;  // The sum turns -0 into 0, so that equal thresholds hash alike.
}

}  // namespace arguarena::induction
