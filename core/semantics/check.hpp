#pragma once

#include <optional>

#include "core/semantics/semantics.hpp"
#include "core/support/control.hpp"

namespace arguarena {

/// Why a set is no extension.
struct Flaw {
  enum class Kind {
    /// The member `attacker` attacks the member `argument`.
    conflict,
    /// No member attacks `attacker`, which attacks the member `argument`.
    undefended,
    /// The set defends `argument` and leaves it out.
    omits_defended,
    /// `argument` is neither a member nor attacked by one.
    leaves_undecided,
    /// The member `argument` is not in `better`, the grounded extension.
    not_least,
    /// `better` also holds `argument`, and is admissible or, under ideal semantics, ideal.
    not_largest,
    /// `better` decides all that the set decides, and `argument` too.
    smaller_range,
    /// The member `argument` is not in `better`, the ideal extension.
    not_ideal
  };

  Kind kind;
  Argument argument = 0;
  Argument attacker = 0;
  Extension better;
};

/// The most basic reason why the set is no extension, or nothing where it is one.
std::optional<Flaw> find_flaw(const Graph& graph, Semantics semantics, const Extension& set,
                              const Control& control = {});

/// A preferred extension that strictly contains the admissible set, if there is one.
std::optional<Extension> larger_admissible(const Graph& graph, const Extension& set,
                                           const Control& control = {});

/// An admissible (for semi-stable) or conflict-free (for stage) set whose range, its members and
/// their targets, strictly contains that of the given one.
std::optional<Extension> larger_range(const Graph& graph, Semantics semantics, const Extension& set,
                                      const Control& control = {});

}  // namespace arguarena
