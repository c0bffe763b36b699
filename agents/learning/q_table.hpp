#pragma once

#include <cstdint>
#include <ranges>
#include <vector>

#include "agents/learning/huge_pages.hpp"
#include "games/move.hpp"

namespace arguarena {

/// What a move is expected to earn its player and the other. Where the rewards sum to zero, one is
/// the other negated.
struct Returns {
  float own = 0;
  float others = 0;

  /// The given share of the way to the target.
  Returns towards(Returns target, float share) const {
    return {own + share * (target.own - own), others + share * (target.others - others)};
  }
};

/// The returns of the (state, move) pairs that have been played. Look-ups are most of training, and
/// a general map spends three times the instructions on them. This is linear probing behind a bit
/// filter: on large frameworks most pairs are new, and the filter says so from the cache.
class QTable {
 public:
  struct Slot {
    /// 0 where the slot is free.
    std::uint64_t key = 0;
    Returns returns;
  };

  explicit QTable(std::uint64_t megabytes);

  /// A slot is found by a key's top bits, which this spreads well. Saved policies depend on it.
  static std::uint64_t key(std::uint64_t state, Move move) {
    return state + move * 0x9e3779b97f4a7c15;
  }

  Returns get(std::uint64_t key, const Returns& otherwise) const {
    const std::uint64_t bit = key >> filter_shift_;
    if ((filter_[bit / 64] >> bit % 64 & 1) == 0) return otherwise;
    const Slot& slot = slots_[place_of(key)];
    return slot.key == key ? slot.returns : otherwise;
  }

  /// Throws BudgetExceeded, and changes nothing, where the table would have to grow too large.
  Returns& entry(std::uint64_t key, const Returns& at_first) {
    Slot& slot = slots_[place_of(key)];
    return slot.key == key ? slot.returns : insert(key, at_first);
  }

  /// Starts to fetch the slot that entry() will need.
  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[home_of(key)]); }

  auto entries() const {
    return slots_ | std::views::filter([](const Slot& slot) { return slot.key != 0; });
  }

 private:
  /// The filter has eight bits for each slot.
  static constexpr int filter_bits = 3;

  std::size_t home_of(std::uint64_t key) const { return key >> filter_shift_ >> filter_bits; }
  /// The key's slot, or the free one where it would go.
  std::size_t place_of(std::uint64_t key) const {
    std::size_t place = home_of(key);
    while (slots_[place].key != key && slots_[place].key != 0) [[unlikely]] {
      place = (place + 1) & (slots_.size() - 1);
    }
    return place;
  }

  Returns& insert(std::uint64_t key, Returns returns);
  Returns& put(const Slot& slot);
  void resize(std::size_t slots);

  std::uint64_t megabytes_;
  std::size_t size_ = 0;
  std::size_t grow_at_ = 0;
  int filter_shift_ = 0;
  std::vector<Slot, HugePageAllocator<Slot>> slots_;
  std::vector<std::uint64_t, HugePageAllocator<std::uint64_t>> filter_;
};

}  // namespace arguarena
