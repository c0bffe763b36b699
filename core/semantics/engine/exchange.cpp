#include "core/semantics/engine/exchange.hpp"

#include "core/semantics/engine/parts.hpp"

namespace arguarena::engine {
namespace {

template <class Visit>
void for_each_neighbour(const Graph& graph, Argument argument, Visit visit) {
  std::ranges::for_each(graph.attackers(argument), visit);
  std::ranges::for_each(graph.targets(argument), visit);
}

/// The members of the wide set that the narrow one needs to gain an argument and lose none.
class Patch {
 public:
  Patch(const Graph& graph, bool admissible, const Labelling& narrow, const Labelling& wide)
      : graph_(graph),
        admissible_(admissible),
        narrow_(narrow),
        wide_(wide),
        in_range_(graph.size()),
        conflicts_(graph.size()) {}

  Arguments clause_for(Argument gained) {
    in_range_.assign(graph_.size(), false);
    conflicts_.assign(graph_.size(), false);
    members_.clear();
    reach(gained);
    Arguments rivals;
    for (std::size_t next = 0; next != members_.size();) {
      const Argument member = members_[next++];
      for_each_neighbour(graph_, member, [&](Argument rival) {
        if (admissible_) reach(rival);
        if (conflicts_[rival]) return;
        conflicts_[rival] = true;
        rivals.push_back(rival);
        if (narrow_[rival] != Label::in) return;
        reach(rival);
        for (const Argument target : graph_.targets(rival)) reach(target);
      });
    }
    std::erase_if(rivals, [&](Argument rival) {
      return in_range_[rival] && std::ranges::all_of(graph_.targets(rival), [&](Argument target) {
               return in_range_[target];
             });
    });
    rivals.push_back(gained);
    std::ranges::copy(graph_.attackers(gained), std::back_inserter(rivals));
    return as_set(std::move(rivals));
  }

  /// Whether the last patch has the argument in its range.
  bool reaches(Argument argument) const { return in_range_[argument]; }

 private:
  void reach(Argument argument) {
    if (in_range_[argument]) return;
    // A member of both sets drops nothing, so it keeps the patch small.
    Argument chosen = argument;
    for (const Argument attacker : graph_.attackers(argument)) {
      if (wide_[attacker] != Label::in) continue;
      chosen = attacker;
      if (narrow_[attacker] == Label::in) break;
    }
    members_.push_back(chosen);
    in_range_[chosen] = true;
    for (const Argument target : graph_.targets(chosen)) in_range_[target] = true;
  }

  const Graph& graph_;
  bool admissible_;
  const Labelling& narrow_;
  const Labelling& wide_;
  Arguments members_;
  std::vector<bool> in_range_;
  std::vector<bool> conflicts_;
};

/// A conflict-free set that knows how many members reach each argument.
class Cover {
 public:
  explicit Cover(const Graph& graph) : graph_(graph), in_(graph.size()), reached_(graph.size()) {}

  bool holds(Argument argument) const { return in_[argument]; }
  bool misses(Argument argument) const { return reached_[argument] == 0; }

  void set(Argument argument, bool in) {
    in_[argument] = in;
    reached_[argument] += in ? 1 : -1;
    for (const Argument target : graph_.targets(argument)) reached_[target] += in ? 1 : -1;
  }

  /// Adds the argument and drops its rivals, which it gives.
  Arguments force(Argument argument) {
    Arguments dropped;
    for_each_neighbour(graph_, argument, [&](Argument rival) {
      if (!in_[rival]) return;
      set(rival, false);
      dropped.push_back(rival);
    });
    set(argument, true);
    return dropped;
  }

  /// Brings the argument in if the range loses nothing and the kept argument stays.
  bool exchange(Argument argument, std::optional<Argument> kept) {
    const Arguments dropped = force(argument);
    const auto missed = [&](Argument each) { return misses(each); };
    if (std::ranges::none_of(dropped, [&](Argument rival) {
          return rival == kept || misses(rival) ||
                 std::ranges::any_of(graph_.targets(rival), missed);
        })) {
      return true;
    }
    set(argument, false);
    for (const Argument rival : dropped) set(rival, true);
    return false;
  }

 private:
  const Graph& graph_;
  std::vector<bool> in_;
  std::vector<int> reached_;
};

}  // namespace

std::vector<Arguments> exchange_clauses(const Graph& graph, Semantics semantics,
                                        const Extension& narrow, const Extension& wide) {
  constexpr std::size_t most_clauses = 16;
  const Labelling before = labelling_of(graph, narrow);
  const Labelling after = labelling_of(graph, wide);
  Patch patch(graph, semantics != Semantics::stage, before, after);
  std::vector<Arguments> clauses;
  for (const Argument argument : graph.arguments()) {
    if (before[argument] != Label::undecided || after[argument] == Label::undecided) continue;
    clauses.push_back(patch.clause_for(argument));
    if (clauses.size() == most_clauses) break;
  }
  return clauses;
}

Extension improve_locally(const Graph& graph, const Extension& set, const Wish& wish) {
  Cover cover(graph);
  for (const Argument member : set) cover.set(member, true);
  if (wish.argument && cover.holds(*wish.argument) != wish.as_member) {
    if (wish.as_member) {
      cover.force(*wish.argument);
    } else {
      cover.set(*wish.argument, false);
    }
  }
  // An argument that failed once seldom works later, and trying it again could take square time.
  std::vector<bool> tried(graph.size());
  const auto bring = [&](Argument argument) {
    if (tried[argument] || argument == wish.argument) return false;
    tried[argument] = true;
    return !graph.attacks(argument, argument) && cover.exchange(argument, wish.argument);
  };
  Extension improved;
  for (const Argument argument : graph.arguments()) {
    if (cover.misses(argument) && !bring(argument)) {
      std::ranges::find_if(graph.attackers(argument), bring);
    }
  }
  for (const Argument argument : graph.arguments()) {
    if (cover.holds(argument)) improved.push_back(argument);
  }
  return improved;
}

}  // namespace arguarena::engine
