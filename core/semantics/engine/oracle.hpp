#pragma once

#include <memory>

#include "core/semantics/engine/goal.hpp"

namespace arguarena::engine {

class SatSearch;

/// Finds conflict-free, admissible, complete or stable sets that meet a goal. Every semantics is a
/// series of such questions.
class Oracle {
 public:
  Oracle(const Graph& graph, Semantics base, const Context& context);
  ~Oracle();

  /// Holds for all later questions, which lets a solver simplify more than a passing goal does.
  void require(const Goal& goal);
  std::optional<Extension> find(const Goal& goal = {});

 private:
  std::unique_ptr<SatSearch> sat_;
};

/// Asks one question.
std::optional<Extension> find_set(const Graph& graph, Semantics base, const Goal& goal,
                                  const Context& context);

}  // namespace arguarena::engine
