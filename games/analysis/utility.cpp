#include "games/analysis/utility.hpp"

#include <algorithm>

namespace arguarena {
namespace {

/// About 100 MB at its peak.
constexpr std::size_t most_positions = 3'000'000;
constexpr std::size_t steps_per_move = 8;

}  // namespace

std::optional<double> ExactUtility::enter(Game& game, Frame& frame, std::size_t& work) {
  game.list_moves(frame.moves);
  work += steps_per_move + frame.moves.size();
  if (frame.moves.empty()) return points_for(game.player(), game.winner());
  frame.key = game.future_key(work) ^ game.context();
  if (const auto found = known_.find(frame.key); found != known_.end()) return found->second;
  frame.next = 0;
  frame.sum = 0;
  return std::nullopt;
}

std::optional<double> ExactUtility::of(Player player, Game& game, std::size_t& steps,
                                       const Control& control) {
  if (known_.size() >= most_positions) known_.clear();
  const Rewind rewind(game);
  std::size_t depth = 0;
  for (std::size_t entered = 1; steps > 0 && known_.size() < most_positions; ++entered) {
    if (entered % 1024 == 0) control.check();
    if (frames_.size() == depth) frames_.emplace_back();
    std::size_t work = 0;
    const std::optional<double> known = enter(game, frames_[depth], work);
    steps -= std::min(steps, work);
    // Hands each finished value to the position before, until one has moves left.
    double value = known.value_or(0);
    for (bool finished = known.has_value(); finished;) {
      const Player mover = game.player();
      if (depth == 0) return mover == player ? value : 1 - value;
      game.undo();
      Frame& frame = frames_[--depth];
      frame.sum += mover == game.player() ? value : 1 - value;
      finished = frame.next == frame.moves.size();
      if (finished) value = known_[frame.key] = frame.sum / static_cast<double>(frame.next);
    }
    Frame& frame = frames_[depth++];
    game.play(frame.moves[frame.next++]);
  }
  return std::nullopt;
}

std::optional<double> random_playout(Player player, Game& game, MoveList& scratch, Random& random,
                                     std::size_t& steps) {
  const Rewind rewind(game);
  while (steps > 0) {
    game.list_moves(scratch);
    steps -= std::min(steps, steps_per_move + scratch.size());
    if (scratch.empty()) return points_for(player, game.winner());
    game.play(random.pick(scratch));
  }
  return std::nullopt;
}

}  // namespace arguarena
