#pragma once

#include "core/support/registry.hpp"
#include "games/game.hpp"

namespace arguarena {

/// By seat.
using Rewards = std::array<double, 2>;

/// What a finished game pays a player. Each entry of the registry is a preset of these weights.
struct Reward {
  double win = 1;
  double loss = -1;
  double draw = 0;
  /// Paid to the winner for each unit of its Game::grounded_weight.
  double per_grounded = 0;
  double per_move = 0;
  double per_contradiction = 0;
  double per_focus_change = 0;

  template <GameRules Rules>
  Rewards pays(Rules& game) const {
    const std::optional<Player> winner = game.winner();
    Rewards paid{draw, draw};
    if (winner) {
      paid[seat_of(*winner)] =
          per_grounded == 0 ? win : win + per_grounded * game.grounded_weight(*winner);
      paid[seat_of(other(*winner))] = loss;
    }
    if (per_move == 0 && per_contradiction == 0 && per_focus_change == 0) return paid;
    for (const Player player : {Player::pro, Player::opp}) {
      const Conduct conduct = game.conduct(player);
      paid[seat_of(player)] += per_move * conduct.moves +
                               per_contradiction * conduct.contradictions +
                               per_focus_change * conduct.focus_changes;
    }
    return paid;
  }
};

/// The first is the default.
const Registry<Reward (*)(const Spec&)>& rewards();

Reward make_reward(const Spec& spec);

}  // namespace arguarena
