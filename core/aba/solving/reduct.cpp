#include "core/aba/solving/reduct.hpp"

#include <algorithm>

#include <boost/pending/disjoint_sets.hpp>

namespace arguarena::aba {

std::optional<Atom> Part::find(Atom origin) const {
  const auto found = std::ranges::lower_bound(origins, origin);
  if (found == origins.end() || *found != origin) return std::nullopt;
  return static_cast<Atom>(found - origins.begin());
}

Demands Part::within(const Demands& demands) const {
  const auto translate = [&](const std::vector<Atom>& atoms) {
    std::vector<Atom> found;
    for (const Atom atom : atoms) {
      if (const auto local = find(atom)) found.push_back(*local);
    }
    return found;
  };
  return {translate(demands.derived), translate(demands.underived)};
}

bool Reduct::allows(const Demands& demands) const {
  return std::ranges::none_of(demands.derived,
                              [&](Atom atom) { return truth_[atom] == Truth::no; }) &&
         std::ranges::none_of(demands.underived,
                              [&](Atom atom) { return truth_[atom] == Truth::yes; });
}

bool Reduct::is_alive(RuleId rule) const {
  const Atom head = framework_.head(rule);
  return (head == no_atom || truth_[head] != Truth::yes) &&
         std::ranges::none_of(framework_.body(rule),
                              [&](Atom atom) { return truth_[atom] == Truth::no; });
}

Reduct::Selection Reduct::select(std::span<const Atom> atoms, bool everything) const {
  Selection chosen;
  Marks seen(framework_.size());
  const auto reach = [&](Atom atom) {
    if (atom == no_atom || truth_[atom] != Truth::open || seen[atom] != 0) return;
    seen[atom] = 1;
    chosen.atoms.push_back(atom);
  };
  const auto take = [&](RuleId rule) {
    if (!is_alive(rule)) return;
    chosen.rules.push_back(rule);
    reach(framework_.head(rule));
    std::ranges::for_each(framework_.body(rule), reach);
  };
  std::ranges::for_each(atoms, reach);
  if (everything) {
    std::ranges::for_each(framework_.assumptions(), reach);
    for (const RuleId rule : framework_.rules()) {
      if (framework_.is_constraint(rule)) take(rule);
    }
  }
  for (std::size_t next = 0; next != chosen.atoms.size();) {
    const Atom atom = chosen.atoms[next++];
    if (framework_.is_assumption(atom)) {
      std::ranges::for_each(framework_.contraries(atom), reach);
    } else {
      std::ranges::for_each(framework_.rules_for(atom), take);
    }
  }
  std::ranges::sort(chosen.atoms);
  return chosen;
}

Part Reduct::make_part(Selection selection, std::vector<Atom>& numbers) const {
  Ingredients made_of;
  for (const Atom atom : selection.atoms) numbers[atom] = made_of.add_atom();
  const auto is_open = [&](Atom atom) { return atom != no_atom && truth_[atom] == Truth::open; };
  for (const Atom atom : selection.atoms) {
    if (!framework_.is_assumption(atom)) continue;
    made_of.assumptions.push_back(numbers[atom]);
    for (const Atom contrary : framework_.contraries(atom)) {
      if (is_open(contrary)) made_of.contraries.emplace_back(numbers[atom], numbers[contrary]);
    }
  }
  std::vector<Atom> body;
  for (const RuleId rule : selection.rules) {
    const Atom head = framework_.head(rule);
    body.clear();
    for (const Atom atom : framework_.body(rule)) {
      if (is_open(atom)) body.push_back(numbers[atom]);
    }
    const Atom new_head = is_open(head) ? numbers[head] : no_atom;
    if (std::ranges::find(body, new_head) == body.end()) made_of.add_rule(new_head, body);
  }
  return {Framework(std::move(made_of)), std::move(selection.atoms)};
}

Part Reduct::around(std::span<const Atom> atoms) const {
  std::vector<Atom> numbers(framework_.size());
  return make_part(select(atoms, false), numbers);
}

Part Reduct::whole(std::span<const Atom> atoms) const {
  std::vector<Atom> numbers(framework_.size());
  return make_part(select(atoms, true), numbers);
}

std::vector<Part> Reduct::pieces(std::span<const Atom> atoms) const {
  const Selection all = select(atoms, true);
  // A denial whose body is settled has no open atom, and goes to a piece of its own.
  const Atom nowhere = framework_.size();
  boost::disjoint_sets_with_storage<> sets(nowhere + 1);
  const auto join = [&](Atom anchor, std::span<const Atom> others) {
    for (const Atom other : others) {
      if (other == no_atom || truth_[other] != Truth::open) continue;
      if (anchor == nowhere) anchor = other;
      sets.union_set(anchor, other);
    }
    return anchor;
  };
  for (const Atom atom : all.atoms) join(atom, framework_.contraries(atom));
  std::vector<Atom> anchors;
  for (const RuleId rule : all.rules) {
    const Atom head = framework_.head(rule);
    anchors.push_back(join(join(nowhere, {&head, 1}), framework_.body(rule)));
  }

  std::vector<Selection> selections;
  std::vector<Atom> numbers(nowhere + 1, no_atom);
  const auto selection_of = [&](Atom atom) -> Selection& {
    Atom& number = numbers[sets.find_set(atom)];
    if (number != no_atom) return selections[number];
    number = static_cast<Atom>(selections.size());
    return selections.emplace_back();
  };
  for (const Atom atom : all.atoms) selection_of(atom).atoms.push_back(atom);
  for (std::size_t index = 0; index < anchors.size(); ++index) {
    selection_of(anchors[index]).rules.push_back(all.rules[index]);
  }
  std::vector<Part> parts;
  parts.reserve(selections.size());
  for (Selection& selection : selections) parts.push_back(make_part(std::move(selection), numbers));
  return parts;
}

Extension Reduct::complete(const Part& part, const Marks& holding) const {
  Extension members;
  Atom local = 0;
  for (const Atom assumption : framework_.assumptions()) {
    while (local < part.origins.size() && part.origins[local] < assumption) ++local;
    const bool in_part = local < part.origins.size() && part.origins[local] == assumption;
    if (in_part ? holding[local] != 0 : truth_[assumption] == Truth::yes) {
      members.push_back(assumption);
    }
  }
  return members;
}

}  // namespace arguarena::aba
