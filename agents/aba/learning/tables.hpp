#pragma once

#include <optional>

#include "agents/induction/data/dataset.hpp"
#include "core/support/input.hpp"

namespace arguarena::aba {

/// A table as a learning problem, in the syntax that users write.
struct TableProblem {
  /// "row(r1). outlook(r1,sunny). wind(r1,3)." A missing value gives no fact.
  Input background;
  /// "pos(play_yes(r1)). neg(play_no(r1))."
  Input examples;
};

/// Each class becomes a predicate to learn, or only the one named.
TableProblem table_problem(const induction::Dataset& data,
                           const std::optional<std::string>& only_class = {});

}  // namespace arguarena::aba
