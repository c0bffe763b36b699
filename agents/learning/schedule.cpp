#include "agents/learning/schedule.hpp"

#include <algorithm>
#include <cmath>

namespace arguarena {

Schedule::Schedule(const Spec& spec, const std::string& name)
    : start_(static_cast<float>(spec.number(name))),
      kept_(1 - spec.number(name + "-decay")),
      linear_(spec.text("schedule") == "linear") {}

void Schedule::describe(std::vector<Parameter>& parameters, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    parameters.push_back(Parameter::number(
        name + "-decay", 0, 0, 1, "Share of " + name + " that is gone by the last episode"));
  }
  parameters.push_back(Parameter::choice("schedule", {"linear", "exponential"}, "How they decay"));
}

float Schedule::factor(double progress) const {
  // An exponential never reaches 0, so a full decay ends at a thousandth.
  return static_cast<float>(linear_ ? 1 - (1 - kept_) * progress
                                    : std::pow(std::max(kept_, 1e-3), progress));
}

}  // namespace arguarena
