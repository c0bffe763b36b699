#include "agents/induction/learners/splitter.hpp"

#include <cmath>

namespace arguarena::induction {
namespace {

/// Scores closer than this are a tie, which the earlier candidate wins.
constexpr double tolerance = 1e-7;

/// Sorts places by falling score. Those that tie keep their order.
void sort_keeping_ties(std::vector<std::pair<double, std::uint32_t>>& ranking) {
  std::ranges::sort(ranking,
                    [](const auto& one, const auto& other) { return one.first > other.first; });
  for (auto first = ranking.begin(); first != ranking.end();) {
    const auto last = std::find_if(first + 1, ranking.end(), [&](const auto& entry) {
      return entry.first + tolerance < first->first;
    });
    std::ranges::sort(first, last, {}, &std::pair<double, std::uint32_t>::second);
    first = last;
  }
}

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

std::optional<Split> Splitter::choose(Tally& tally, const Columns& columns, Columns& varying) {
  disorder_ = tally.disorder(tally.totals().data(), tally.size());
  candidates_.clear();
  ranking_.clear();
  double sum_of_gains = 0;
  for (const std::uint32_t& column : columns) {
    const auto bins = tally.bins(column);
    if (bins.size() < 2) continue;
    const bool numeric = data_.columns[column].numeric();
    Candidate candidate = numeric || policy_.binary ? by_one_value(tally, bins, numeric)
                                                    : by_every_value(tally, bins);
    if (numeric) {
      const Candidate other = by_threshold(tally, bins);
      if (score(other) > score(candidate) + tolerance) candidate = other;
    }
    candidate.split.column = column;
    ranking_.emplace_back(score(candidate), &column - columns.data());
    if (candidate.gain <= (policy_.cautious ? tolerance : -0.5)) continue;
    candidates_.push_back(candidate);
    sum_of_gains += candidate.gain;
  }
  sort_keeping_ties(ranking_);
  varying.resize(ranking_.size());
  std::ranges::transform(ranking_, varying.begin(),
                         [&](const auto& entry) { return columns[entry.second]; });
  if (candidates_.empty()) return std::nullopt;
  // A ratio alone favours splits that part with next to nothing, so Quinlan (1986) asks for the
  // mean gain. Without noise, half of it is enough, and leaves the clean small splits in.
  const double mean_gain = sum_of_gains / static_cast<double>(candidates_.size());
  Split split = best((policy_.cautious ? 1 : 0.5) * mean_gain).split;
  if (split.kind == Split::Kind::threshold) {
    const Column& column = data_.columns[split.column];
    split.threshold =
        threshold_between(column.number(split.value), column.number(split.next_value));
  }
  return split;
}

const Splitter::Candidate& Splitter::best(double least_gain) const {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates_) {
    if (candidate.gain < least_gain - tolerance) continue;
    if (best == nullptr || score(candidate) > score(*best) + tolerance) best = &candidate;
  }
  return best == nullptr ? candidates_.front() : *best;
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
    const double information =
        tally.n_log_n(tally.size()) - tally.n_log_n(equal.size) - tally.n_log_n(unequal.size);
    const Candidate candidate{{Split::Kind::one_value, 0, code}, gain, information};
    if (score(candidate) > score(best) + tolerance) best = candidate;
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
  // Naming one of many thresholds costs bits too (Quinlan 1996). A tree that must part all rows
  // keeps a trace of the gain, by which to rank splits that do not pay.
  if (policy_.binary && thresholds > 1) {
    best.gain = std::max(best.gain - std::log2(thresholds), policy_.cautious ? 0 : best.gain / 100);
  }
  return best;
}

}  // namespace arguarena::induction
