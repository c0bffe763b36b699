#pragma once

#include <cstdint>
#include <string>

namespace arguarena::probabilistic {

/// A probability with the precision of a double and an exponent that cannot underflow. Unlike a
/// logarithm, it adds cheaply and keeps 0.5 * 0.5 at exactly 0.25.
class Chance {
 public:
  constexpr Chance() = default;
  /// The value must not be negative.
  constexpr Chance(double value) {
    if (value == 0) return;
    for (digits_ = value, shifts_ = 0; digits_ < shift; ++shifts_) digits_ /= shift;
  }

  bool is_zero() const { return digits_ == 0; }
  /// The nearest double up to 1, which is 0 below about 1e-308.
  double value() const;
  /// Minus infinity for 0.
  double log10() const;

  friend Chance operator*(Chance first, Chance second) {
    first.digits_ *= second.digits_;
    first.shifts_ += second.shifts_;
    if (first.digits_ >= shift) return first;
    if (first.is_zero()) return {};
    first.digits_ /= shift;
    ++first.shifts_;
    return first;
  }

  friend Chance operator+(Chance first, Chance second) {
    const bool in_order = first.shifts_ <= second.shifts_;
    Chance sum = in_order ? first : second;
    const Chance& rest = in_order ? second : first;
    const std::int64_t gap = rest.shifts_ - sum.shifts_;
    if (gap < 2) sum.digits_ += gap == 0 ? rest.digits_ : rest.digits_ * shift;
    return sum;
  }

  /// The divisor must not be 0.
  friend Chance operator/(Chance part, Chance whole);

  Chance& operator*=(Chance other) { return *this = *this * other; }
  Chance& operator+=(Chance other) { return *this = *this + other; }

 private:
  static constexpr int shift_bits = 256;
  static constexpr double shift = 0x1p-256;

  // The value is digits_ * shift ^ shifts_.
  double digits_ = 0;
  std::int64_t shifts_ = std::int64_t{1} << 60;
};

/// Such as "0.308" or "4.786e-694". Only 0 shows as 0, and only what a double takes for 1 as 1.
std::string to_text(Chance chance, int digits = 10);

/// The chances of an event and of its opposite. With both at hand, nothing needs the subtraction
/// that would lose the digits of one that is tiny.
struct Odds {
  Chance yes;
  Chance no = 1;

  static Odds of(double probability) { return {probability, 1 - probability}; }
  bool is_uncertain() const { return !yes.is_zero() && !no.is_zero(); }

  // These combine independent events.
  friend Odds operator~(const Odds& odds) { return {odds.no, odds.yes}; }
  friend Odds operator&(const Odds& first, const Odds& second) {
    return {first.yes * second.yes, first.no + first.yes * second.no};
  }
  friend Odds operator|(const Odds& first, const Odds& second) { return ~(~first & ~second); }
};

}  // namespace arguarena::probabilistic
