#include "tests/core/semantics/brute_force.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace arguarena::test {
namespace {

using Set = std::uint32_t;

bool within(Set inner, Set outer) {
  return (inner & ~outer) == 0;
}

template <class Keep>
std::vector<Set> where(std::vector<Set> sets, Keep keep) {
  std::erase_if(sets, [&](Set set) { return !keep(set); });
  return sets;
}

/// The sets whose measure lies strictly within that of no other.
template <class Measure>
std::vector<Set> maximal(std::vector<Set> sets, Measure measure) {
  std::ranges::sort(sets, std::greater(), measure);
  std::vector<Set> kept;
  for (const Set set : sets) {
    if (std::ranges::none_of(kept, [&](Set other) {
          return measure(set) != measure(other) && within(measure(set), measure(other));
        })) {
      kept.push_back(set);
    }
  }
  return kept;
}

}  // namespace

BruteForce::BruteForce(const Graph& graph) : targets_(Set{1} << graph.size()) {
  for (Set set = 1; set < targets_.size(); ++set) {
    targets_[set] = targets_[set & (set - 1)];
    for (const Argument target : graph.targets(std::countr_zero(set))) {
      targets_[set] |= Set{1} << target;
    }
  }
}

Set BruteForce::defended_by(Set set) const {
  const auto all = static_cast<Set>(targets_.size() - 1);
  return all & ~targets_[all & ~targets_[set]];
}

std::vector<Set> BruteForce::sets(Semantics semantics) const {
  const auto itself = [](Set set) { return set; };
  const auto range_of = [&](Set set) { return range(set); };
  switch (semantics) {
    case Semantics::conflict_free: {
      Sets all(targets_.size());
      std::iota(all.begin(), all.end(), 0);
      return where(all, [&](Set set) { return (set & targets_[set]) == 0; });
    }
    case Semantics::admissible:
      return where(sets(Semantics::conflict_free),
                   [&](Set set) { return within(set, defended_by(set)); });
    case Semantics::complete:
      return where(sets(Semantics::conflict_free),
                   [&](Set set) { return set == defended_by(set); });
    case Semantics::grounded:
      return maximal(sets(Semantics::complete), [](Set set) { return ~set; });
    case Semantics::preferred:
      return maximal(sets(Semantics::admissible), itself);
    case Semantics::stable:
      return where(sets(Semantics::conflict_free),
                   [&](Set set) { return range(set) == targets_.size() - 1; });
    case Semantics::semi_stable:
      return maximal(sets(Semantics::complete), range_of);
    case Semantics::stage:
      return maximal(sets(Semantics::conflict_free), range_of);
    case Semantics::ideal: {
      Set common = ~Set{0};
      for (const Set set : sets(Semantics::preferred)) common &= set;
      return maximal(
          where(sets(Semantics::admissible), [&](Set set) { return within(set, common); }), itself);
    }
  }
  return {};
}

std::vector<Extension> BruteForce::extensions(Semantics semantics) const {
  std::vector<Extension> all;
  for (const Set set : sets(semantics)) all.push_back(members_of(set));
  std::ranges::sort(all);
  return all;
}

Extension members_of(std::uint32_t bits) {
  Extension members;
  for (; bits != 0; bits &= bits - 1) members.push_back(std::countr_zero(bits));
  return members;
}

}  // namespace arguarena::test
