#include "games/analysis/openings.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "games/analysis/prover.hpp"
#include "games/analysis/utility.hpp"

namespace arguarena {
namespace {

using Results = std::vector<OpeningAnalysis>;

template <class Work>
void until_time_is_up(Work work) {
  try {
    work();
  } catch (const TimedOut&) {
    return;  // What is finished by then is the answer.
  }
}

/// Goes round the open ones with ever more steps, so that a hard opening starves no other.
void settle_winners(Game& game, Results& results, std::size_t megabytes, const Control& control) {
  Prover prover(megabytes);
  std::size_t settled = 0;
  constexpr std::size_t most_steps = std::size_t{1} << 34;
  for (std::size_t steps = 1 << 14; settled < results.size() && steps <= most_steps; steps *= 4) {
    for (OpeningAnalysis& result : results) {
      if (result.winner) continue;
      control.report(static_cast<double>(settled) / static_cast<double>(results.size()));
      game.start(result.opening);
      result.winner = prover.winner(game, steps, control);
      settled += result.winner ? 1 : 0;
    }
  }
}

/// One playout for each opening in turn, so that all have about as many when the budget ends.
void estimate_utilities(Game& game, Results& results, std::uint64_t seed, const Control& control) {
  constexpr std::size_t most_playouts = 20'000;
  std::size_t steps = 1'500'000'000;
  Random random(seed);
  MoveList scratch;
  std::vector<OpeningAnalysis*> open;
  for (OpeningAnalysis& result : results) {
    if (!result.exact) open.push_back(&result);
  }
  for (std::size_t round = 1; round <= most_playouts; ++round) {
    for (OpeningAnalysis* result : open) {
      control.check();
      game.start(result->opening);
      const auto points = random_playout(Player::pro, game, scratch, random, steps);
      if (!points) return;
      const double mean = result->utility.value_or(0);
      result->utility = mean + (*points - mean) / static_cast<double>(round);
      result->playouts = round;
    }
  }
}

void compute_utilities(Game& game, Results& results, const Control& control) {
  ExactUtility exact;
  // A quick pass first, and then a shared budget for the rest.
  std::size_t shared_steps = 600'000'000;
  for (const std::size_t most : {std::size_t{20'000}, shared_steps}) {
    for (OpeningAnalysis& result : results) {
      if (result.exact) continue;
      control.check();
      std::size_t steps = std::min(most, shared_steps);
      shared_steps -= steps;
      game.start(result.opening);
      result.utility = exact.of(Player::pro, game, steps, control);
      result.exact = result.utility.has_value();
      shared_steps += steps;
    }
  }
}

}  // namespace

Results analyse_openings(Game& game, const std::vector<Move>& openings,
                         const AnalysisOptions& options, const Control& control) {
  Results results(openings.size());
  for (std::size_t index = 0; index < openings.size(); ++index)
    results[index].opening = openings[index];
  const Control whole = control.within(options.seconds);
  if (options.utilities) {
    const double part = options.seconds / 4;
    until_time_is_up([&] { compute_utilities(game, results, whole.within(part)); });
    until_time_is_up([&] { estimate_utilities(game, results, options.seed, whole.within(part)); });
  }
  until_time_is_up([&] { settle_winners(game, results, options.megabytes, whole); });
  return results;
}

std::vector<Move> all_openings(const Game& game) {
  std::vector<Move> openings(game.opening_count());
  for (std::uint32_t number = 0; number < openings.size(); ++number)
    openings[number] = game.opening(number);
  return openings;
}

}  // namespace arguarena
