#pragma once

#include <optional>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/semantics/semantics.hpp"
#include "core/support/control.hpp"

namespace arguarena {

/// Attacks to disregard, and what follows.
struct Relaxation {
  std::vector<Attack> disregarded;
  double weight = 0;
  /// The grounded extension without them.
  Extension extension;
};

/// β-acceptability (Dunne et al. 2011): attacks of total weight at most the budget, without which
/// the argument is grounded. They need not be the lightest such.
std::optional<Relaxation> accept_within_budget(const Framework& framework, Argument argument,
                                               double budget, const Control& control = {});

}  // namespace arguarena
