#pragma once

#include <limits>

#include "core/semantics/grounded.hpp"
#include "core/support/registry.hpp"
#include "games/game.hpp"

namespace arguarena {

/// What the games on a framework share. Any argument can open, and a move of kind 0 or 1 puts its
/// argument forward.
class ArgumentGame : public Game {
 public:
  std::uint32_t subject_count() const final { return graph_.size(); }
  std::uint32_t opening_count() const final { return graph_.size(); }
  Move opening(std::uint32_t number) const final { return number; }
  Move opening_named(std::string_view subject) const final;

  double grounded_weight(Player player) override;
  void describe_features(Move move, std::vector<float>& features) override;
  MoveText describe(Move move) const override;

 protected:
  /// The framework's grounded labelling, with the order in which it accepts arguments.
  struct Grounding {
    static constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();

    Labelling labels;
    /// An argument that is in comes after some attacker of each of its attackers.
    std::vector<std::uint32_t> ranks;
  };

  explicit ArgumentGame(const Topic& topic) : Game(topic), graph_(topic.framework->graph()) {}

  const Graph& graph() const { return graph_; }
  Argument last_argument() const { return subject_of(history().back().move); }
  /// In quotes, for sentences.
  std::string called(Argument argument) const;
  /// The objection to an argument that the mover does not know, or that does not attack the target.
  std::optional<std::string> irrelevance(Argument argument, Argument target) const;
  /// The place in the history where the player last put the argument forward.
  std::size_t last_played(Player player, Argument argument) const;

  const Grounding& grounding();
  GroundedLabeller& labeller() { return labeller_; }

  /// Lists the attackers of the target that the mover knows and for which `allowed` holds.
  template <class Allowed>
  void list_attackers(Argument target, MoveList& moves, Allowed allowed, Move kind = 0) const {
    if (limited()) [[unlikely]] {
      moves.assign_if(graph_.attackers(target), kind, [&](const Argument& attacker) {
        return allowed(attacker) && knows(player(), attacker);
      });
    } else {
      moves.assign_if(graph_.attackers(target), kind, allowed);
    }
  }

 private:
  const Graph& graph_;
  std::shared_ptr<const Grounding> grounding_;
  GroundedLabeller labeller_;
  // Scratch memory of grounded_weight and describe_features.
  std::vector<std::uint32_t> played_by_;
  std::vector<Argument> played_;
  MoveList replies_;
};

}  // namespace arguarena
