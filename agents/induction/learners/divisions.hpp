#pragma once

#include <algorithm>
#include <vector>

#include "agents/induction/learners/tally.hpp"

namespace arguarena::induction {

/// The rows that one condition picks from a tally.
struct Part {
  const Count* counts;
  Count size;
};

/// Lists the ways in which one test divides the rows of a tally in two.
class Divider {
 public:
  /// Calls visit(code, equal, unequal) for each value. Of a numeric column, only `missing` is one.
  template <class Visit>
  void by_value(const Tally& tally, std::span<const Tally::Bin> bins, bool numeric, Visit visit) {
    const std::size_t absent = bins.front().code == missing ? 1 : 0;
    // With two values, the second divides as the first does.
    const std::size_t count = numeric ? absent : bins.size() == 2 ? 1 : bins.size();
    second_.resize(tally.totals().size());
    for (const Tally::Bin& bin : bins.first(count)) {
      for (std::size_t label = 0; label < second_.size(); ++label) {
        second_[label] = tally.totals()[label] - bin.counts[label];
      }
      visit(bin.code, Part{bin.counts, bin.size}, Part{second_.data(), tally.size() - bin.size});
    }
  }

  /// Calls visit(lower code, upper code, at most, above) between each two neighbouring numbers.
  /// Rows with a missing value are in neither part.
  template <class Visit>
  void by_threshold(const Tally& tally, std::span<const Tally::Bin> bins, Visit visit) {
    first_.assign(tally.totals().size(), 0);
    second_.assign(tally.totals().begin(), tally.totals().end());
    Part low{first_.data(), 0};
    Part high{second_.data(), tally.size()};
    for (std::size_t index = 0; index + 1 < bins.size(); ++index) {
      const Tally::Bin& bin = bins[index];
      const Count moves = bin.code == missing ? 0 : 1;
      for (std::size_t label = 0; label < first_.size(); ++label) {
        first_[label] += moves * bin.counts[label];
        second_[label] -= bin.counts[label];
      }
      low.size += moves * bin.size;
      high.size -= bin.size;
      if (moves != 0) visit(bin.code, bins[index + 1].code, low, high);
    }
  }

 private:
  std::vector<Count> first_;
  std::vector<Count> second_;
};

}  // namespace arguarena::induction
