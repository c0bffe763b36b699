#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

#include "core/aba/ground/lists.hpp"

namespace arguarena::aba {

/// A sentence's position in its framework, from 0.
using Atom = std::uint32_t;
using RuleId = std::uint32_t;
/// A set of atoms or rules, with a byte for each.
using Marks = std::vector<std::uint8_t>;
/// A set of assumptions, in rising order.
using Extension = std::vector<Atom>;

/// As a rule's head, it makes a denial: no extension derives all of that body.
inline constexpr Atom no_atom = ~Atom{0};

/// What a framework is made of, in any order.
struct Ingredients {
  Atom size = 0;
  std::vector<Atom> assumptions;
  /// An assumption and a contrary of it. Any one of several contraries attacks it.
  std::vector<std::pair<Atom, Atom>> contraries;
  std::vector<Atom> heads;
  Lists bodies;

  Atom add_atom() { return size++; }
  void add_rule(Atom head, std::span<const Atom> body) {
    heads.push_back(head);
    bodies.append(body);
  }
};

/// An assumption-based framework without variables. It does not change.
class Framework {
 public:
  Framework() = default;
  explicit Framework(Ingredients ingredients);

  const Ingredients& ingredients() const { return made_of_; }
  Atom size() const { return made_of_.size; }
  auto atoms() const { return std::views::iota(Atom{0}, size()); }
  auto rules() const { return std::views::iota(RuleId{0}, made_of_.bodies.size()); }

  /// In rising order.
  const std::vector<Atom>& assumptions() const { return made_of_.assumptions; }
  bool is_assumption(Atom atom) const { return assumed_[atom] != 0; }
  std::span<const Atom> contraries(Atom assumption) const { return contraries_[assumption]; }
  /// The assumptions of which the atom is a contrary.
  std::span<const Atom> targets(Atom atom) const { return targets_[atom]; }

  Atom head(RuleId rule) const { return made_of_.heads[rule]; }
  std::span<const Atom> body(RuleId rule) const { return made_of_.bodies[rule]; }
  std::span<const RuleId> rules_for(Atom head) const { return rules_for_[head]; }
  /// A rule appears as often as its body holds the atom.
  std::span<const RuleId> rules_using(Atom atom) const { return rules_using_[atom]; }

  /// Whether the rule is a denial or has an assumption as its head. A stable extension is closed,
  /// so such a rule adds nothing to it, and can only rule it out.
  bool is_constraint(RuleId rule) const {
    return head(rule) == no_atom || is_assumption(head(rule));
  }

 private:
  Ingredients made_of_;
  Marks assumed_;
  Lists contraries_;
  Lists targets_;
  Lists rules_for_;
  Lists rules_using_;
};

/// Atoms that must be derived, and atoms that must not.
struct Demands {
  std::vector<Atom> derived;
  std::vector<Atom> underived;

  /// Both kinds together.
  std::vector<Atom> atoms() const;
};

/// What the rules, constraints aside, derive from the given atoms, those included. `reasons`, where
/// given, gets for each derived atom the last rule of a shallowest derivation.
Marks derive(const Framework& framework, std::span<const Atom> given,
             std::vector<RuleId>* reasons = nullptr);

}  // namespace arguarena::aba
