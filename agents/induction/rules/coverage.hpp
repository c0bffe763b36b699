#pragma once

#include <span>
#include <vector>

#include "agents/induction/rules/premises.hpp"

namespace arguarena::induction {

/// Finds the rows of one agent that a premise covers. It remembers the answers, so a premise costs
/// only the rows of the one that it extends.
class Coverage {
 public:
  Coverage(const Premises& premises, std::span<const Row> rows);

  /// In their first order. Valid until the next call.
  std::span<const Row> rows(Premise premise);

 private:
  static constexpr std::uint32_t unknown = ~std::uint32_t{0};

  struct Range {
    std::uint32_t start = unknown;
    std::uint32_t size = 0;
  };

  Range filter(Range range, const Condition& condition, std::span<const Condition> exceptions);
  void forget_all_but(Range& range);

  const Premises& premises_;
  std::vector<Row> pool_;
  /// By premise.
  std::vector<Range> ranges_;
  std::size_t pool_limit_;
  std::vector<Premise> path_;
};

}  // namespace arguarena::induction
