#pragma once

#include <cstdint>
#include <vector>

#include "core/semantics/semantics.hpp"

namespace arguarena::test {

/// Each semantics by its definition, over all subsets of a small graph.
class BruteForce {
 public:
  explicit BruteForce(const Graph& graph);

  /// Sorted.
  std::vector<Extension> extensions(Semantics semantics) const;

 private:
  using Set = std::uint32_t;
  using Sets = std::vector<Set>;

  Sets sets(Semantics semantics) const;
  Set defended_by(Set set) const;
  Set range(Set set) const { return set | targets_[set]; }

  /// What each subset attacks.
  Sets targets_;
};

Extension members_of(std::uint32_t bits);

}  // namespace arguarena::test
