#pragma once

#include <bit>

#include "core/framework/graph.hpp"

namespace arguarena {

/// A set of arguments of a small framework, in two machine words.
struct SmallSet {
  static constexpr Argument capacity = 128;

  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static SmallSet of(Argument member) {
    const std::uint64_t bit = std::uint64_t{1} << member % 64;
    const std::uint64_t is_high = 0 - std::uint64_t{member / 64};
    return {bit & ~is_high, bit & is_high};
  }

  bool empty() const { return (low | high) == 0; }
  bool has(Argument member) const { return !(*this & of(member)).empty(); }
  unsigned size() const { return std::popcount(low) + std::popcount(high); }

  SmallSet operator&(SmallSet other) const { return {low & other.low, high & other.high}; }
  SmallSet operator|(SmallSet other) const { return {low | other.low, high | other.high}; }
  SmallSet operator-(SmallSet other) const { return {low & ~other.low, high & ~other.high}; }
  void operator|=(SmallSet other) { *this = *this | other; }
  void operator-=(SmallSet other) { *this = *this - other; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::uint64_t rest = low; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
    for (std::uint64_t rest = high; rest != 0; rest &= rest - 1) visit(64 + std::countr_zero(rest));
  }
};

}  // namespace arguarena
