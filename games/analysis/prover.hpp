#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "games/game.hpp"

namespace arguarena {

class ZoneSearch;

/// Finds who wins by force, in games without draws. It is a depth-first proof-number search (Nagai
/// 2002) over a graph of the positions met so far, which later questions go on using. Argumento on
/// a small framework goes to a ZoneSearch instead.
class Prover {
 public:
  explicit Prover(std::size_t megabytes = 256);
  Prover(Prover&& other) noexcept;
  ~Prover();

  /// The winner under perfect play, or nothing where the steps or the memory did not suffice.
  /// The game ends up as it was.
  std::optional<Player> winner(Game& game, std::size_t steps, const Control& control);

  /// All the steps taken so far.
  std::size_t steps_taken() const { return steps_; }

 private:
  using NodeIndex = std::uint32_t;
  static constexpr std::uint32_t infinite = 1U << 30;

  /// The effort that is left to prove that the mover wins, and that it loses.
  struct Effort {
    std::uint32_t win;
    std::uint32_t loss;

    bool settled() const { return win == 0 || loss == 0; }
    Effort flipped() const { return {loss, win}; }
  };

  struct Node {
    Effort effort;
    std::uint32_t first_edge;
    std::uint32_t edge_count;
  };

  struct Edge {
    Move move;
    /// `unvisited` until the move has been played.
    NodeIndex child : 31;
    bool passes_turn : 1;
  };

  /// A node that is being searched until its effort reaches the limit.
  struct Frame {
    NodeIndex node;
    Effort limit;
  };

  static constexpr NodeIndex mover_wins = 0;
  static constexpr NodeIndex mover_loses = 1;
  static constexpr NodeIndex unvisited = 2;

  ZoneSearch& zone_search_for(const Topic& topic);

  void clear();
  bool full() const;
  NodeIndex node_for(Game& game, const Control& control);
  void expand(NodeIndex node, Game& game, const Control& control);
  Effort effort_of(Edge edge) const;
  void step(Game& game, const Control& control);

  std::size_t most_bytes_;
  std::size_t steps_ = 0;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  boost::unordered_flat_map<std::uint64_t, NodeIndex> index_;
  std::vector<Frame> path_;
  MoveList moves_;
  /// By the fingerprint of their topic.
  boost::unordered_flat_map<std::uint64_t, std::unique_ptr<ZoneSearch>> zone_searches_;
};

}  // namespace arguarena
