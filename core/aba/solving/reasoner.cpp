#include "core/aba/solving/reasoner.hpp"

#include "core/aba/solving/search.hpp"

namespace arguarena::aba {
namespace {

std::vector<Literal> assumptions_where(bool member, const Marks& set, const Part& part,
                                       const Search& search) {
  std::vector<Literal> literals;
  for (const Atom assumption : part.framework.assumptions()) {
    if ((set[assumption] != 0) == member) literals.push_back(search.derives(assumption));
  }
  return literals;
}

/// Grows an admissible set into a preferred one. Later searches skip the subsets of that.
Marks maximise(Marks set, const Part& part, Search& search) {
  while (true) {
    search.add(assumptions_where(false, set, part, search));
    if (!search.solve(assumptions_where(true, set, part, search))) return set;
    set = search.derived();
  }
}

}  // namespace

std::optional<Extension> Reasoner::stable(const Demands& demands) const {
  if (!reduct_.allows(demands)) return std::nullopt;
  const Part part = reduct_.whole(demands.atoms());
  Search search(part.framework, Search::Sets::stable, control_);
  search.require(part.within(demands));
  if (!search.solve()) return std::nullopt;
  return reduct_.complete(part, search.derived());
}

void Reasoner::for_each_stable(const std::function<bool(const Extension&)>& visit) const {
  const Part part = reduct_.whole();
  Search(part.framework, Search::Sets::stable, control_).for_each([&](const Marks& members) {
    return visit(reduct_.complete(part, members));
  });
}

Fit Reasoner::fit(const Demands& examples) const {
  if (!reduct_.allows(examples)) return {};
  const Part part = reduct_.whole(examples.atoms());
  Search search(part.framework, Search::Sets::stable, control_);
  const std::vector<Literal> wanted = search.literals(part.within(examples));
  if (!search.solve(wanted)) return {};
  return {true, !search.can_break(wanted)};
}

std::optional<Extension> Reasoner::admissible_with(Atom claim) const {
  if (reduct_.truth(claim) == Truth::no) return std::nullopt;
  if (reduct_.truth(claim) == Truth::yes) return reduct_.complete({}, {});
  const Part part = reduct_.around({&claim, 1});
  Search search(part.framework, Search::Sets::admissible, control_);
  search.require({{*part.find(claim)}, {}});
  if (!search.solve()) return std::nullopt;
  return reduct_.complete(part, search.derived());
}

std::optional<Extension> Reasoner::preferred_without(Atom claim) const {
  if (reduct_.truth(claim) == Truth::yes) return std::nullopt;
  if (reduct_.truth(claim) == Truth::no) return reduct_.complete({}, {});
  const Part part = reduct_.around({&claim, 1});
  const Atom local = *part.find(claim);
  Search search(part.framework, Search::Sets::admissible, control_);
  while (search.solve(std::array{-search.derives(local)})) {
    const Marks largest = maximise(search.derived(), part, search);
    if (largest[local] == 0) return reduct_.complete(part, largest);
  }
  return std::nullopt;
}

Extension Reasoner::preferred() const {
  const Part part = reduct_.whole();
  Search search(part.framework, Search::Sets::admissible, control_);
  return reduct_.complete(part, maximise(Marks(part.framework.size()), part, search));
}

}  // namespace arguarena::aba
