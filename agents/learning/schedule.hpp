#pragma once

#include <string>
#include <vector>

#include "core/support/registry.hpp"

namespace arguarena {

/// A learning parameter that may fall over the course of training.
class Schedule {
 public:
  /// Reads the parameters NAME, NAME-decay and schedule.
  Schedule(const Spec& spec, const std::string& name);

  /// Adds NAME-decay for each name, and schedule.
  static void describe(std::vector<Parameter>& parameters, const std::vector<std::string>& names);

  /// The value once the given share of the episodes is over.
  float at(double progress) const { return kept_ == 1 ? start_ : start_ * factor(progress); }

 private:
  float factor(double progress) const;

  float start_;
  double kept_;
  bool linear_;
};

}  // namespace arguarena
