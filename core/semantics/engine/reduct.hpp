#pragma once

#include "core/semantics/engine/question.hpp"
#include "core/semantics/grounded.hpp"

namespace arguarena::engine {

/// A complete extension that starts as the grounded one and grows. What it leaves undecided is a
/// framework of its own, the reduct, whose admissible sets are just the ways to grow it.
class Reduct {
 public:
  explicit Reduct(const Graph& graph) : graph_(&graph) { labels_.label(graph); }

  Label operator[](Argument argument) const { return labels_[argument]; }
  bool is_undecided(Argument argument) const { return labels_[argument] == Label::undecided; }
  Extension extension() const { return labelled(Label::in); }
  Extension undecided() const { return labelled(Label::undecided); }
  Arguments undecided_among(std::span<const Argument> arguments) const;

  /// Whether the wish is about an argument that is decided against it.
  bool denies(const Wish& wish) const {
    return wish.argument && (*this)[*wish.argument] == (wish.as_member ? Label::out : Label::in);
  }
  bool leaves_open(const Wish& wish) const { return wish.argument && is_undecided(*wish.argument); }

  /// Adds a set that is admissible in the reduct, and all that the result defends.
  void accept(std::span<const Argument> arguments) { labels_.extend(*graph_, arguments); }

  /// Whether an undecided argument is admissible on its own in the reduct.
  bool defends_itself(Argument argument) const;
  /// Accepts those of the arguments that defend themselves, until none is left. This settles most
  /// of a framework with many mutual attacks, without a search.
  void accept_self_defending(std::span<const Argument> arguments);

 private:
  Extension labelled(Label label) const;

  const Graph* graph_;
  GroundedLabeller labels_;
};

}  // namespace arguarena::engine
