#include "agents/learning/q_table.hpp"

#include <fmt/core.h>

#include "core/support/error.hpp"

namespace arguarena {

QTable::QTable(std::uint64_t megabytes) : megabytes_(megabytes) {
  // The map has a power of two of groups, each of 15 slots and 16 bytes, and doubles when seven
  // eighths of the slots are taken. While it doubles, the old groups exist too.
  constexpr std::uint64_t group_bytes = 15 * sizeof(decltype(entries_)::value_type) + 16;
  std::uint64_t groups = 1;
  while (3 * groups * group_bytes <= megabytes << 20) groups *= 2;
  most_entries_ = (15 * groups - 1) * 7 / 8 - 1;
}

void QTable::refuse_to_grow() const {
  throw BudgetExceeded(
      fmt::format("the Q-table has {} entries and would outgrow its budget of {} MB; raise "
                  "q:memory=, or choose "
                  "a smaller state or the agent 'linear'",
                  entries_.size(), megabytes_));
}

}  // namespace arguarena
