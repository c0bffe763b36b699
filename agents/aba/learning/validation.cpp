#include "agents/aba/learning/validation.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "agents/aba/acting/inquiry.hpp"
#include "core/aba/logic/grounder.hpp"
#include "core/support/error.hpp"

namespace arguarena::aba {
namespace {

/// How many of the cases get a wrong or no answer from what is learnt without them.
std::size_t mistakes(Program program, const std::set<Terms>& held_back, Caution caution,
                     const Control& control) {
  std::vector<Pattern> tests;
  const auto hold_back = [&](std::vector<Clause>& examples) {
    std::erase_if(examples, [&](const Clause& example) {
      if (!held_back.contains(example.head.terms)) return false;
      tests.push_back(example.head);
      return true;
    });
    return tests.size();
  };
  const std::size_t positives = hold_back(program.positives);
  hold_back(program.negatives);
  const Grounding result = ground(learn(program, caution, control).program, {tests}, control);
  Inquiry extensions(result.framework, result.examples, result.wanted, control);
  std::set<Terms> wrong;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (extensions.status(result.wanted[index]) != (index < positives ? Truth::yes : Truth::no)) {
      wrong.insert(tests[index].terms);
    }
  }
  return wrong.size();
}

}  // namespace

Folds make_folds(const Program& program, std::size_t count, std::uint64_t seed) {
  Folds folds;
  induction::Dataset classes;
  std::set<Terms> seen;
  for (const auto* examples : {&program.positives, &program.negatives}) {
    for (const Clause& example : *examples) {
      if (!seen.insert(example.head.terms).second) continue;
      folds.cases.push_back(example.head.terms);
      classes.labels.push_back(classes.classes.code_of(
          examples == &program.positives ? program.symbols.signature(example.head.predicate)
                                         : "none"));
    }
  }
  if (count < 2 || count > folds.cases.size()) {
    throw InputError(fmt::format("the number of folds must be from 2 to that of the cases, {}",
                                 folds.cases.size()));
  }
  Random random(seed);
  folds.shares = induction::stratify(classes, classes.all_rows(), count, random);
  return folds;
}

double test_accuracy(const Program& program, const Folds& folds, Caution caution,
                     const Control& control) {
  double wrong = 0;
  double done = 0;
  for (const auto& share : folds.shares) {
    control.report(done++ / static_cast<double>(folds.shares.size()));
    std::set<Terms> held_back;
    for (const induction::Row row : share) held_back.insert(folds.cases[row]);
    wrong += static_cast<double>(mistakes(program, held_back, caution, control.quiet()));
  }
  return 100 * (1 - wrong / static_cast<double>(folds.cases.size()));
}

}  // namespace arguarena::aba
