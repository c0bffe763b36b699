#pragma once

#include "core/semantics/grounded.hpp"
#include "games/analysis/zone_table.hpp"
#include "games/game.hpp"

namespace arguarena {

/// Settles argumento on one small framework by depth-first search. Each result comes with the zone
/// that its proof relies on, and so also settles positions that differ only outside it, as in
/// partition search (Ginsberg 1996).
class ZoneSearch {
 public:
  static bool suits(const Game& game);

  ZoneSearch(const Graph& graph, std::size_t most_bytes);

  /// As Prover::winner. It adds its steps to `taken`.
  std::optional<Player> winner(const Game& game, std::size_t steps, std::size_t& taken,
                               const Control& control);
  std::size_t bytes() const { return table_.bytes(); }

 private:
  /// The unused arguments that are not out. Playing one that is out loses, so it counts as used.
  using Playable = SmallSet;

  /// A reply that nothing settles at a glance.
  struct Option {
    Argument reply;
    Playable left;
    float promise = 0;
  };

  /// The open arguments that a chain of replies can come to, the nearest first.
  struct Reach {
    SmallSet set;
    std::array<Argument, SmallSet::capacity> members;
    std::size_t size = 0;

    std::span<const Argument> list() const { return {members.data(), size}; }
  };

  Reach reach_from(Argument last, SmallSet open) const;
  /// Whether the argument just played wins, or nothing once the steps have run out.
  std::optional<Proof> search(Argument last, Playable playable);
  std::optional<Proof> glance(Argument last, Playable playable) const;
  float promise_of(Argument last, const Option& option) const;

  Playable play(Argument reply, Playable playable);
  /// Takes the last move back, and turns a proof for after it into a zone for before it.
  Zone take_back(const Proof& proof);

  /// Without self-attacks, for no argument can answer itself.
  Graph graph_;
  std::vector<SmallSet> replies_;
  ZoneTable table_;
  /// For each two arguments, how often the second has lately won as a reply to the first.
  std::vector<float> record_;

  // Of the present question.
  /// The unused arguments within reach at its start.
  SmallSet unused_;
  GroundedLabeller labels_;
  std::vector<Attack> trail_;
  std::vector<Option> options_;
  std::size_t positions_ = 0;
  std::size_t most_positions_ = 0;
  const Control* control_ = nullptr;
};

}  // namespace arguarena
