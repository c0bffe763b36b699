#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "agents/induction/rules/model.hpp"
#include "core/support/json_writer.hpp"
#include "experiments/results/result_table.hpp"

namespace arguarena::induction {

/// How often each class was taken for each other.
class Confusion {
 public:
  /// Rows without a class are skipped.
  void add(const Dataset& data, std::span<const Row> rows, std::span<const Prediction> predictions);
  void add(const std::string& actual, const std::string& predicted, std::size_t count);
  void add(const Confusion& other);

  /// By actual class, then predicted class.
  const std::map<std::pair<std::string, std::string>, std::size_t>& counts() const {
    return counts_;
  }
  std::size_t total() const;
  /// A percentage; NaN with no rows.
  double accuracy() const;

  /// A row for each actual class: what it was taken for, then its precision and recall.
  ResultTable table() const;
  /// "classes", "matrix", "precision" and "recall". A share of no rows is null.
  Json json() const;

 private:
  struct Grid;
  Grid grid() const;

  std::map<std::pair<std::string, std::string>, std::size_t> counts_;
};

/// To one decimal, or "-" for NaN.
std::string percent_text(double percent);

}  // namespace arguarena::induction
