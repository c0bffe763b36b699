#include "agents/aba/learning/knowledge.hpp"

#include <algorithm>

namespace arguarena::aba {

std::size_t Feature::constants() const {
  std::size_t count = 0;
  for (const Pattern& atom : atoms)
    count += std::ranges::count_if(atom.terms, std::not_fn(is_variable));
  for (const Test& test : tests) count += is_variable(test.right) ? 0 : 1;
  return count;
}

Marks dependents(const Program& program, const std::set<Predicate>& predicates) {
  Ingredients links{static_cast<Atom>(program.symbols.predicate_count())};
  for (const Clause& rule : program.rules) {
    for (const Pattern& atom : rule.body) links.add_rule(rule.head.predicate, {&atom.predicate, 1});
  }
  for (const Clause& contrary : program.contraries) {
    links.add_rule(contrary.body[0].predicate, {&contrary.head.predicate, 1});
  }
  return derive(Framework(std::move(links)), std::vector(predicates.begin(), predicates.end()));
}

Knowledge::Knowledge(const Symbols& symbols, const Grounding& grounding,
                     const std::vector<Truth>& truth, const Marks& usable_predicates,
                     Marks nameable_constants)
    : symbols_(symbols),
      atoms_(grounding.atoms),
      truth_(truth),
      nameable_(std::move(nameable_constants)),
      subjects_(symbols.constant_count()),
      counts_(usable_predicates.size()) {
  std::vector<Atom> usable;
  for (const Atom atom : grounding.framework.atoms()) {
    const Predicate predicate = atoms_.predicate(atom);
    if (usable_predicates[predicate] == 0 || truth[atom] == Truth::no ||
        grounding.framework.is_assumption(atom) || atoms_.arguments(atom).empty()) {
      continue;
    }
    usable.push_back(atom);
    ++counts_[predicate];
    subjects_[atoms_.arguments(atom)[0]] = 1;
    has_open_ |= truth[atom] == Truth::open;
  }
  about_ = Lists(symbols.constant_count(), [&](auto put) {
    for (const Atom atom : usable) {
      for (const auto constant : atoms_.arguments(atom)) put(constant, atom);
    }
  });
}

std::size_t Knowledge::spread(const Feature& feature) const {
  std::size_t least = atoms_.size();
  for (const Pattern& atom : feature.atoms) least = std::min(least, counts_[atom.predicate]);
  return least;
}

Truth Knowledge::truth(const Feature& feature, const Terms& arguments) const {
  Binding binding = arguments;
  for (const Pattern& atom : feature.atoms) {
    for (const Term term : atom.terms) {
      if (is_variable(term) && index_of(term) >= binding.size()) {
        binding.resize(index_of(term) + 1, unbound);
      }
    }
  }
  if (holds(feature, 0, binding, true)) return Truth::yes;
  return has_open_ && holds(feature, 0, binding, false) ? Truth::open : Truth::no;
}

bool Knowledge::holds(const Feature& feature, std::size_t from, const Binding& binding,
                      bool surely) const {
  if (from == feature.atoms.size()) {
    return std::ranges::all_of(feature.tests, [&](const Test& test) {
      return symbols_.holds(test.kind, value_of(test.left, binding), value_of(test.right, binding));
    });
  }
  std::size_t steps = 0;
  return atoms_.any_instance(feature.atoms[from], binding, atoms_.size(), steps,
                             [&](Atom atom, const Binding& extended) {
                               const Truth truth = truth_[atom];
                               return (surely ? truth == Truth::yes : truth != Truth::no) &&
                                      holds(feature, from + 1, extended, surely);
                             });
}

}  // namespace arguarena::aba
