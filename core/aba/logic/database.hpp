#pragma once

#include <optional>
#include <span>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/aba/ground/framework.hpp"
#include "core/aba/logic/program.hpp"

namespace arguarena::aba {

/// A constant for each variable of a clause, or `unbound`.
using Binding = Terms;
inline constexpr Term unbound = -1;

inline Term value_of(Term term, const Binding& binding) {
  return is_variable(term) ? binding[index_of(term)] : term;
}
Pattern instance_of(const Pattern& pattern, const Binding& binding);

/// Atoms without variables, numbered as they arrive, and indexed by each argument.
class Database {
 public:
  Atom size() const { return entries_.size(); }
  Predicate predicate(Atom atom) const { return entries_[atom][0]; }
  std::span<const Lists::Item> arguments(Atom atom) const { return entries_[atom].subspan(1); }
  Pattern pattern(Atom atom) const;

  std::optional<Atom> find(const Pattern& ground) const;
  /// Gives the atom's number, and adds one that is new.
  Atom add(const Pattern& ground);

  /// Whether the atom is an instance of the pattern. It binds variables, also where it fails.
  bool match(const Pattern& pattern, Atom atom, Binding& binding) const;

  /// Calls visit(atom, binding) for the instances of the pattern that are below the end, until one
  /// call gives true, which is then the result. `visit` may add atoms. Counts each try in `steps`.
  template <class Visit>
  bool any_instance(const Pattern& pattern, const Binding& binding, Atom end, std::size_t& steps,
                    Visit visit) const {
    const Cursor start = cursor(pattern, binding);
    for (Atom atom = start.atom; atom < end; atom = next(atom, start.chain)) {
      ++steps;
      Binding extended = binding;
      if (match(pattern, atom, extended) && visit(atom, extended)) return true;
    }
    return false;
  }

  /// About how many atoms any_instance would try.
  std::size_t candidates(const Pattern& pattern, const Binding& binding) const {
    return cursor(pattern, binding).length;
  }

 private:
  /// Atoms that share a predicate (chain 0) or also an argument (chains from 1) are linked.
  struct Chain {
    Atom first;
    Atom last;
    std::uint32_t length;
  };
  struct Cursor {
    Atom atom = no_atom;
    std::size_t chain = alone;
    std::size_t length = 0;
  };
  static constexpr std::size_t alone = ~std::size_t{0};

  Cursor cursor(const Pattern& pattern, const Binding& binding) const;
  std::size_t link(Atom atom, std::size_t chain) const { return entries_.start(atom) + chain; }
  Atom next(Atom atom, std::size_t chain) const {
    return chain == alone ? no_atom : links_[link(atom, chain)];
  }
  /// The key under which the atom is, or would be, kept.
  std::uint64_t key_of(const Pattern& ground) const;

  /// Each atom's predicate, then its arguments.
  Lists entries_;
  /// In step with the entries.
  std::vector<Atom> links_;
  boost::unordered_flat_map<std::uint64_t, Atom> numbers_;
  boost::unordered_flat_map<std::pair<std::uint64_t, Term>, Chain> chains_;
};

}  // namespace arguarena::aba
