#include "core/semantics/engine/ranges.hpp"

#include "core/semantics/engine/exchange.hpp"
#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/preferred.hpp"
#include "core/semantics/engine/stable.hpp"

namespace arguarena::engine {
namespace {

/// A range at least as large as the set's, and with one more argument.
Goal wider_than(const Graph& graph, const Extension& set) {
  const Labelling labels = labelling_of(graph, set);
  Goal goal;
  Arguments missing;
  for (const Argument argument : graph.arguments()) {
    (labels[argument] == Label::undecided ? missing : goal.in_range).push_back(argument);
  }
  Arguments reaching;
  std::ranges::set_union(missing, attackers_of(graph, missing), std::back_inserter(reaching));
  goal.one_of = {std::move(reaching)};
  return goal;
}

class RangeSearch {
 public:
  RangeSearch(const Graph& graph, Semantics semantics, const Context& context)
      : graph_(graph),
        semantics_(semantics),
        oracle_(graph,
                semantics == Semantics::stage ? Semantics::conflict_free : Semantics::complete,
                context) {}

  Oracle& oracle() { return oracle_; }

  /// Widens the range as far as the wish allows.
  Extension climb(Extension set, const Wish& wish = {}) {
    while (true) {
      if (Extension filled = fill(set, wish); wish.is_met_by(filled)) set = std::move(filled);
      auto wider = step(set, wish);
      if (!wider) return set;
      set = std::move(*wider);
    }
  }

  /// Climbs under the wish, from the candidate if there is one. Where a set against the wish is
  /// wider still, it learns why the candidate failed, and tries another.
  std::optional<Extension> find(const Wish& wish, std::optional<Extension> candidate) {
    if (!candidate) candidate = oracle_.find(Goal::of(wish));
    for (; candidate; candidate = oracle_.find(Goal::of(wish))) {
      Extension set = climb(*candidate, wish);
      if (!wish.argument) return set;
      const auto wider = step(set, {wish.argument, !wish.as_member});
      if (!wider) return set;
      const Extension wide = fill(*wider, {});
      oracle_.require({.one_of = exchange_clauses(graph_, semantics_, set, wide)});
      // Climbing can drop members, so the candidate may satisfy those clauses.
      if (!std::ranges::includes(set, *candidate)) {
        oracle_.require({.one_of = exchange_clauses(graph_, semantics_, *candidate, wide)});
      }
    }
    return std::nullopt;
  }

  /// Adds what can be added without a search.
  Extension fill(const Extension& set, const Wish& wish) const {
    if (semantics_ == Semantics::stage) return improve_locally(graph_, set, wish);
    Reduct reduct(graph_);
    reduct.accept(set);
    reduct.accept_self_defending(reduct.undecided());
    return reduct.extension();
  }

  std::optional<Extension> step(const Extension& set, const Wish& wish) {
    Goal goal = wider_than(graph_, set);
    if (goal.in_range.size() + least_missing_ >= graph_.size()) return std::nullopt;
    goal.add(Goal::of(wish));
    return oracle_.find(goal);
  }

  void note_no_stable_extension() { least_missing_ = 1; }

