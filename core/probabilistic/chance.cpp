#include "core/probabilistic/chance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

namespace arguarena::probabilistic {

double Chance::value() const {
  if (shifts_ > 5) return 0;
  const double nearest = std::ldexp(digits_, static_cast<int>(-shift_bits * shifts_));
  // Subnormal numbers have lost digits, and rounding can lift a sum just past 1.
  return nearest < std::numeric_limits<double>::min() ? 0 : std::min(nearest, 1.0);
}

double Chance::log10() const {
  if (const double nearest = value(); nearest > 0) return std::log10(nearest);
  return std::log10(digits_) + static_cast<double>(shifts_) * std::log10(shift);
}

Chance operator/(Chance part, Chance whole) {
  if (part.is_zero()) return {};
  Chance ratio(part.digits_ / whole.digits_);
  ratio.shifts_ += part.shifts_ - whole.shifts_;
  if (ratio.digits_ > 1 && ratio.shifts_ > 0) {
    ratio.digits_ *= Chance::shift;
    --ratio.shifts_;
  }
  return ratio;
}

std::string to_text(Chance chance, int digits) {
  if (chance.is_zero()) return "0";
  if (const double value = chance.value(); value > 0) {
    constexpr int trusted_digits = 14;
    std::string text = fmt::format("{:.{}g}", value, digits);
    while (text == "1" && digits < trusted_digits) text = fmt::format("{:.{}g}", value, ++digits);
    return text;
  }
  const double logarithm = chance.log10();
  const double exponent = std::floor(logarithm);
  // The exponent uses up some of the logarithm's digits.
  const std::string front =
      fmt::format("{:.{}g}", std::pow(10, logarithm - exponent), std::min(digits, 6));
  return front == "10" ? fmt::format("1e{:.0f}", exponent + 1)
                       : fmt::format("{}e{:.0f}", front, exponent);
}

}  // namespace arguarena::probabilistic
