#pragma once

#include <optional>

#include "agents/aba/learning/learner.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_repairs = 1000;

/// One way to end a conflict: some rules give way, by exceptions to their assumptions.
struct Repair {
  std::vector<Clause> rules;
  std::vector<Clause> assumptions;
  std::vector<Clause> contraries;
  /// The exceptions that the conflict's other repairs make and this one does not.
  std::vector<Pattern> spared;
};

/// Cases that set the same rules against each other.
struct Conflict {
  std::vector<std::string> cases;
  std::vector<Repair> repairs;
};

/// How far a repair reaches.
enum class Reach {
  /// It is folded into a rule, so what is found out about one case decides all like it.
  general,
  single_case
};

/// Finds what keeps a program from having an extension that fits its examples. It gives an
/// assumption to each of the `learnt` rules that takes part and has none, and tells the trace.
/// The result is absent, and the program unchanged, where no exceptions help.
std::optional<std::vector<Conflict>> find_conflicts(Program& program,
                                                    std::pair<std::size_t, std::size_t> learnt,
                                                    Reach reach, Trace& trace,
                                                    const Control& control);

/// Adds the repair's statements. With a selector, its rules apply only under that assumption.
void apply(const Repair& repair, Program& program, const Pattern* selector = nullptr);

/// Adds all repairs, each under a new assumption, so that an extension takes exactly one for each
/// conflict. The candidate frameworks thus stay apart, though their number can be exponential.
/// Gives those assumptions, conflict by conflict.
std::vector<Pattern> apply_as_candidates(const std::vector<Conflict>& conflicts, Program& program);

}  // namespace arguarena::aba
