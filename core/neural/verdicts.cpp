#include "core/neural/verdicts.hpp"

#include <algorithm>
#include <stdexcept>

namespace arguarena::neural {
namespace {

using Kind = Flaw::Kind;
using Reason = std::optional<Flaw>;

bool is_undecided(const Column& column) {
  return !column.is_proponents() && !column.is_opponents();
}

/// Each reason takes it that the more basic ones do not apply.
class Reader {
 public:
  Reader(const Graph& graph, const Run& run, const Control& control)
      : graph_(graph), run_(run), control_(control), first_(run.columns_after(1)) {}

  Reason conflict() const {
    const auto member = std::ranges::find_if(
        run_.set, [&](Argument argument) { return first_[argument].is_attacked(); });
    return member == run_.set.end() ? Reason() : why_lost(graph_, first_, *member);
  }

  Reason loss() const {
    const Extension& lost = run_.rounds.front().lost;
    return lost.empty() ? Reason() : why_lost(graph_, first_, lost.front());
  }

  Reason gain() const {
    const Extension& gained = run_.rounds.front().gained;
    return gained.empty() ? Reason() : Flaw{Kind::omits_defended, gained.front()};
  }

  Reason gap() const {
    const auto column = std::ranges::find_if(first_, is_undecided);
    if (column == first_.end()) return std::nullopt;
    return Flaw{Kind::leaves_undecided, static_cast<Argument>(column - first_.begin())};
  }

  Reason excess() const {
    const Run from_nothing(graph_, {}, control_);
    for (const Argument member : run_.set) {
      if (from_nothing.last[member].is_proponents()) continue;
      return Flaw{Kind::not_least, member, 0, proponent_in(from_nothing.last)};
    }
    return std::nullopt;
  }

  Reason larger_set() const {
    return confirmed(larger_admissible(graph_, run_.set, control_), Kind::not_largest,
                     [](const Column& column) { return column.is_proponents(); });
  }

  Reason wider_range() const {
    return confirmed(larger_range(graph_, Semantics::semi_stable, run_.set, control_),
                     Kind::smaller_range,
                     [](const Column& column) { return !is_undecided(column); });
  }

 private:
  /// The network must keep the rival whole, and end with all that it counted before, and more.
  Reason confirmed(const std::optional<Extension>& rival, Kind kind,
                   bool (*counts)(const Column&)) const {
    if (!rival) return std::nullopt;
    const Run check(graph_, *rival, control_);
    bool holds = check.rounds.front().lost.empty();
    std::optional<Argument> more;
    for (const Argument argument : graph_.arguments()) {
      const bool before = counts(first_[argument]);
      const bool after = counts(check.last[argument]);
      holds = holds && (after || !before);
      if (!more && after && !before) more = argument;
    }
    if (!holds || !more) throw std::logic_error("the network rejects the solver's better set");
    return Flaw{kind, *more, 0, proponent_in(check.last)};
  }

  const Graph& graph_;
  const Run& run_;
  const Control& control_;
  std::vector<Column> first_;
};

}  // namespace

Flaw why_lost(const Graph& graph, const std::vector<Column>& columns, Argument member) {
  const bool conflict = columns[member].is_attacked();
  const Argument attacker = *std::ranges::find_if(graph.attackers(member), [&](Argument other) {
    return conflict ? columns[other].is_fed() : !columns[other].is_attacked();
  });
  return {conflict ? Kind::conflict : Kind::undefended, member, attacker};
}

std::vector<Finding> verdicts_of(const Graph& graph, const Run& run, const Control& control) {
  const Reader read(graph, run, control);
  const Reason conflict_free = read.conflict();
  const Reason admissible = conflict_free ? conflict_free : read.loss();
  const Reason complete = admissible ? admissible : read.gain();
  const Reason stable = complete ? complete : read.gap();
  const Reason grounded = complete ? complete : read.excess();
  // Nothing is better than a stable set, so that needs no search.
  const Reason preferred = complete || !stable ? complete : read.larger_set();
  const Reason semi_stable = preferred || !stable ? preferred : read.wider_range();
  return {{Semantics::conflict_free, conflict_free}, {Semantics::admissible, admissible},
          {Semantics::complete, complete},           {Semantics::stable, stable},
          {Semantics::grounded, grounded},           {Semantics::preferred, preferred},
          {Semantics::semi_stable, semi_stable}};
}

}  // namespace arguarena::neural
