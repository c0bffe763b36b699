#include "core/aba/solving/loops.hpp"

#include <algorithm>

namespace arguarena::aba {
namespace {

/// A set of atoms is unfounded where each of their rules that the model fires needs one of them.
class UnfoundedSet {
 public:
  UnfoundedSet(const Framework& framework, const Marks& fired)
      : framework_(framework),
        fired_(fired),
        inside_(framework.size()),
        needed_(framework.size()),
        held_(fired.size()) {}

  bool holds(Atom atom) const { return inside_[atom] != 0; }

  void insert(Atom atom) {
    inside_[atom] = 1;
    ++size_;
    for (const RuleId rule : framework_.rules_using(atom)) ++held_[rule];
  }

  /// Takes out an atom and all that then has a derivation. Says whether it met no needed atom.
  bool release(Atom atom) {
    trail_.clear();
    std::vector<Atom> freed{atom};
    while (!freed.empty()) {
      const Atom next = freed.back();
      freed.pop_back();
      if (!holds(next)) continue;
      if (needed_[next] != 0) return false;
      inside_[next] = 0;
      --size_;
      trail_.push_back(next);
      for (const RuleId rule : framework_.rules_using(next)) {
        if (--held_[rule] == 0 && fired_[rule] != 0) freed.push_back(framework_.head(rule));
      }
    }
    return true;
  }

  /// Starts as a minimal unfounded set among what the seed leans on in a larger one.
  std::vector<Atom> find_within(const UnfoundedSet& larger, Atom seed) {
    std::vector<Atom> members{seed};
    insert(seed);
    for (std::size_t next = 0; next != members.size();) {
      for (const RuleId rule : framework_.rules_for(members[next++])) {
        if (fired_[rule] == 0 || held_[rule] > 0) continue;
        members.push_back(*std::ranges::find_if(framework_.body(rule),
                                                [&](Atom atom) { return larger.holds(atom); }));
        insert(members.back());
      }
    }
    for (const Atom atom : members) {
      if (!holds(atom) || (release(atom) && size_ > 0)) continue;
      for (const Atom released : trail_) insert(released);
      needed_[atom] = 1;
    }
    for (const Atom atom : members) needed_[atom] = 0;
    std::erase_if(members, [&](Atom atom) { return !holds(atom); });
    return members;
  }

  bool is_external(RuleId rule) const { return held_[rule] == 0; }

 private:
  const Framework& framework_;
  const Marks& fired_;
  Marks inside_;
  Marks needed_;
  /// How many of a rule's body atoms are inside.
  std::vector<std::uint32_t> held_;
  std::size_t size_ = 0;
  std::vector<Atom> trail_;
};

}  // namespace

bool has_cycle(const Framework& framework) {
  std::vector<std::size_t> waiting(framework.size());
  for (const RuleId rule : framework.rules()) {
    if (!framework.is_constraint(rule))
      waiting[framework.head(rule)] += framework.body(rule).size();
  }
  std::vector<Atom> ordered;
  for (const Atom atom : framework.atoms()) {
    if (waiting[atom] == 0) ordered.push_back(atom);
  }
  for (std::size_t next = 0; next != ordered.size();) {
    for (const RuleId rule : framework.rules_using(ordered[next++])) {
      if (framework.is_constraint(rule)) continue;
      if (--waiting[framework.head(rule)] == 0) ordered.push_back(framework.head(rule));
    }
  }
  return ordered.size() < framework.size();
}

void for_each_loop(const Framework& framework, const Marks& model, const Marks& derived,
                   const LoopVisitor& visit) {
  Marks fired(framework.rules().size());
  for (const RuleId rule : framework.rules()) {
    const bool holds =
        std::ranges::all_of(framework.body(rule), [&](Atom atom) { return model[atom] != 0; });
    fired[rule] = holds && !framework.is_constraint(rule) ? 1 : 0;
  }
  UnfoundedSet rest(framework, fired);
  for (const Atom atom : framework.atoms()) {
    if (model[atom] > derived[atom]) rest.insert(atom);
  }
  UnfoundedSet loop(framework, fired);
  std::vector<RuleId> external;
  for (const Atom seed : framework.atoms()) {
    while (rest.holds(seed)) {
      const std::vector<Atom> members = loop.find_within(rest, seed);
      external.clear();
      for (const Atom atom : members) {
        std::ranges::copy_if(framework.rules_for(atom), std::back_inserter(external),
                             [&](RuleId rule) { return loop.is_external(rule); });
      }
      visit(members, external);
      for (const Atom atom : members) {
        loop.release(atom);
        rest.release(atom);
      }
    }
  }
}

}  // namespace arguarena::aba
