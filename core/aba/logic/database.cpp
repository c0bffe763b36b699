#include "core/aba/logic/database.hpp"

#include <algorithm>

#include "core/support/random.hpp"

namespace arguarena::aba {
namespace {

std::pair<std::uint64_t, Term> chain_key(const Pattern& pattern, std::size_t chain) {
  return {std::uint64_t{pattern.predicate} << 32 | chain,
          chain == 0 ? 0 : pattern.terms[chain - 1]};
}

}  // namespace

Pattern instance_of(const Pattern& pattern, const Binding& binding) {
  Pattern instance = pattern;
  for (Term& term : instance.terms) term = value_of(term, binding);
  return instance;
}

Pattern Database::pattern(Atom atom) const {
  const auto terms = arguments(atom);
  return {predicate(atom), {terms.begin(), terms.end()}};
}

std::uint64_t Database::key_of(const Pattern& ground) const {
  std::uint64_t key = mix(ground.predicate);
  for (const Term term : ground.terms) key = mix(key ^ static_cast<std::uint32_t>(term));
  Binding none;
  for (;; ++key) {
    const auto found = numbers_.find(key);
    if (found == numbers_.end() || match(ground, found->second, none)) return key;
  }
}

std::optional<Atom> Database::find(const Pattern& ground) const {
  const auto found = numbers_.find(key_of(ground));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

Atom Database::add(const Pattern& ground) {
  const auto [entry, is_new] = numbers_.try_emplace(key_of(ground), size());
  const Atom atom = entry->second;
  if (!is_new) return atom;
  boost::container::small_vector<Lists::Item, 8> items{ground.predicate};
  items.insert(items.end(), ground.terms.begin(), ground.terms.end());
  entries_.append({items.data(), items.size()});
  links_.resize(entries_.item_count(), no_atom);
  // The one argument of an atom is found by its key.
  const std::size_t chains = ground.terms.size() > 1 ? items.size() : 1;
  for (std::size_t index = 0; index < chains; ++index) {
    Chain& chain =
        chains_.try_emplace(chain_key(ground, index), Chain{atom, atom, 0}).first->second;
    if (chain.length++ > 0) links_[link(std::exchange(chain.last, atom), index)] = atom;
  }
  return atom;
}

bool Database::match(const Pattern& pattern, Atom atom, Binding& binding) const {
  if (predicate(atom) != pattern.predicate) return false;
  const auto constants = arguments(atom);
  for (std::size_t index = 0; index < constants.size(); ++index) {
    const Term term = pattern.terms[index];
    const auto constant = static_cast<Term>(constants[index]);
    if (value_of(term, binding) == unbound) binding[index_of(term)] = constant;
    if (value_of(term, binding) != constant) return false;
  }
  return true;
}

Database::Cursor Database::cursor(const Pattern& pattern, const Binding& binding) const {
  const Pattern known = instance_of(pattern, binding);
  if (known.is_ground()) {
    const auto atom = find(known);
    return atom ? Cursor{*atom, alone, 1} : Cursor{};
  }
  Cursor shortest{no_atom, alone, alone};
  for (std::size_t index = 0; index <= known.terms.size(); ++index) {
    if (index > 0 && known.terms[index - 1] == unbound) continue;
    const auto found = chains_.find(chain_key(known, index));
    if (found == chains_.end()) return {};
    const Chain& chain = found->second;
    if (chain.length < shortest.length) shortest = {chain.first, index, chain.length};
  }
  return shortest;
}

}  // namespace arguarena::aba
