#pragma once

#include "agents/aba/learning/learner.hpp"
#include "agents/induction/methods/shares.hpp"

namespace arguarena::aba {

/// The examples, split for cross-validation. Those with the same arguments are about one case, and
/// stay together.
struct Folds {
  std::vector<Terms> cases;
  /// Positions among the cases, with the same mix of positive predicates in each fold.
  induction::Shares shares;
};

Folds make_folds(const Program& program, std::size_t count, std::uint64_t seed);

/// The percentage of cases whose examples all come out right when their fold is held back from
/// learning. A positive must then hold in every extension, and a negative in none.
double test_accuracy(const Program& program, const Folds& folds, Caution caution,
                     const Control& control = {});

}  // namespace arguarena::aba
