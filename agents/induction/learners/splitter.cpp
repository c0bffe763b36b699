#include "agents/induction/learners/splitter.hpp"

#include <cmath>

namespace arguarena::induction {
namespace {

/// Scores closer than this are a tie, which the earlier candidate wins.
constexpr double tolerance = 1e-7;

}  // namespace

Condition Split::condition(std::uint32_t branch) const {
  using Test = Condition::Test;
  if (kind == Kind::every_value) return {Test::equal, column, branch};
  if (kind == Kind::one_value) return {branch == 0 ? Test::equal : Test::unequal, column, value};
  if (branch == 2) return {Test::equal, column, missing};
  return {branch == 0 ? Test::at_most : Test::above, column, 0, threshold};
}

bool Split::agrees_with(const Split& older, const Dataset& data) const {
  if (kind != older.kind || column != older.column) return false;
  if (kind != Kind::threshold) return value == older.value;
  const Column& numbers = data.columns[column];
  return numbers.number(value) <= older.threshold && older.threshold < numbers.number(next_value);
}

std::optional<Split> Splitter::choose(Tally& tally, Columns& varying) {
  disorder_ = tally.disorder(tally.totals().data(), tally.size());
  candidates_.clear();
  varying.clear();
  varying.reserve(tally.columns().size());
  for (std::size_t index = 0; index < tally.columns().size(); ++index) {
    const auto bins = tally.bins(index);
    if (bins.size() < 2) continue;
    const std::uint32_t column = varying.emplace_back(tally.columns()[index]);
    const bool numeric = data_.columns[column].numeric();
    Candidate candidate = numeric || policy_.binary ? by_one_value(tally, bins, numeric)
                                                    : by_every_value(tally, bins);
    if (numeric) {
      const Candidate other = by_threshold(tally, bins);
      if (other.gain > candidate.gain + tolerance) candidate = other;
    }
    candidate.split.column = column;
    if (candidate.gain > (policy_.cautious ? tolerance : -0.5)) candidates_.push_back(candidate);
  }
  if (candidates_.empty()) return std::nullopt;
  Split split = best()->split;
  if (split.kind == Split::Kind::threshold) {
    const Column& column = data_.columns[split.column];
    split.threshold =
        threshold_between(column.number(split.value), column.number(split.next_value));
  }
  return split;
}

const Splitter::Candidate* Splitter::best() const {
  // A ratio alone would favour splits that part with next to nothing (Quinlan 1986).
  double mean_gain = 0;
  for (const Candidate& candidate : candidates_) mean_gain += candidate.gain;
  mean_gain /= static_cast<double>(candidates_.size());
  const Candidate* best = &candidates_.front();
  double best_score = -1;
  for (const Candidate& candidate : candidates_) {
    if (candidate.gain < mean_gain - tolerance) continue;
    const double score = policy_.binary ? candidate.gain / candidate.information : candidate.gain;
    if (score > best_score + tolerance) {
      best = &candidate;
      best_score = score;
    }
  }
  return best;
}

Splitter::Candidate Splitter::by_every_value(const Tally& tally,
                                             std::span<const Tally::Bin> bins) const {
  double gain = disorder_;
  std::size_t large_enough = 0;
  for (const Tally::Bin& bin : bins) {
    gain -= tally.disorder(bin.counts, bin.size);
    large_enough += bin.size >= policy_.min_branch ? 1 : 0;
  }
  return large_enough < 2 ? Candidate{} : Candidate{{Split::Kind::every_value}, gain};
}

Splitter::Candidate Splitter::by_one_value(const Tally& tally, std::span<const Tally::Bin> bins,
                                           bool numeric) {
  Candidate best;
  divider_.by_value(tally, bins, numeric, [&](Code code, Part equal, Part unequal) {
    if (std::min(equal.size, unequal.size) < policy_.min_branch) return;
    const double gain = disorder_ - tally.disorder(equal.counts, equal.size) -
                        tally.disorder(unequal.counts, unequal.size);
    if (gain <= best.gain + tolerance) return;
    best = {{Split::Kind::one_value, 0, code},
            gain,
            tally.n_log_n(tally.size()) - tally.n_log_n(equal.size) - tally.n_log_n(unequal.size)};
  });
  return best;
}

Splitter::Candidate Splitter::by_threshold(const Tally& tally, std::span<const Tally::Bin> bins) {
  const Tally::Bin& first = bins.front();
  const Count absent = first.code == missing ? first.size : 0;
  const double known_disorder = disorder_ - (absent > 0 ? tally.disorder(first.counts, absent) : 0);
  Count min_branch = policy_.min_branch;
  if (policy_.cautious) {
    min_branch =
        std::max(min_branch, std::min<Count>(25, tally.size() / (10 * tally.totals().size())));
  }
  Candidate best;
  double thresholds = 0;
  divider_.by_threshold(tally, bins, [&](Code lower, Code upper, Part low, Part high) {
    if (std::min(low.size, high.size) < min_branch) return;
    ++thresholds;
    const double gain = known_disorder - tally.disorder(low.counts, low.size) -
                        tally.disorder(high.counts, high.size);
    if (gain <= best.gain + tolerance) return;
    best = {{Split::Kind::threshold, 0, lower, upper},
            gain,
            tally.n_log_n(tally.size()) - tally.n_log_n(low.size) - tally.n_log_n(high.size) -
                tally.n_log_n(absent)};
  });
  // Naming one of many thresholds costs bits too (Quinlan 1996).
  if (policy_.cautious && thresholds > 1) best.gain -= std::log2(thresholds);
  return best;
}

}  // namespace arguarena::induction
