#include "games/analysis/prover.hpp"

#include <algorithm>
#include <cmath>

#include "games/analysis/zone_search.hpp"

namespace arguarena {

Prover::Prover(std::size_t megabytes) : most_bytes_(megabytes << 20) {}
Prover::Prover(Prover&& other) noexcept = default;
Prover::~Prover() = default;

ZoneSearch& Prover::zone_search_for(const Topic& topic) {
  if (!zone_searches_.contains(topic.fingerprint)) {
    std::size_t bytes = 0;
    for (const auto& entry : zone_searches_) bytes += entry.second->bytes();
    if (2 * bytes > most_bytes_) zone_searches_.clear();
    zone_searches_[topic.fingerprint] =
        std::make_unique<ZoneSearch>(topic.framework->graph(), most_bytes_ / 2);
  }
  return *zone_searches_[topic.fingerprint];
}

void Prover::clear() {
  nodes_.assign({{{0, infinite}}, {{infinite, 0}}, {{1, 1}}});
  edges_.clear();
  index_.clear();
}

bool Prover::full() const {
  // The containers double as they grow, and hold their old and new memory for a moment.
  constexpr std::size_t bytes_per_node = 2 * sizeof(Node) + 48;
  return nodes_.size() * bytes_per_node + 2 * edges_.size() * sizeof(Edge) > most_bytes_;
}

Prover::NodeIndex Prover::node_for(Game& game, const Control& control) {
  game.list_moves(moves_);
  steps_ += 8;
  if (moves_.empty()) return game.winner() == game.player() ? mover_wins : mover_loses;
  const Assessment assessment = game.assess(moves_, control);
  steps_ += assessment.work;
  if (assessment.mover_wins) return *assessment.mover_wins ? mover_wins : mover_loses;
  const auto [known, added] =
      index_.try_emplace(assessment.key ^ game.context(), static_cast<NodeIndex>(nodes_.size()));
  if (added) {
    const auto count = static_cast<std::uint32_t>(moves_.size());
    const float odds = std::sqrt((assessment.chance + 0.02F) / (1.02F - assessment.chance));
    const auto whole = [](float effort) {
      return 1 + static_cast<std::uint32_t>(std::min(effort, 1e6F));
    };
    const Effort effort{whole(assessment.difficulty / odds),
                        whole(assessment.difficulty * odds * static_cast<float>(count))};
    nodes_.push_back({effort, static_cast<std::uint32_t>(edges_.size()), count});
    for (const Move move : moves_) edges_.push_back({move, unvisited, false});
  }
  return known->second;
}

/// Looks at each move once, until one wins.
void Prover::expand(NodeIndex node, Game& game, const Control& control) {
  const Player mover = game.player();
  const std::uint32_t first = nodes_[node].first_edge;
  for (std::uint32_t edge = first; edge < first + nodes_[node].edge_count; ++edge) {
    if (edges_[edge].child == unvisited) {
      game.play(edges_[edge].move);
      const NodeIndex child = node_for(game, control);
      edges_[edge].child = child;
      edges_[edge].passes_turn = game.player() != mover;
      game.undo();
    }
    if (effort_of(edges_[edge]).win == 0) return;
  }
}

Prover::Effort Prover::effort_of(Edge edge) const {
  const Effort effort = nodes_[edge.child].effort;
  return edge.passes_turn ? effort.flipped() : effort;
}

/// Revises the last node of the path, then goes down its most promising move or back up.
void Prover::step(Game& game, const Control& control) {
  const Frame frame = path_.back();
  expand(frame.node, game, control);
  Node& node = nodes_[frame.node];
  Edge best{};
  std::uint32_t runner_up = infinite;
  Effort effort{infinite, 0};
  for (const Edge edge : std::span(edges_).subspan(node.first_edge, node.edge_count)) {
    const Effort option = effort_of(edge);
    runner_up = std::min(runner_up, std::max(option.win, effort.win));
    if (option.win < effort.win) best = edge;
    effort = {std::min(effort.win, option.win), std::min(effort.loss + option.loss, infinite - 1)};
  }
  if (effort.win == 0) effort.loss = infinite;
  node.effort = effort;
  steps_ += node.edge_count;
  if (effort.win >= frame.limit.win || effort.loss >= frame.limit.loss) {
    path_.pop_back();
    if (!path_.empty()) game.undo();
    return;
  }
  // Staying a little past the runner-up saves much switching (Pawlewicz and Lew 2007).
  const Effort limit{std::min(frame.limit.win, runner_up + runner_up / 2 + 1),
                     std::min(infinite, frame.limit.loss - effort.loss + effort_of(best).loss)};
  path_.push_back({best.child, best.passes_turn ? limit.flipped() : limit});
  game.play(best.move);
}

std::optional<Player> Prover::winner(Game& game, std::size_t steps, const Control& control) {
  if (ZoneSearch::suits(game)) {
    return zone_search_for(game.topic()).winner(game, steps, steps_, control);
  }
  if (nodes_.empty() || full()) clear();
  const Player mover = game.player();
  const Rewind rewind(game);
  const std::size_t started = steps_;
  const NodeIndex root = node_for(game, control);
  path_.assign(1, {root, {infinite, infinite}});
  constexpr std::size_t steps_between_checks = 1 << 18;
  while (!nodes_[root].effort.settled()) {
    if (steps_ - started > steps || full()) return std::nullopt;
    const std::size_t before = steps_;
    step(game, control);
    if (before / steps_between_checks != steps_ / steps_between_checks) control.check();
  }
  return nodes_[root].effort.win == 0 ? mover : other(mover);
}

}  // namespace arguarena
