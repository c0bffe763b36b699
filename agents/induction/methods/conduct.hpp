#pragma once

#include <cstdint>

#include "core/support/control.hpp"
#include "core/support/registry.hpp"

namespace arguarena::induction {

/// The part of a method that says how agents argue.
struct Protocol {
  enum class Objections {
    none,
    /// One counter-example to each refuted rule.
    per_rule,
    /// One counter-example to each agent's rules as a whole.
    per_hypothesis,
    /// A counter-rule or a counter-example to each rule that is not reliable enough.
    to_unacceptable,
  };

  Objections objections = Objections::none;
  /// Only the first agent learns.
  bool one_way = false;
  /// Rows that no rule covers, and the nearest rules get wrong, are objections too.
  bool sends_uncovered = false;
  /// The least reliability of an acceptable rule.
  double tau = 1;
};

/// How one agent behaves.
struct Conduct {
  Spec learner;
  Protocol protocol;
  /// It shows no rule that is right on fewer rows.
  std::uint32_t min_support = 1;
  /// It sends no more of its rows than this.
  std::size_t max_disclosed = ~std::size_t{0};
  Control control;
};

}  // namespace arguarena::induction
