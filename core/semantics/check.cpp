#include "core/semantics/check.hpp"

#include <algorithm>

#include "core/semantics/engine/preferred.hpp"
#include "core/semantics/engine/ranges.hpp"
#include "core/semantics/solver.hpp"

namespace arguarena {
namespace {

using Kind = Flaw::Kind;

/// An attack on a member by an argument with the given label.
std::optional<Flaw> attack_from(Label label, Kind kind, const Graph& graph, const Extension& set,
                                const Labelling& labels) {
  for (const Argument member : set) {
    for (const Argument attacker : graph.attackers(member)) {
      if (labels[attacker] == label) return Flaw{kind, member, attacker};
    }
  }
  return std::nullopt;
}

template <class Predicate>
std::optional<Flaw> undecided_argument(Kind kind, const Labelling& labels, Predicate wanted) {
  for (Argument argument = 0; argument < labels.size(); ++argument) {
    if (labels[argument] == Label::undecided && wanted(argument)) return Flaw{kind, argument};
  }
  return std::nullopt;
}

/// Names a member of `more` that `fewer` lacks.
std::optional<Flaw> surplus(Kind kind, const Extension& more, const Extension& fewer,
                            const Extension& better) {
  for (const Argument member : more) {
    if (!engine::contains(fewer, member)) return Flaw{kind, member, 0, better};
  }
  return std::nullopt;
}

/// The conditions that compare the set with others.
std::optional<Flaw> compare(const Graph& graph, Semantics semantics, const Extension& set,
                            const Labelling& labels, const Control& control) {
  if (semantics == Semantics::grounded || semantics == Semantics::ideal) {
    const Extension only = *Solver(graph, semantics, control).some_extension();
    const Kind kind = semantics == Semantics::ideal ? Kind::not_ideal : Kind::not_least;
    auto flaw = surplus(kind, set, only, only);
    return flaw ? flaw : surplus(Kind::not_largest, only, set, only);
  }
  if (semantics == Semantics::preferred) {
    const auto larger = larger_admissible(graph, set, control);
    return larger ? surplus(Kind::not_largest, *larger, set, *larger) : std::nullopt;
  }
  const auto wider = larger_range(graph, semantics, set, control);
  if (!wider) return std::nullopt;
  const Labelling other = labelling_of(graph, *wider);
  auto flaw = undecided_argument(Kind::smaller_range, labels, [&](Argument argument) {
    return other[argument] != Label::undecided;
  });
  flaw->better = *wider;
  return flaw;
}

}  // namespace

std::optional<Flaw> find_flaw(const Graph& graph, Semantics semantics, const Extension& set,
                              const Control& control) {
  const Labelling labels = labelling_of(graph, set);
  auto flaw = attack_from(Label::in, Kind::conflict, graph, set, labels);
  if (flaw || semantics == Semantics::conflict_free) return flaw;
  if (semantics == Semantics::stable) {
    return undecided_argument(Kind::leaves_undecided, labels, [](Argument) { return true; });
  }
  if (semantics != Semantics::stage) {
    flaw = attack_from(Label::undecided, Kind::undefended, graph, set, labels);
    if (flaw || semantics == Semantics::admissible) return flaw;
    flaw = undecided_argument(Kind::omits_defended, labels, [&](Argument argument) {
      return std::ranges::all_of(graph.attackers(argument),
                                 [&](Argument attacker) { return labels[attacker] == Label::out; });
    });
    if (flaw || semantics == Semantics::complete) return flaw;
  }
  return compare(graph, semantics, set, labels, control);
}

std::optional<Extension> larger_admissible(const Graph& graph, const Extension& set,
                                           const Control& control) {
  Extension preferred = engine::preferred_above(graph, set, {control});
  if (preferred.size() == set.size()) return std::nullopt;
  return preferred;
}

std::optional<Extension> larger_range(const Graph& graph, Semantics semantics, const Extension& set,
                                      const Control& control) {
  return engine::widen(graph, semantics, set, {control});
}

}  // namespace arguarena
