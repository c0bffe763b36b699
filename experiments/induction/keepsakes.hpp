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

  /// All its files, and one more. Throws an InputError for a framework's unknown ending.
  std::vector<std::string> files_and(const std::string& other) const;
  void save(const Model& learnt, const Debate* debate) const;
};

}  // namespace arguarena::induction
