#pragma once

#include "core/semantics/engine/bits.hpp"
#include "core/semantics/engine/goal.hpp"

namespace arguarena::engine {

/// Finds sets by backtracking over bit matrices. Every goal is a demand that some arguments be
/// reached: be a member, or be attacked by one. The search branches where the fewest candidates are
/// left to do so. It learns nothing, but takes a step in a small part of a SAT solver's time.
class BitSearch {
 public:
  /// Whether the matrices are small, or no larger than the attacks themselves.
  static bool suits(const Graph& graph);

  BitSearch(const Graph& graph, Semantics base);

  /// Holds for all later searches.
  void require(const Goal& goal);
  void start(const Goal& goal);
  /// Goes on for about the given work, which counts in nanoseconds of a typical processor.
  Progress resume(double work);
  Extension found() const;

  /// An estimate, from 0 to 1, of how much of the search tree is behind it.
  double share_done() const { return share_done_; }

 private:
  template <std::size_t fixed_width>
  friend class Descent;
  template <std::size_t fixed_width>
  friend class SearchState;

  /// The rows of bits in the state of one level.
  enum Row : std::size_t {
    /// Arguments that may still become members.
    candidates,
    members,
    /// Arguments that no member reaches yet.
    unreached,
    /// Arguments that must be reached.
    demanded,
    /// From here on, row k holds bit k of the number of candidates that reach each argument.
    counts
  };

  struct Level {
    /// Its share of the whole search.
    double share;
    /// How many rows of counts are in use.
    unsigned planes;
    /// The member that the next level tries.
    Argument tried;
    /// The candidates and the work when it first branched.
    unsigned first_candidates;
    std::uint64_t first_work;
  };

  void add_clauses(const Goal& goal);
  std::size_t level_size() const { return (counts + planes_) * width_; }

  const Graph& graph_;
  Semantics base_;
  /// Blocks in a row.
  std::size_t width_;
  unsigned planes_ = 0;
  /// A row for each argument: itself and its targets, and itself and its attackers.
  std::vector<Block> reaches_;
  std::vector<Block> reached_by_;
  /// The state before any goal.
  std::vector<Block> root_;
  Goal required_;
  /// A row for each list that must hold a member, the required ones first.
  std::vector<Block> clauses_;
  std::size_t required_clauses_ = 0;

  std::vector<Level> levels_;
  std::vector<Block> states_;
  /// Arguments that are no candidates any more, but still counted.
  std::vector<Block> leaving_;
  std::vector<Block> scratch_;
  Arguments listed_;
  Arguments chosen_;
  std::vector<std::uint64_t> ranked_;
  std::uint64_t work_ = 0;
  double share_done_ = 0;
  /// With more candidates than this, the rest of a branch is large enough to look ahead first.
  unsigned look_ahead_above_ = 0;
};

}  // namespace arguarena::engine
