#include "agents/agent.hpp"

#include <algorithm>

#include "agents/learning/sparring.hpp"

namespace arguarena {

std::vector<Move> Ratings::best_of(const MoveList& moves) const {
  if (values.empty()) return {moves.begin(), moves.end()};
  // Equal utilities can differ in their last bits, by the order in which they were summed.
  constexpr double tolerance = 1e-12;
  const double highest = std::ranges::max(values);
  std::vector<Move> best;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    if (values[index] >= highest - tolerance) best.push_back(moves[index]);
  }
  return best;
}

Move Agent::choose(const Turn& turn) {
  if (turn.moves.size() == 1) return turn.moves[0];
  const Ratings ratings = rate(turn);
  return ratings.values.empty() ? turn.random.pick(turn.moves)
                                : turn.random.pick(ratings.best_of(turn.moves));
}

void Agent::train(Sparring& sparring, std::uint64_t episodes, const Control& control) {
  struct Pupil {
    Agent& agent;

    void begin(const Game& game, std::optional<Player> seat, double /*progress*/) {
      agent.begin(game, seat, Phase::training);
    }
    Move act(Game& game, const MoveList& moves, Random& random, const Control& stop) {
      return agent.choose({game, moves, random, stop});
    }
    void watch(Game& game, const MoveList& moves, Move move, Random& random, const Control& stop) {
      agent.observe({game, moves, random, stop}, move);
    }
    void finish(const Game& game, const Rewards& rewards) { agent.finish(game, rewards); }
  } pupil{*this};
  sparring.run<Game>(pupil, episodes, control);
}

}  // namespace arguarena
