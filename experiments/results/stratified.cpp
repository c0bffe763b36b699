#include "experiments/results/stratified.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <vector>

#include "core/support/random.hpp"
#include "core/support/wilson.hpp"

namespace arguarena {
namespace {

constexpr double none = std::numeric_limits<double>::quiet_NaN();
constexpr std::size_t resamples = 2000;

std::vector<double> sorted_values(std::span<const double> values) {
  std::vector<double> present;
  std::ranges::remove_copy_if(values, std::back_inserter(present),
                              [](double value) { return std::isnan(value); });
  std::ranges::sort(present);
  return present;
}

/// A sample as a count for each distinct value, so that no resample needs sorting.
struct Histogram {
  std::vector<double> levels;
  std::vector<std::uint32_t> counts;
  std::int64_t total;

  /// The mean and the interquartile mean.
  std::pair<double, double> centres() const {
    const std::int64_t cut = total / 4;
    double sum = 0;
    double inner_sum = 0;
    std::int64_t through = 0;
    std::int64_t inner_before = cut;
    for (std::size_t level = 0; level < levels.size(); ++level) {
      through += counts[level];
      const std::int64_t inner_through = std::min(std::max(through, cut), total - cut);
      sum += levels[level] * counts[level];
      inner_sum += levels[level] * static_cast<double>(inner_through - inner_before);
      inner_before = inner_through;
    }
    return {sum / static_cast<double>(total), inner_sum / static_cast<double>(total - 2 * cut)};
  }
};

Estimate with_interval(double estimate, const std::vector<double>& resampled, double widening) {
  // The tails are short, so this beats a selection.
  std::array<double, resamples / 40 + 1> tail{};
  std::ranges::partial_sort_copy(resampled, tail);
  const double low = tail.back();
  std::ranges::partial_sort_copy(resampled, tail, std::greater());
  return {estimate, estimate - widening * std::max(0.0, estimate - low),
          estimate + widening * std::max(0.0, tail.back() - estimate)};
}

}  // namespace

void StratifiedMean::add(double value) {
  if (std::isnan(value)) return;
  const double distance = value - open_.mean;
  open_.mean += distance / ++open_.count;
  open_.squares += distance * (value - open_.mean);
}

void StratifiedMean::end_stratum() {
  if (open_.count == 0) return;
  count_ += open_.count;
  ++strata_;
  sum_ += open_.mean * open_.count;
  squares_ += open_.squares;
  if (open_.count > 1) unevenness_ += open_.squares * open_.squares / (open_.count - 1);
  open_ = {};
}

double StratifiedMean::critical_t() const {
  const double freedom = unevenness_ > 0 ? squares_ * squares_ / unevenness_ : 1;
  return t_95(static_cast<std::size_t>(std::max(1.0, freedom + 1e-6)));
}

Estimate StratifiedMean::estimate() const {
  const double mean = count_ > 0 ? sum_ / count_ : none;
  if (count_ == strata_) return {mean, none, none};
  const double reach = critical_t() * std::sqrt(squares_ / (count_ * (count_ - strata_)));
  return {mean, mean - reach, mean + reach};
}

/// Resampling understates a variance by (n - 1) / n, and takes it as known (Hesterberg 2015).
double StratifiedMean::widening() const {
  return count_ == strata_ ? none : std::sqrt(count_ / (count_ - strata_)) * critical_t() / z_95;
}

Centres bootstrap(const Sample& sample) {
  Histogram histogram{sorted_values(sample.values)};
  std::vector<double>& levels = histogram.levels;
  histogram.total = std::ssize(levels);
  if (levels.empty()) return {{none, none, none}, {none, none, none}};
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
  histogram.counts.resize(levels.size());
  std::vector<std::vector<std::uint32_t>> strata;
  StratifiedMean spread;
  for (std::size_t first = 0; first < sample.values.size(); first += sample.stratum_size) {
    auto& stratum = strata.emplace_back();
    for (const double value : sample.values.subspan(first, sample.stratum_size)) {
      if (std::isnan(value)) continue;
      spread.add(value);
      stratum.push_back(std::ranges::lower_bound(levels, value) - levels.begin());
      ++histogram.counts[stratum.back()];
    }
    spread.end_stratum();
  }
  const auto [mean, inner_mean] = histogram.centres();
  const double widening = spread.widening();
  if (std::isnan(widening)) return {{mean, none, none}, {inner_mean, none, none}};
  if (levels.size() == 1) return {{mean, mean, mean}, {inner_mean, inner_mean, inner_mean}};
  Random random;
  std::vector<double> means(resamples);
  std::vector<double> inner_means(resamples);
  for (std::size_t resample = 0; resample < resamples; ++resample) {
    std::ranges::fill(histogram.counts, 0);
    for (const auto& stratum : strata) {
      // Each half of a random word makes a draw.
      std::uint64_t bits = 0;
      for (std::size_t drawn = 0; drawn < stratum.size(); ++drawn) {
        bits = drawn % 2 == 0 ? random.bits() : bits >> 32;
        ++histogram.counts[stratum[(bits & 0xffffffff) * stratum.size() >> 32]];
      }
    }
    std::tie(means[resample], inner_means[resample]) = histogram.centres();
  }
  return {with_interval(mean, means, widening), with_interval(inner_mean, inner_means, widening)};
}

Estimate chance_of_beating(const Sample& first, const Sample& second) {
  double sum = 0;
  double runs = 0;
  for (std::size_t start = 0; start < first.values.size(); start += first.stratum_size) {
    const std::vector<double> ours = sorted_values(first.values.subspan(start, first.stratum_size));
    const std::vector<double> theirs =
        sorted_values(second.values.subspan(start, first.stratum_size));
    if (ours.empty() || theirs.empty()) continue;
    double halves = 0;
    for (const double value : ours) {
      // Sums in another order may differ in their last bits, and are still a tie.
      halves +=
          static_cast<double>((std::ranges::lower_bound(theirs, value - 1e-12) - theirs.begin()) +
                              (std::ranges::upper_bound(theirs, value + 1e-12) - theirs.begin()));
    }
    sum += halves / static_cast<double>(2 * std::max(ours.size(), theirs.size()));
    runs += static_cast<double>(std::min(ours.size(), theirs.size()));
  }
  if (runs == 0) return {none, none, none};
  const auto [low, high] = wilson_interval(sum / runs, runs);
  return {sum / runs, low, high};
}

}  // namespace arguarena
