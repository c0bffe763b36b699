#pragma once

#include <array>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/support/random.hpp"
#include "games/reward.hpp"

namespace arguarena {

class Sparring;

/// An agent's turn. It may play ahead in the game, and must leave it as it was.
struct Turn {
  Game& game;
  const MoveList& moves;
  Random& random;
  const Control& control;
};

/// What an agent thinks of each legal move, in their order. Higher is better.
struct Ratings {
  /// Empty where it has no preference.
  std::vector<double> values;
  /// What the numbers are, such as "learnt value".
  std::string_view meaning;
  /// Whether they rest on random draws, and so differ from one call to the next.
  bool sampled = false;

  /// The moves that share the highest value.
  std::vector<Move> best_of(const MoveList& moves) const;
};

/// Learners explore only in training, and nothing learns while it is being scored.
enum class Phase : std::uint8_t { playing, training, scoring };

/// Thrown by an agent that cannot go on. It loses that game, and may play the next.
class Forfeit : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Whoever chooses moves. A new agent overrides rate() or choose(); a learner also hears how each
/// game begins and ends.
class Agent {
 public:
  Agent() = default;
  Agent(const Agent&) = delete;
  Agent& operator=(const Agent&) = delete;
  virtual ~Agent() = default;

  virtual Ratings rate(const Turn& /*turn*/) { return {}; }
  /// By default, one of the best rated moves at random.
  virtual Move choose(const Turn& turn);
  /// Whether, outside training, choose() is that default. Exact scores rely on it.
  virtual bool follows_ratings() const { return false; }

  /// The opening has been played. An agent that plays itself gets no seat.
  virtual void begin(const Game& /*game*/, std::optional<Player> /*seat*/, Phase /*phase*/) {}
  /// The other side is about to play this move.
  virtual void observe(const Turn& /*turn*/, Move /*move*/) {}
  virtual void finish(const Game& /*game*/, const Rewards& /*rewards*/) {}

  /// Plays training episodes. Overridden only to get a loop without virtual calls.
  virtual void train(Sparring& sparring, std::uint64_t episodes, const Control& control);

  /// What it has learnt, as numbered values, for a policy file.
  virtual void for_each_value(const std::function<void(std::uint64_t, double)>& /*visit*/) const {}
  virtual void restore_value(std::uint64_t /*key*/, double /*value*/) {}

  /// What the user should know about its play so far, such as that it had to estimate.
  virtual std::optional<std::string> caveat() const { return std::nullopt; }
};

/// An agent whose choices are exactly its best rated moves.
class RatingAgent : public Agent {
 public:
  bool follows_ratings() const final { return true; }
};

}  // namespace arguarena
