#pragma once

#include <string>

#include "core/framework/framework.hpp"
#include "core/neural/verdicts.hpp"

namespace arguarena::neural {

enum class Speaker { proponent, opponent, judge };

/// Such as "Proponent".
std::string_view name_of(Speaker speaker);

struct Line {
  Speaker speaker;
  /// 0 for the opening, from 1 for the rounds, and one past the last for the verdicts.
  std::size_t round;
  std::string text;
};

/// Reads the rounds aloud, and ends with the verdicts and their reasons. Long lists are cut short,
/// so a round has at most about twenty lines.
std::vector<Line> dialogue_of(const Framework& framework, const Run& run,
                              const std::vector<Finding>& verdicts, const Control& control = {});

}  // namespace arguarena::neural
