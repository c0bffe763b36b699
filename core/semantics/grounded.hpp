#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/framework/graph.hpp"
#include "core/semantics/labelling.hpp"

namespace arguarena {

/// Computes grounded labellings in linear time. It keeps its memory, so later calls allocate
/// nothing.
class GroundedLabeller {
 public:
  void label(const Graph& graph);

  /// Labels a masked view: the members, and the attacks for which keeps(from, to) holds. It is
  /// asked only about attacks from members, and must be false where `to` is no member. The time is
  /// linear in the members and their attacks, however large the graph. Other labels are stale.
  template <class Members, class Keeps>
  void label(const Graph& graph, const Members& members, Keeps keeps) {
    make_room(graph.size());
    for (const Argument member : members) {
      labels_[member] = Label::undecided;
      standing_attackers_[member] = 0;
    }
    for (const Argument member : members) {
      for (const Argument target : graph.targets(member)) {
        standing_attackers_[target] += keeps(member, target) ? 1 : 0;
      }
    }
    propagate(graph, members, keeps);
  }

  /// After label(graph): adds arguments that are admissible together with the extension, then all
  /// that the result defends. The labelling stays complete, and all calls together take linear
  /// time.
  void extend(const Graph& graph, std::span<const Argument> arguments);

  /// Takes an undecided argument out of the view that was labelled, and labels what follows, in
  /// time linear in the change. The trail gets the attack that makes each argument out, and first
  /// of all one from this argument to itself.
  template <class Keeps>
  void dismiss(const Graph& graph, Argument argument, Keeps keeps, std::vector<Attack>& trail) {
    const std::size_t known = accepted_.size();
    ++standing_attackers_[argument];  // So that losing its attackers does not accept it.
    trail.push_back({argument, argument});
    defeat(graph, argument, keeps);
    spread(graph, known, keeps, [&](Attack attack) { trail.push_back(attack); });
  }

  /// Takes back the last dismissal on the trail.
  template <class Keeps>
  void recall(const Graph& graph, Keeps keeps, std::vector<Attack>& trail) {
    Attack attack{};
    do {
      attack = trail.back();
      trail.pop_back();
      labels_[attack.to] = Label::undecided;
      for (const Argument target : graph.targets(attack.to)) {
        if (!keeps(attack.to, target) || standing_attackers_[target]++ != 0) continue;
        labels_[target] = Label::undecided;
        accepted_.pop_back();
      }
    } while (attack.from != attack.to);
    --standing_attackers_[attack.to];
  }

  Label operator[](Argument argument) const { return labels_[argument]; }
  /// The grounded extension. Each member comes after those that defend it.
  std::span<const Argument> extension() const { return accepted_; }

 private:
  void make_room(std::size_t size) {
    if (labels_.size() >= size) return;
    labels_.resize(size);
    standing_attackers_.resize(size);
  }

  void accept(Argument argument) {
    labels_[argument] = Label::in;
    accepted_.push_back(argument);
  }

  template <class Members, class Keeps>
  void propagate(const Graph& graph, const Members& members, Keeps keeps) {
    accepted_.clear();
    for (const Argument member : members) {
      if (standing_attackers_[member] == 0) accept(member);
    }
    spread(graph, 0, keeps, [](Attack) {});
  }

  template <class Keeps>
  void defeat(const Graph& graph, Argument loser, Keeps keeps) {
    labels_[loser] = Label::out;
    for (const Argument relieved : graph.targets(loser)) {
      if (keeps(loser, relieved) && --standing_attackers_[relieved] == 0) accept(relieved);
    }
  }

  template <class Keeps, class Notes>
  void spread(const Graph& graph, std::size_t next, Keeps keeps, Notes notes) {
    while (next != accepted_.size()) {
      const Argument winner = accepted_[next++];
      for (const Argument loser : graph.targets(winner)) {
        if (labels_[loser] == Label::out || !keeps(winner, loser)) continue;
        notes(Attack{winner, loser});
        defeat(graph, loser, keeps);
      }
    }
  }

  Labelling labels_;
  std::vector<std::uint32_t> standing_attackers_;
  std::vector<Argument> accepted_;
};

Labelling grounded_labelling(const Graph& graph);

}  // namespace arguarena
