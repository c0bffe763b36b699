#pragma once

#include <cstdint>

#include <boost/unordered/unordered_flat_map.hpp>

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

/// The returns of the (state, move) pairs that have been played.
class QTable {
 public:
  explicit QTable(std::uint64_t megabytes);

  /// The state must be well mixed already. Saved policies depend on this.
  static std::uint64_t key(std::uint64_t state, Move move) {
    return state ^ (move * 0x9e3779b97f4a7c15);
  }

  Returns get(std::uint64_t key, const Returns& otherwise) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? otherwise : found->second;
  }

  /// Throws BudgetExceeded, and changes nothing, where the table would have to grow too large.
  Returns& entry(std::uint64_t key, const Returns& at_first) {
    if (entries_.size() >= most_entries_) refuse_to_grow();
    return entries_.try_emplace(key, at_first).first->second;
  }
  /// Whatever the budget.
  void restore(std::uint64_t key, Returns returns) { entries_[key] = returns; }

  auto begin() const { return entries_.begin(); }
  auto end() const { return entries_.end(); }

 private:
  struct Identity {
    using is_avalanching = void;
    std::size_t operator()(std::uint64_t key) const { return key; }
  };

  [[noreturn]] void refuse_to_grow() const;

  std::uint64_t megabytes_;
  std::size_t most_entries_ = 0;
  boost::unordered_flat_map<std::uint64_t, Returns, Identity> entries_;
};

}  // namespace arguarena
