#pragma once

#include <span>
#include <string>

#include "core/aba/logic/database.hpp"
#include "core/support/control.hpp"

namespace arguarena::aba {

/// Instances of rules, assumptions and contraries, all together.
inline constexpr std::size_t max_instances = 5'000'000;
/// Atoms that are tried against a rule's body.
inline constexpr std::size_t max_grounding_steps = 100'000'000;

/// A program with constants in place of its variables. Instances that could never fire are left
/// out.
struct Grounding {
  Framework framework;
  Database atoms;
  /// For each rule, the position in the program's rules of the one it is an instance of.
  std::vector<std::uint32_t> origins;
  Demands examples;
  /// The assumptions that can be looked up, in rising order.
  std::vector<Atom> actionable;
  /// The atoms that were asked for, in that order.
  std::vector<Atom> wanted;
};

struct GroundingOptions {
  /// Atoms to number even where nothing derives them. Their constants count as input.
  std::vector<Pattern> wanted;
  /// Keeps the instances that would fire if wanted atoms or contraries were added as facts.
  bool open_to_facts = false;
};

/// What a variable ranges over where no atom in the body binds it: every constant but the labels.
/// A label is named by a statement with variables, and fills only one argument of one predicate.
Marks domain_of(const Program& program, std::span<const Pattern> wanted = {});

/// Throws an InputError for an assumption without a contrary, and past the limits.
Grounding ground(const Program& program, const GroundingOptions& options = {},
                 const Control& control = {});

}  // namespace arguarena::aba
