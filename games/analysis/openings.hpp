#pragma once

#include <optional>
#include <vector>

#include "core/support/random.hpp"
#include "games/game.hpp"

namespace arguarena {

struct OpeningAnalysis {
  Move opening;
  /// Under perfect play. Absent where the time or memory ran out.
  std::optional<Player> winner;
  /// The proponent's chance under uniformly random play. Absent where not even an estimate was
  /// made.
  std::optional<double> utility;
  /// Whether the utility is exact.
  bool exact = false;
  /// The playouts behind an estimate.
  std::size_t playouts = 0;
};

struct AnalysisOptions {
  bool utilities = true;
  double seconds = 60;
  std::size_t megabytes = 900;
  std::uint64_t seed = default_seed;
};

/// Analyses as much as the time allows, easy openings first. The game must have no draws.
std::vector<OpeningAnalysis> analyse_openings(Game& game, const std::vector<Move>& openings,
                                              const AnalysisOptions& options,
                                              const Control& control);

std::vector<Move> all_openings(const Game& game);

}  // namespace arguarena
