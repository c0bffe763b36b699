#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/framework/graph.hpp"

// One copy for each width of vector register, chosen when the program starts.
#if defined(__x86_64__) && defined(__ELF__) && !defined(__clang__)
#define FOR_EACH_PROCESSOR \
  __attribute__((flatten, target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FOR_EACH_PROCESSOR __attribute__((flatten))
#endif

namespace arguarena::engine {

/// 512 bits, which the compiler maps to the widest registers of the function that it is inlined in.
struct alignas(64) Block {
  static constexpr unsigned words = 8;
  static constexpr unsigned size = 64 * words;
  using Lanes = std::uint64_t __attribute__((vector_size(8 * words)));

  Lanes lanes{};

  Block operator&(const Block& other) const { return {lanes & other.lanes}; }
  Block operator|(const Block& other) const { return {lanes | other.lanes}; }
  Block operator-(const Block& other) const { return {lanes & ~other.lanes}; }
  void operator&=(const Block& other) { lanes &= other.lanes; }
  void operator|=(const Block& other) { lanes |= other.lanes; }
  void operator^=(const Block& other) { lanes ^= other.lanes; }
  void operator-=(const Block& other) { lanes &= ~other.lanes; }

  bool any() const {
    std::uint64_t all = 0;
    for (unsigned word = 0; word < words; ++word) all |= lanes[word];
    return all != 0;
  }

  unsigned count() const {
    unsigned sum = 0;
    for (unsigned word = 0; word < words; ++word) sum += std::popcount(lanes[word]);
    return sum;
  }

  /// A bit for each word that is not 0.
  unsigned used_words() const {
    unsigned used = 0;
    for (unsigned word = 0; word < words; ++word) used |= (lanes[word] != 0 ? 1U : 0U) << word;
    return used;
  }

  /// Writes the position of each set bit, plus the offset, and gives the end. One loop serves all
  /// words, because each loop's exit is a mispredicted branch.
  Argument* list(Argument offset, Argument* out) const {
    auto rest = std::bit_cast<std::array<std::uint64_t, words>>(*this);
    for (unsigned used = used_words(); used != 0;) {
      const int word = std::countr_zero(used);
      *out++ = offset + 64 * word + std::countr_zero(rest[word]);
      rest[word] &= rest[word] - 1;
      used &= used - (rest[word] == 0 ? 1 : 0);
    }
    return out;
  }
};

inline void set_bit(Block* row, Argument bit) {
  row[bit / Block::size].lanes[bit / 64 % Block::words] |= std::uint64_t{1} << bit % 64;
}

inline bool has_bit(const Block* row, Argument bit) {
  return (row[bit / Block::size].lanes[bit / 64 % Block::words] >> bit % 64 & 1) != 0;
}

}  // namespace arguarena::engine
