#pragma once

#include <optional>

#include "agents/induction/learners/divisions.hpp"

namespace arguarena::induction {

/// The question that a node of a decision tree asks.
struct Split {
  enum class Kind : std::uint8_t {
    /// A branch for each value.
    every_value,
    /// Branch 0 for the value, and 1 for the others.
    one_value,
    /// Branch 0 up to the threshold, 1 above it, and 2 for a missing value.
    threshold,
  };

  Kind kind = Kind::every_value;
  std::uint32_t column = 0;
  /// The one value, or the greatest number below the threshold.
  Code value = missing;
  /// The least number above the threshold.
  Code next_value = missing;
  double threshold = 0;

  std::uint32_t branch(const Dataset& data, Row row) const {
    const Code code = data.row(row)[column];
    if (kind == Kind::every_value) return code;
    if (kind == Kind::one_value) return code == value ? 0 : 1;
    if (code == missing) return 2;
    return data.columns[column].number(code) <= threshold ? 0 : 1;
  }

  Condition condition(std::uint32_t branch) const;
  /// Whether an older split divides the rows just as this one does.
  bool agrees_with(const Split& older, const Dataset& data) const;
};

struct SplitPolicy {
  /// C4.5's gain ratio over binary splits, or else ID3's gain.
  bool binary = false;
  /// Wants evidence for a split, as C4.5 does. Otherwise any split will do that parts the rows.
  bool cautious = false;
  /// Two branches must have this many rows.
  Count min_branch = 1;
};

/// Chooses the best split of a tally's rows.
class Splitter {
 public:
  Splitter(const Dataset& data, SplitPolicy policy) : data_(data), policy_(policy) {}

  /// The earlier column wins a tie. Also lists the columns that still vary, the most telling first:
  /// few rows often leave a tie, which the rows of the node above can break.
  std::optional<Split> choose(Tally& tally, const Columns& columns, Columns& varying);

 private:
  /// Both are in bits, times the number of rows.
  struct Candidate {
    Split split;
    double gain = -1;
    double information = 1;
  };

  Candidate by_every_value(const Tally& tally, std::span<const Tally::Bin> bins) const;
  Candidate by_one_value(const Tally& tally, std::span<const Tally::Bin> bins, bool numeric);
  Candidate by_threshold(const Tally& tally, std::span<const Tally::Bin> bins);
  double score(const Candidate& candidate) const {
    return policy_.binary ? candidate.gain / candidate.information : candidate.gain;
  }
  const Candidate& best(double least_gain) const;

  const Dataset& data_;
  SplitPolicy policy_;
  Divider divider_;
  double disorder_ = 0;
  std::vector<Candidate> candidates_;
  /// Each varying column after its score, the best first.
  std::vector<std::pair<double, std::uint32_t>> ranking_;
};

}  // namespace arguarena::induction
