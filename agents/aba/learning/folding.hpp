#pragma once

#include "agents/aba/learning/covering.hpp"
#include "agents/aba/learning/trace.hpp"

namespace arguarena::aba {

/// Facts to turn into rules, and the atoms that those rules must not derive.
struct FoldingTask {
  std::vector<Pattern> facts;
  std::vector<Pattern> forbidden;
  Caution caution = Caution::every_extension;
  /// The constants that variables range over.
  Marks domain;
};

/// Adds to the program rules, and assumptions for their exceptions, that derive the facts and
/// nothing that is forbidden. Under `some_extension` they do so in one extension, and name no
/// individual.
void fold(const FoldingTask& task, const Knowledge& knowledge, Program& program, Trace& trace,
          const Control& control);

/// The constants that the atoms do not have as arguments.
Marks constants_outside(const Symbols& symbols, const std::vector<Pattern>& atoms);

}  // namespace arguarena::aba
