#pragma once

#include "core/support/registry.hpp"
#include "games/game.hpp"

namespace arguarena {

/// What a table sees of a game: a choice of parts, hashed together. Saved policies depend on it.
class StateEncoding {
 public:
  struct Parts {
    bool last = false;
    bool previous = false;
    /// The number of moves made, and whose turn it is.
    bool level = false;
    /// All that the rules look at.
    bool position = false;
  };

  /// The hash is a sum of the parts times random factors, and a part that is left out gets 0.
  explicit StateEncoding(Parts parts)
      : last_(parts.last ? mix(1) | 1 : 0),
        previous_(parts.previous ? mix(2) | 1 : 0),
        level_(parts.level ? mix(3) | 1 : 0),
        position_(parts.position ? 1 : 0) {}

  template <GameRules Rules>
  std::uint64_t operator()(const Rules& game) const {
    const std::span<const Ply> history = game.history();
    const std::size_t length = history.size();
    const std::uint64_t seat = seat_of(game.player());
    // After the opening this repeats it, which no later pair of moves in argumento can.
    const Move previous = history[length - (length > 1 ? 2 : 1)].move;
    return (game.topic().fingerprint + history.back().move * last_ + previous * previous_ +
            (2 * length + seat) * level_ + game.position() * position_ +
            (game.symmetric() ? 0 : seat * mix(4)));
  }

 private:
  std::uint64_t last_;
  std::uint64_t previous_;
  std::uint64_t level_;
  std::uint64_t position_;
};

/// The first is the default.
const Registry<StateEncoding>& state_encodings();

}  // namespace arguarena
