#pragma once

#include <set>

#include "core/aba/logic/grounder.hpp"
#include "core/aba/solving/truth.hpp"

namespace arguarena::aba {

/// A condition on the head's variables, which come first, such as "lives(X,Y), coastal(Y)".
struct Feature {
  std::vector<Pattern> atoms;
  std::vector<Test> tests;

  std::size_t constants() const;
  bool operator<(const Feature& other) const {
    return atoms != other.atoms ? atoms < other.atoms : tests < other.tests;
  }
};

/// The predicates that depend on the given ones, through rules or contraries, those included.
Marks dependents(const Program& program, const std::set<Predicate>& predicates);

/// What the background says, and what the body of a learnt rule may use of it.
class Knowledge {
 public:
  /// The symbols and the atoms must outlive it.
  Knowledge(const Symbols& symbols, const Grounding& grounding, const std::vector<Truth>& truth,
            const Marks& usable_predicates, Marks nameable_constants);

  const Symbols& symbols() const { return symbols_; }
  const Database& atoms() const { return atoms_; }
  bool is_nameable(Term constant) const { return nameable_[constant] != 0; }
  /// The usable atoms that have the constant as an argument and may hold.
  std::span<const Atom> about(Term constant) const { return about_[constant]; }
  /// Whether it is the first argument of one. Other constants are mere values, such as colours.
  bool is_subject(Term constant) const { return subjects_[constant] != 0; }
  /// About how many individuals have the feature.
  std::size_t spread(const Feature& feature) const;

  /// Whether the feature holds of the head's arguments in every extension, in none, or is open.
  Truth truth(const Feature& feature, const Terms& arguments) const;

 private:
  bool holds(const Feature& feature, std::size_t from, const Binding& binding, bool surely) const;

  const Symbols& symbols_;
  const Database& atoms_;
  const std::vector<Truth>& truth_;
  Marks nameable_;
  Marks subjects_;
  Lists about_;
  std::vector<std::size_t> counts_;
  bool has_open_ = false;
};

}  // namespace arguarena::aba
