#pragma once

#include <vector>

#include "core/probabilistic/engine/constellation.hpp"

namespace arguarena::probabilistic {

// The rules of labelling, for many worlds at once. A Truth is the set of worlds in which something
// holds: a machine word with a bit for each, or a decision diagram. It has &, |, ~ and ==, and
// starts as the empty set.

/// Which elements the worlds have.
template <class Truth>
struct Worlds {
  explicit Worlds(const Constellation& constellation)
      : model(constellation), has(constellation.element_count()) {}

  const Truth& has_link(const Link& link) const { return has[model.element_of(link)]; }

  /// Where the argument is present, and all its attackers are out.
  Truth defended(Argument argument, const std::vector<Truth>& out) const {
    Truth result = has[argument];
    for (const Link& link : model.attacks_on(argument)) {
      result = result & (~has_link(link) | out[link.from]);
    }
    return result;
  }

  /// Where the argument is absent, or one of its attackers is in. To count absent arguments as out
  /// spares every other rule a case for them.
  Truth defeated(Argument argument, const std::vector<Truth>& in) const {
    Truth result = ~has[argument];
    for (const Link& link : model.attacks_on(argument)) {
      result = result | (has_link(link) & in[link.from]);
    }
    return result;
  }

  const Constellation& model;
  std::vector<Truth> has;
};

template <class Truth>
struct Labels {
  explicit Labels(Argument size) : in(size), out(size) {}

  /// The members in, and out what they defeat.
  Labels(const Worlds<Truth>& worlds, const Extension& members) : Labels(worlds.model.size()) {
    for (const Argument member : members) in[member] = ~Truth();
    for (const Argument argument : worlds.model.graph().arguments()) {
      out[argument] = worlds.defeated(argument, in);
    }
  }

  /// Where the argument's labels suit the semantics, given that it is out just where it is
  /// defeated. Stage counts as conflict-free, and what builds on complete as complete.
  Truth suits(const Worlds<Truth>& worlds, Semantics semantics, Argument argument) const {
    const Truth& is_in = in[argument];
    Truth one_label = ~(is_in & out[argument]);
    if (semantics == Semantics::conflict_free || semantics == Semantics::stage) return one_label;
    if (semantics == Semantics::stable) return one_label & (is_in | out[argument]);
    const Truth defended = worlds.defended(argument, out);
    if (semantics == Semantics::admissible) return one_label & (~is_in | defended);
    return one_label & ((is_in & defended) | ~(is_in | defended));
  }

  std::vector<Truth> in;
  std::vector<Truth> out;
};

}  // namespace arguarena::probabilistic
