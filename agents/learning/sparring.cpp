#include "agents/learning/sparring.hpp"

#include <algorithm>

#include "games/games.hpp"

namespace arguarena {

Sparring::Sparring(const SparringPlan& plan)
    : opponent_(plan.opponent),
      reward_(plan.reward),
      share_per_episode_(1 / std::max(1.0, static_cast<double>(plan.episodes))),
      random_(plan.seed) {
  for (const Topic& topic : plan.topics) {
    games_.push_back(make_game(plan.game, topic));
    referees_.emplace_back(*games_.back(), plan.knowledge, random_);
  }
}

}  // namespace arguarena
