#include "core/probabilistic/engine/sampling.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/probabilistic/engine/judge.hpp"
#include "core/support/wilson.hpp"

namespace arguarena::probabilistic {
namespace {

/// Tosses 64 coins at once.
class Coin {
 public:
  explicit Coin(const Odds& odds)
      : flip_(odds.yes.value() > 0.5 ? ~Lanes{0} : 0),
        digits_(static_cast<std::uint64_t>(
            std::ldexp((flip_ == 0 ? odds.yes : odds.no).value(), lane_count))) {}

  /// Each lane compares a random fraction with the probability, a binary digit at a time. Half of
  /// the open lanes are decided at each digit, so about eight random words serve all 64.
  Lanes toss(Random& random) const {
    Lanes below = 0;
    Lanes open = ~Lanes{0};
    for (std::uint64_t digits = digits_; digits != 0 && open != 0;) {
      // Four digits between tests, for a mispredicted branch costs more than a random word.
      for (int step = 0; step < 4; ++step, digits <<= 1) {
        const Lanes differing = open & random.bits();
        below |= differing & (0 - (digits >> 63));
        open ^= differing;
      }
    }
    return below ^ flip_;
  }

 private:
  Lanes flip_;
  /// The chance of the rarer side, times 2^64.
  std::uint64_t digits_;
};

/// How many worlds the precision needs, if the least certain share stays as it is.
double worlds_needed(const std::vector<std::uint64_t>& hits, std::uint64_t worlds,
                     double precision) {
  double variance = 0;
  for (const std::uint64_t count : hits) {
    const double share = static_cast<double>(count) / static_cast<double>(worlds);
    variance = std::max(variance, share * (1 - share));
  }
  // Wilson's half-width is at most z * sqrt(variance / n + z^2 / 4n^2).
  return z_95 * z_95 * (variance + std::hypot(variance, precision)) / (2 * precision * precision);
}

}  // namespace

Sample sample_of(std::uint64_t hits, std::uint64_t worlds) {
  const auto count = static_cast<double>(worlds);
  const auto [low, high] = wilson_interval(static_cast<double>(hits) / count, count);
  return {worlds, hits, low, high};
}

std::vector<Answer> sample(const Problem& problem, const Settings& settings,
                           const Control& control) {
  std::vector<Coin> coins;
  coins.reserve(problem.model.element_count());
  for (Element element = 0; element < problem.model.element_count(); ++element) {
    coins.emplace_back(problem.model.odds(element));
  }
  Random random(settings.seed);
  Judge judge(problem, [&](Element element) { return coins[element].toss(random); }, control);

  std::vector<std::uint64_t> hits(problem.query.answer_count());
  std::uint64_t worlds = 0;
  const std::uint64_t worlds_between_reports = lane_count * (1 + 20'000 / (coins.size() + 16));
  // To stop at the first chance would favour runs that happen to look certain. So the first stage
  // is long, and each later one is planned whole.
  double goal = settings.samples ? static_cast<double>(*settings.samples)
                                 : std::max(1024.0, 20 / settings.precision);
  do {
    auto count = hits.begin();
    for (const Lanes holds : judge.next_batch()) *count++ += std::popcount(holds);
    worlds += lane_count;
    const auto done = static_cast<double>(worlds);
    if (done >= goal && !settings.samples) goal = worlds_needed(hits, worlds, settings.precision);
    if (worlds % worlds_between_reports == 0) control.report(std::min(1.0, done / goal));
  } while (static_cast<double>(worlds) < goal);

  std::vector<Answer> answers;
  answers.reserve(hits.size());
  for (const std::uint64_t count : hits) {
    answers.push_back({static_cast<double>(count) / static_cast<double>(worlds),
                       Technique::sampling, sample_of(count, worlds)});
  }
  return answers;
}

}  // namespace arguarena::probabilistic
