#pragma once

#include "core/support/registry.hpp"
#include "games/game.hpp"

namespace arguarena {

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
  double pays(Player player, Rules& game) const {
    const std::optional<Player> winner = game.winner();
    double total = winner ? loss : draw;
    if (winner == player) {
      total = per_grounded == 0 ? win : win + per_grounded * game.grounded_weight(player);
    }
    if (per_move != 0 || per_contradiction != 0 || per_focus_change != 0) {
      const Conduct conduct = game.conduct(player);
      total += per_move * conduct.moves + per_contradiction * conduct.contradictions +
               per_focus_change * conduct.focus_changes;
    }
    return total;
  }
};

/// The first is the default.
const Registry<Reward (*)(const Spec&)>& rewards();

Reward make_reward(const Spec& spec);

}  // namespace arguarena
