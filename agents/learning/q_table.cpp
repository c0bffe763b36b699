#include "agents/learning/q_table.hpp"

#include <bit>
#include <utility>

#include <fmt/core.h>

#include "core/support/error.hpp"

namespace arguarena {

QTable::QTable(std::uint64_t megabytes) : megabytes_(megabytes) {
  resize(1024);
}

Returns& QTable::put(const Slot& slot) {
  const std::uint64_t bit = slot.key >> filter_shift_;
  filter_[bit / 64] |= std::uint64_t{1} << bit % 64;
  return (slots_[place_of(slot.key)] = slot).returns;
}

void QTable::resize(std::size_t slots) {
  filter_.assign((slots << filter_bits) / 64, 0);
  filter_shift_ = 64 - filter_bits - std::countr_zero(slots);
  // While it fits the cache it stays sparse, so that nearly every key is in its first slot.
  constexpr std::size_t cached_slots = 1 << 15;
  grow_at_ = slots < cached_slots ? slots / 8 : slots / 4 * 3;
  for (const Slot& slot : std::exchange(slots_, decltype(slots_)(slots))) {
    if (slot.key != 0) put(slot);
  }
}

Returns& QTable::insert(std::uint64_t key, Returns returns) {
  if (size_ == grow_at_) {
    // While it doubles, the old slots exist too.
    if (3 * slots_.size() * (sizeof(Slot) + 1) > megabytes_ << 20) {
      throw BudgetExceeded(fmt::format(
          "the Q-table has {} entries and would outgrow its budget of {} MB; raise q:memory=, or "
          "choose a smaller state or the agent 'linear'",
          size_, megabytes_));
    }
    resize(2 * slots_.size());
  }
  ++size_;
  return put({key, returns});
}

}  // namespace arguarena
