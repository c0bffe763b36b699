#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "agents/induction/rules/premises.hpp"

namespace arguarena::induction {

using Count = std::uint32_t;
using Columns = std::vector<std::uint32_t>;

/// How the classes fall on the values of some columns, among some rows. The table learners choose
/// their conditions from it.
class Tally {
 public:
  /// The rows that have one value.
  struct Bin {
    Code code;
    Count size;
    /// One for each of totals().
    const Count* counts;
  };

  explicit Tally(const Dataset& data) : data_(data) {}

  /// The rows must stay in place while it is used.
  void count(std::span<const Row> rows, const Columns& columns);
  /// Goes on with a part of the rows, by taking away those that the two other spans hold.
  void narrow(std::span<const Row> rows, std::span<const Row> before, std::span<const Row> after);
  /// Whether narrow() would be quicker than counting afresh.
  bool is_worth_narrowing(std::size_t rows) const {
    return 3 * rows > 2 * rows_.size() && 8 * rows > first_size_;
  }

  Count size() const { return rows_.size(); }
  /// The rows of each class that occurs, in no particular order.
  std::span<const Count> totals() const { return totals_; }
  /// The values that occur in a counted column: `missing` first, and numbers in ascending order.
  /// Valid until the next call.
  std::span<const Bin> bins(std::uint32_t column);

  /// The entropy of the classes times the number of rows, in bits.
  double disorder(const Count* counts, Count size) const {
    double sum = n_log_n_[size];
    for (std::size_t label = 0; label < totals_.size(); ++label) sum -= n_log_n_[counts[label]];
    return sum;
  }
  double n_log_n(Count count) const { return n_log_n_[count]; }

 private:
  static constexpr std::uint32_t unlisted = ~std::uint32_t{0};

  template <int step>
  void add(std::span<const Row> rows);
  void sort_into_bins(std::uint32_t column);

  const Dataset& data_;
  std::span<const Row> rows_;
  std::size_t first_size_ = 0;
  std::vector<Count> totals_;
  /// By class code: the position in totals_.
  std::vector<std::uint32_t> positions_;
  /// Columns with few values are counted together, in one pass over the rows. These say, for each
  /// column and for each of those, where its values start in counts_.
  std::vector<std::uint32_t> starts_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> counted_;
  std::vector<Count> counts_;
  std::vector<Bin> bins_;
  std::vector<Count> sorted_counts_;
  struct Cell {
    double key;
    Code code;
    std::uint32_t position;
  };
  std::vector<Cell> cells_;
  std::vector<double> n_log_n_{0};
};

/// Whether so many rows are few enough to learn from again whenever one arrives.
inline bool is_small(std::size_t rows, const Dataset& data) {
  return rows <= 2048 && rows * data.columns.size() <= 32'768;
}

/// All of a table's columns.
Columns all_columns(const Dataset& data);

/// A short number about halfway, at or above the first and below the second.
double threshold_between(double low, double high);

}  // namespace arguarena::induction
