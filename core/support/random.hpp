#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace arguarena {

inline constexpr std::uint64_t default_seed = 1;

/// Scrambles 64 bits one-to-one, by the SplitMix64 step (Steele, Lea and Flood 2014).
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Combines two values in order: a seed and the number of a stream, or a hash and its next part.
constexpr std::uint64_t mix(std::uint64_t first, std::uint64_t second) {
  return mix(mix(first) ^ second);
}

/// The xoshiro256++ generator (Blackman and Vigna 2021). It makes its own draws, because the
/// standard distributions give different numbers in different standard libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed = default_seed)
      : state_{mix(seed, 0), mix(seed, 1), mix(seed, 2), mix(seed, 3)} {}

  std::uint64_t bits() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Uniform in [0, bound), for a bound under 2^32. The bias is below 2^-32.
  std::uint32_t below(std::uint64_t bound) {
    const std::uint64_t drawn = bits();
    const std::uint64_t carry = ((drawn & 0xffffffff) * bound) >> 32;
    return static_cast<std::uint32_t>(((drawn >> 32) * bound + carry) >> 32);
  }

  /// Uniform in [0, 1).
  double real() { return static_cast<double>(static_cast<std::int64_t>(bits() >> 11)) * 0x1p-53; }

  bool chance(double probability) { return real() < probability; }

  /// One of the items, of which there must be some.
  template <class Items>
  auto pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (auto count = std::size(items); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_;
};

}  // namespace arguarena
