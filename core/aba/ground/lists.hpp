#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace arguarena::aba {

/// Numbered lists of numbers, in two flat arrays.
class Lists {
 public:
  using Item = std::uint32_t;

  Lists() = default;

  /// for_each_pair(put) is called twice, and calls put(list, item) for the same pairs each time.
  template <class ForEachPair>
  Lists(std::size_t count, ForEachPair for_each_pair) : starts_(count + 2) {
    for_each_pair([&](Item list, Item /*item*/) { ++starts_[list + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(starts_.back());
    for_each_pair([&](Item list, Item item) { items_[starts_[list + 1]++] = item; });
    starts_.pop_back();
  }

  Item size() const { return static_cast<Item>(starts_.size() - 1); }
  std::size_t item_count() const { return items_.size(); }
  /// How many items the earlier lists hold.
  std::size_t start(Item list) const { return starts_[list]; }
  std::span<const Item> operator[](Item list) const {
    return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
  }

  void append(std::span<const Item> list) {
    items_.insert(items_.end(), list.begin(), list.end());
    starts_.push_back(static_cast<Item>(items_.size()));
  }

 private:
  std::vector<Item> starts_{0};
  std::vector<Item> items_;
};

}  // namespace arguarena::aba
