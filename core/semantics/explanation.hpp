#pragma once

#include <string>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/semantics/solver.hpp"

namespace arguarena {

/// A few plain sentences. The first gives the answer, and the others its reason.
using Sentences = std::vector<std::string>;

struct SetCheck {
  bool is_extension = false;
  Sentences reason;
};

/// Whether the set is an extension and, if not, why.
SetCheck check_set(const Framework& framework, Semantics semantics, const Extension& set,
                   const Control& control = {});

/// The reason for what Solver::credulous or Solver::skeptical said: the defence, or the
/// counter-extension.
Sentences explain_credulous(const Framework& framework, Semantics semantics, Argument argument,
                            const Verdict& verdict, const Control& control = {});
Sentences explain_skeptical(const Framework& framework, Semantics semantics, Argument argument,
                            const Verdict& verdict, const Control& control = {});

/// Why the argument has its label, for the labelling of any conflict-free set.
Sentences explain_label(const Framework& framework, const Labelling& labels, Argument argument);

/// "{a, b}". A large set is cut short.
std::string describe_set(const Framework& framework, std::span<const Argument> set);

}  // namespace arguarena
