#pragma once

#include <stdexcept>

#include "agents/aba/learning/additions.hpp"
#include "agents/aba/learning/trace.hpp"
#include "core/aba/logic/program.hpp"

namespace arguarena::aba {

/// No rules that are added to the background can make it fit the examples.
class NoSolution : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Learnt {
  /// The background, then what was learnt.
  Program program;
  Extent background;
  Trace trace;
  Caution caution = Caution::every_extension;

  /// Such as "Learnt 2 rules with 1 new assumption. Every stable extension fits the examples."
  std::string summary() const;
  /// The learnt rules as text. statements() also declares their assumptions.
  std::vector<std::string> rules() const;
  std::string statements() const { return statements_after(program, background); }
};

/// ABA Learning from the program's examples. The result has been checked against them.
Learnt learn(const Program& program, Caution caution = Caution::every_extension,
             const Control& control = {});

}  // namespace arguarena::aba
