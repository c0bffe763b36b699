#include "agents/players/mcts.hpp"

#include <algorithm>
#include <cmath>

#include "games/analysis/utility.hpp"

namespace arguarena {
namespace {

class MctsAgent final : public Agent {
 public:
  explicit MctsAgent(const Spec& spec)
      : simulations_(spec.whole("simulations")), exploration_(spec.number("exploration")) {}

  Ratings rate(const Turn& turn) override {
    nodes_.assign(1, {no_move, other(turn.game.player())});
    add_children(0, turn.moves, turn);
    // On large frameworks a simulation is dear, and there are fewer.
    constexpr std::size_t steps_per_simulation = 2000;
    steps_ = simulations_ * steps_per_simulation;
    for (std::size_t done = 0; done < simulations_ && steps_ > 0 && !nodes_[0].proven; ++done) {
      turn.control.check();
      simulate(turn);
    }
    Ratings ratings{std::vector<double>(turn.moves.size()), "estimated chance of winning", true};
    for (const Node& child : children(nodes_[0])) {
      // The prior keeps a guess away from both proven ends, and favours the well tried.
      const double guess = (child.points + 0.2) / (child.visits + 1);
      ratings.values[child.place] = child.proven.value_or(guess);
    }
    return ratings;
  }

 private:
  /// A position, seen by the player who moved into it.
  struct Node {
    Move move;
    Player player;
    /// Of the move, among those that were legal.
    std::uint32_t place = 0;
    /// That player's points under perfect play, once known.
    std::optional<float> proven;
    double points = 0;
    std::uint32_t visits = 0;
    std::uint32_t first_child = 0;
    std::uint32_t child_count = 0;
  };

  std::span<Node> children(const Node& node) {
    return std::span(nodes_).subspan(node.first_child, node.child_count);
  }

  void add_children(std::size_t parent, const MoveList& moves, const Turn& turn) {
    nodes_[parent].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[parent].child_count = static_cast<std::uint32_t>(moves.size());
    for (std::uint32_t place = 0; place < moves.size(); ++place) {
      nodes_.push_back({moves[place], turn.game.player(), place});
    }
    auto added = children(nodes_[parent]);
    turn.random.shuffle(added);
  }

  /// UCB1 among the unproven children, of which an unproven node has at least one.
  std::size_t select(const Node& node) {
    const double curiosity = exploration_ * std::sqrt(std::log(node.visits + 1.0));
    const Node* best = nullptr;
    double best_bound = -1;
    for (const Node& child : children(node)) {
      if (child.proven) continue;
      if (child.visits == 0) return &child - nodes_.data();
      const double bound = child.points / child.visits + curiosity / std::sqrt(child.visits);
      if (bound > best_bound) {
        best = &child;
        best_bound = bound;
      }
    }
    return best - nodes_.data();
  }

  /// Gives the points of the player who moved into the leaf.
  double expand(std::size_t leaf, const Turn& turn) {
    Game& game = turn.game;
    const Player player = nodes_[leaf].player;
    game.list_moves(scratch_);
    if (scratch_.empty()) return *(nodes_[leaf].proven = points_for(player, game.winner()));
    const Assessment assessment = game.assess(scratch_, turn.control);
    steps_ -= std::min(steps_, assessment.work);
    if (assessment.mover_wins) {
      return *(nodes_[leaf].proven = *assessment.mover_wins == (game.player() == player) ? 1 : 0);
    }
    add_children(leaf, scratch_, turn);
    return random_playout(player, game, scratch_, turn.random, steps_).value_or(0.5);
  }

  /// A node is proven by one winning child, or by all of them.
  void prove_from_children(Node& node) {
    float best = 0;
    bool all = true;
    for (const Node& child : children(node)) {
      all &= child.proven.has_value();
      best = std::max(best, child.proven.value_or(0));
    }
    if (all || best == 1)
      node.proven = children(node).front().player == node.player ? best : 1 - best;
  }

  void simulate(const Turn& turn) {
    const Rewind rewind(turn.game);
    path_.assign(1, 0);
    while (nodes_[path_.back()].child_count > 0) {
      path_.push_back(select(nodes_[path_.back()]));
      turn.game.play(nodes_[path_.back()].move);
    }
    const double points = expand(path_.back(), turn);
    const Player scorer = nodes_[path_.back()].player;
    bool proving = false;
    for (const std::size_t index : path_ | std::views::reverse) {
      Node& node = nodes_[index];
      ++node.visits;
      node.points += node.player == scorer ? points : 1 - points;
      if (proving) prove_from_children(node);
      proving = node.proven.has_value();
    }
  }

  std::size_t simulations_;
  double exploration_;
  std::size_t steps_ = 0;
  std::vector<Node> nodes_;
  std::vector<std::size_t> path_;
  MoveList scratch_;
};

}  // namespace

AgentEntry mcts_entry() {
  return {{"mcts",
           "Tree search with random playouts, which proves wins and losses where it can",
           {Parameter::whole("simulations", 1000, 1, 1e7, "Most simulations for a move"),
            Parameter::number("exploration", 1, 0, 100, "The constant of UCB1")}},
          {make_from_spec<MctsAgent>}};
}

}  // namespace arguarena
