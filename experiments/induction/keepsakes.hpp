#pragma once

#include <string>
#include <vector>

#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/model.hpp"

namespace arguarena::induction {

/// The files to keep of one run. Each is a path, or empty where it is not wanted.
struct Keepsakes {
  std::string model;
  std::string rules;
  /// These two need a debate, and hold its counter-examples.
  std::string transcript;
  std::string framework;

  bool any() const { return !model.empty() || !rules.empty() || needs_debate(); }
  bool needs_debate() const { return !transcript.empty() || !framework.empty(); }

  /// Throws an InputError where a file cannot be written, or would replace an input or another
  /// output, of which the caller may have one more. Call it before long work.
  void check(const std::vector<std::string>& inputs, const std::string& other_output = {}) const;
  void save(const Model& learnt, const Debate* debate) const;
};

}  // namespace arguarena::induction
