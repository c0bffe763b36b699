#include <cmath>
#include <numeric>

#include <gmock/gmock.h>

#include "core/support/random.hpp"
#include "core/support/wilson.hpp"
#include "experiments/results/stratified.hpp"
#include "tests/support/experiments.hpp"

namespace arguarena {
namespace {

const double none = std::nan("");

/// Nearly normal, with mean 0 and variance 1.
double noise(Random& random) {
  double sum = -6;
  for (int term = 0; term < 12; ++term) sum += random.real();
  return sum;
}

Estimate streamed(const Sample& sample) {
  StratifiedMean mean;
  for (std::size_t index = 0; index < sample.values.size(); ++index) {
    mean.add(sample.values[index]);
    if ((index + 1) % sample.stratum_size == 0) mean.end_stratum();
  }
  return mean.estimate();
}

double covers(const Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
}

TEST(Statistics, IntervalsMatchPublishedTables) {
  const std::array values{1.0, 2.0, 3.0, none, 4.0, 5.0};
  for (const Estimate& estimate : {estimate_mean(values), streamed({values, 6})}) {
    EXPECT_EQ(estimate.mean, 3);
    EXPECT_NEAR(estimate.high - 3, 2.776 * std::sqrt(0.5), 1e-3);
  }
  // Newcombe (1998), 81 of 263.
  EXPECT_THAT(wilson_interval(81.0 / 263, 263),
              testing::Pair(testing::DoubleNear(0.2553, 1e-4), testing::DoubleNear(0.3662, 1e-4)));
  // The ranks of the sign test's interval.
  for (const auto& [count, rank] : {std::pair(6, 1), {8, 1}, {9, 2}, {20, 6}, {100, 40}}) {
    std::vector<double> ranks(count);
    std::iota(ranks.rbegin(), ranks.rend(), 1);
    const Estimate median = estimate_median(ranks);
    EXPECT_EQ(median.mean, (count + 1) / 2);
    EXPECT_EQ(median.low, rank);
    EXPECT_EQ(median.high, count + 1 - rank);
  }
  EXPECT_TRUE(std::isnan(estimate_median({1, 2, 3, 4, 5}).low));
}

TEST(Statistics, CentresAndChancesMatchTheirDefinitions) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const std::size_t seeds = 1 + random.below(6);
    std::vector<double> first(seeds * (1 + random.below(4)));
    std::vector<double> second(first.size());
    for (double& value : first) value = random.below(6);
    for (double& value : second) value = random.below(5);
    double wins = 0;
    for (std::size_t run = 0; run < first.size(); ++run) {
      for (const double rival : std::span(second).subspan(run / seeds * seeds, seeds))
        wins += first[run] == rival ? 0.5 : static_cast<double>(first[run] > rival);
    }
    EXPECT_NEAR(chance_of_beating({first, seeds}, {second, seeds}).mean,
                wins / (first.size() * seeds), 1e-12);
    const Centres centres = bootstrap({first, seeds});
    EXPECT_EQ(std::isnan(centres.mean.low), seeds == 1);
    std::ranges::sort(first);
    const auto inner =
        std::span(first).subspan(first.size() / 4, first.size() - first.size() / 4 * 2);
    EXPECT_NEAR(centres.mean.mean, estimate_mean(first).mean, 1e-12);
    EXPECT_NEAR(centres.interquartile_mean.mean, estimate_mean(inner).mean, 1e-12);
  }
}

TEST(Statistics, DifferencesBetweenStrataDoNotWidenIntervals) {
  const std::array values{0.0, 0.0, none, 9.0, 9.0, 9.0};
  for (const Estimate& estimate : {bootstrap({values, 3}).mean, streamed({values, 3})}) {
    EXPECT_DOUBLE_EQ(estimate.low, 5.4);
    EXPECT_DOUBLE_EQ(estimate.high, 5.4);
  }
}

/// The strata lie evenly about 0, so that is the true mean and interquartile mean.
TEST(Statistics, IntervalsHoldTheirLevelWithFewSeeds) {
  constexpr int trials = 600;
  Random random(5);
  for (const auto& [strata, seeds] :
       {std::pair<std::size_t, std::size_t>(1, 3), {1, 5}, {4, 2}, {8, 5}}) {
    std::array<double, 4> covered{};
    std::vector<double> values(strata * seeds);
    std::vector<double> lower(values.size());
    for (int trial = 0; trial < trials; ++trial) {
      for (std::size_t run = 0; run < values.size(); ++run) {
        const std::size_t stratum = run / seeds;
        const double level = 0.5 * (static_cast<double>(stratum) - (strata - 1) / 2.0);
        values[run] = level + noise(random);
        lower[run] = level + noise(random) - std::sqrt(2);
      }
      const Centres centres = bootstrap({values, seeds});
      covered[0] += covers(centres.mean, 0);
      covered[1] += covers(centres.interquartile_mean, 0);
      covered[2] += covers(streamed({values, seeds}), 0);
      covered[3] += covers(chance_of_beating({values, seeds}, {lower, seeds}), 0.8413);
    }
    for (std::size_t kind = 0; kind < covered.size(); ++kind) {
      EXPECT_GE(covered[kind] / trials, 0.92) << kind << ": " << strata << " × " << seeds;
      EXPECT_LE(covered[kind] / trials, kind == 3 ? 1 : 0.99)
          << kind << ": " << strata << " × " << seeds;
    }
  }
}

TEST(LearningTables, FollowFromTheCurves) {
  const auto tables = test::tables_of(*test::experiment_of(test::with_frameworks(
      R"("learners": ["q", "random"], "seeds": 4, "episodes": 200, "checkpoints": 9, "threshold": 0.8)")));
  const auto numbers = [&](const char* file, const char* column) {
    std::vector<double> values;
    for (const std::string& text : test::column_of(tables.at(file), column))
      values.push_back(text.empty() ? none : std::stod(text));
    return values;
  };
  const std::vector<double> scores = numbers("curves.csv", "score");
  const std::vector<double> episodes = numbers("curves.csv", "episodes");
  std::vector<double> last;
  std::vector<double> needed;
  for (std::size_t run = 0; run < 8; ++run) {
    last.push_back(scores[10 * run + 9]);
    std::size_t row = 10 * run;
    while (row < 10 * run + 10 && scores[row] < 0.8) ++row;
    needed.push_back(row < 10 * run + 10 ? episodes[row] : HUGE_VAL);
  }
  std::ranges::sort(last);
  std::ranges::sort(needed);
  EXPECT_NEAR(numbers("summary.csv", "score")[0], estimate_mean(last).mean, 1e-5);
  EXPECT_NEAR(numbers("summary.csv", "score_iqm")[0], (last[2] + last[3] + last[4] + last[5]) / 4,
              1e-5);
  // The rows are q's wins and score, and then random's.
  EXPECT_EQ(numbers("thresholds.csv", "episodes")[1], needed[3]);
  EXPECT_EQ(numbers("thresholds.csv", "reached")[1], 8 - std::ranges::count(needed, HUGE_VAL));
  EXPECT_EQ(numbers("thresholds.csv", "reached")[3], 0);
  EXPECT_TRUE(std::isnan(numbers("thresholds.csv", "episodes")[3]));
  EXPECT_EQ(numbers("comparisons.csv", "probability")[1], 1);
}

}  // namespace
}  // namespace arguarena
