#include "games/game.hpp"

#include <algorithm>

namespace arguarena {

Assessment Game::assess(MoveList& moves, const Control& /*control*/) {
  Assessment assessment{.work = moves.size()};
  assessment.key = future_key(assessment.work);
  return assessment;
}

std::uint64_t Game::future_key(std::size_t& work) {
  ++work;
  return mix(position(), history_.size());
}

Conduct Game::conduct(Player player) const {
  return {.moves = static_cast<double>(std::ranges::count(history_, player, &Ply::player))};
}

std::uint64_t Game::context() const {
  if (!limited()) return topic_.fingerprint;
  return mix(mix(topic_.fingerprint, knowledge_[0]->hash()), knowledge_[1]->hash());
}

}  // namespace arguarena