 private:
  const Graph& graph_;
  Semantics semantics_;
  Oracle oracle_;
  /// Every range lacks at least this many arguments.
  std::size_t least_missing_ = 0;
};

/// For a graph that does not fall into independent parts.
std::optional<Extension> find_connected(const Graph& graph, Semantics semantics, const Wish& wish,
                                        const Context& context) {
  std::optional<Extension> candidate;
  if (wish.wants_member()) {
    if (graph.attacks(*wish.argument, *wish.argument)) return std::nullopt;
    if (semantics == Semantics::semi_stable) {
      candidate = find_complete(graph, wish, context);
      if (!candidate) return std::nullopt;
    }
  }
  // Where stable extensions exist, they are the only ones, and far easier to find.
  if (auto stable = find_stable(graph, wish, context)) return stable;
  if (wish.argument && find_stable(graph, {wish.argument, !wish.as_member}, context)) {
    return std::nullopt;
  }
  RangeSearch search(graph, semantics, context);
  search.note_no_stable_extension();
  if (semantics == Semantics::semi_stable) {
    candidate = preferred_above(graph, candidate.value_or(Extension()), context);
    if (candidate->empty()) return candidate;
  } else {
    candidate = search.fill(Reduct(graph).extension(), wish);
  }
  if (!wish.is_met_by(*candidate)) candidate.reset();
  return search.find(wish, std::move(candidate));
}

/// Joins an extension of each independent group.
std::optional<Extension> find_in_groups(const Graph& graph, Semantics semantics,
                                        const Extension& open, Arguments found, const Wish& wish,
                                        const Context& context) {
  Splitter splitter(graph);
  const Groups groups = splitter.independent(open);
  for (const std::size_t index : groups.starting_with(wish.argument)) {
    const Part part = splitter.cut(groups[index]);
    const Wish inner = part.inner(wish);
    if (!inner.argument && !wish.whole) break;
    context.control.check();
    auto set = find_connected(part.graph(), semantics, inner, context);
    if (!set) return std::nullopt;
    std::ranges::copy(part.outer(std::move(*set)), std::back_inserter(found));
  }
  return as_set(std::move(found));
}

}  // namespace

std::optional<Extension> find_semi_stable(const Graph& graph, const Wish& wish,
                                          const Context& context) {
  const Reduct reduct(graph);
  if (reduct.denies(wish)) return std::nullopt;
  const Extension open = reduct.undecided();
  if (open.empty()) return reduct.extension();
  return find_in_groups(graph, Semantics::semi_stable, open, reduct.extension(), wish, context);
}

std::optional<Extension> find_stage(const Graph& graph, const Wish& wish, const Context& context) {
  // A stage extension need not contain the grounded one, unless a stable extension exists. So only
  // groups that the grounded labelling decides in full are spared the search.
  const Reduct reduct(graph);
  const Extension undecided = reduct.undecided();
  Extension open;
  if (!undecided.empty()) open = Splitter(graph).relatives(all_arguments(graph), undecided);
  if (reduct.denies(wish) && !contains(open, *wish.argument)) return std::nullopt;
  if (open.empty()) return reduct.extension();
  Arguments settled;
  std::ranges::set_difference(reduct.extension(), open, std::back_inserter(settled));
  return find_in_groups(graph, Semantics::stage, open, std::move(settled), wish, context);
}

std::optional<Extension> widen(const Graph& graph, Semantics semantics, const Extension& set,
                               const Context& context) {
  RangeSearch search(graph, semantics, context);
  const auto undecided = [&](const Extension& each) {
    return std::ranges::count(labelling_of(graph, each), Label::undecided);
  };
  if (Extension filled = search.fill(set, {}); undecided(filled) < undecided(set)) return filled;
  return search.step(set, {});
}

bool for_each_range(const Graph& graph, Semantics semantics, const Context& context,
                    const std::function<bool(const Part&)>& visit) {
  Splitter splitter(graph);
  if (find_stable(graph, {}, context)) return visit(splitter.cut(all_arguments(graph)));
  RangeSearch search(graph, semantics, context);
  search.note_no_stable_extension();
  while (const auto seed = search.oracle().find()) {
    const Extension set = search.climb(*seed);
    const Goal wider = wider_than(graph, set);
    // A member attacks nothing outside the range. If admissible, nothing there attacks it either.
    const auto outside = [&](Argument argument) { return !contains(wider.in_range, argument); };
    Arguments barred;
    for (const Argument argument : wider.in_range) {
      if (std::ranges::any_of(graph.targets(argument), outside) ||
          (semantics != Semantics::stage &&
           std::ranges::any_of(graph.attackers(argument), outside))) {
        barred.push_back(argument);
      }
    }
    if (!visit(splitter.cut(wider.in_range, barred))) return false;
    search.oracle().require({.one_of = wider.one_of});
  }
  return true;
}

}  // namespace arguarena::engine
