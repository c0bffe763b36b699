#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/support/random.hpp"
#include "games/game.hpp"

namespace arguarena {

/// Computes probability utilities: a player's chance when both sides play uniformly at random, with
/// a draw as half. It remembers finished positions, so an attempt that ran out is not wasted.
class ExactUtility {
 public:
  /// Takes what it uses from `steps`, and gives nothing where they or its memory run out.
  /// The game ends up as it was.
  std::optional<double> of(Player player, Game& game, std::size_t& steps, const Control& control);

 private:
  /// A position whose moves are being summed.
  struct Frame {
    MoveList moves;
    std::uint64_t key = 0;
    std::size_t next = 0;
    double sum = 0;
  };

  /// Gives the mover's utility where it is known. Otherwise it readies the frame.
  std::optional<double> enter(Game& game, Frame& frame, std::size_t& work);

  boost::unordered_flat_map<std::uint64_t, double> known_;
  std::deque<Frame> frames_;
};

/// Plays at random to the end and takes the moves back. Gives the player's points, or nothing where
/// the steps run out first.
std::optional<double> random_playout(Player player, Game& game, MoveList& scratch, Random& random,
                                     std::size_t& steps);

}  // namespace arguarena
