#include "core/probabilistic/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/semantics/explanation.hpp"

namespace arguarena::probabilistic {
namespace {

/// The digits that mean something: down to the second digit of the interval's width.
int digits_for(const Sample& sample) {
  const double width = 1 - (sample.low / sample.high).value();
  return std::clamp(2 - static_cast<int>(std::ceil(std::log10(width)) - 1), 2, 8);
}

}  // namespace

std::string_view name_of(Technique technique) {
  constexpr std::array names{"closed form", "dynamic programming", "decision diagrams",
                             "enumeration of worlds", "sampling"};
  return names.at(static_cast<std::size_t>(technique));
}

std::string_view name_of(Kind kind) {
  constexpr std::array names{"set", "credulous", "skeptical"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string describe_event(const Framework& framework, const Query& query) {
  const std::string_view semantics = name_of(query.semantics);
  if (query.kind == Kind::set) {
    return fmt::format("{} is {}", describe_set(framework, query.arguments), semantics);
  }
  return fmt::format("{} is {}ly accepted under {} semantics",
                     framework.name(query.arguments.front()), name_of(query.kind), semantics);
}

std::string short_text(const Answer& answer, int digits) {
  if (!answer.sample) return to_text(answer.chance, digits);
  digits = std::min(digits, digits_for(*answer.sample));
  if (answer.is_only_a_bound()) return "< " + to_text(answer.sample->high, digits);
  return "~" + to_text(answer.chance, digits);
}

std::string interval_text(const Sample& sample) {
  return to_text(sample.low, digits_for(sample)) + " to " +
         to_text(sample.high, digits_for(sample));
}

std::string describe_technique(const Answer& answer) {
  if (!answer.sample) return fmt::format("Exact, by {}.", name_of(answer.technique));
  return fmt::format("Estimated from {} sampled worlds{}; the 95% interval is {}.",
                     answer.sample->worlds, answer.is_only_a_bound() ? ", with no hit" : "",
                     interval_text(*answer.sample));
}

}  // namespace arguarena::probabilistic
