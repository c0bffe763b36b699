#pragma once

#include <memory>
#include <vector>

#include "agents/induction/methods/conduct.hpp"
#include "agents/induction/methods/debate.hpp"
#include "agents/induction/methods/shares.hpp"
#include "agents/induction/rules/model.hpp"

namespace arguarena::induction {

/// What came of one method on one split of the rows.
struct Outcome {
  /// One model, or under `individual` one for each agent that has rows.
  std::vector<Model> models;
  /// The number of rows that each agent gave away.
  std::vector<std::size_t> disclosed;
  /// Null where the agents did not argue.
  std::shared_ptr<const Debate> debate;
};

struct MethodKind {
  Outcome (*run)(const std::shared_ptr<Premises>&, const Shares&, const Conduct&);
  Protocol protocol;
};

const Registry<MethodKind>& methods();
Spec default_method();

/// Whether the agents take turns in a debate, as they must for a transcript or over a network.
bool has_debate(const Spec& method);
/// Throws an InputError, with the methods that would do, where they do not.
void check_has_debate(const Spec& method);
Protocol protocol_of(const Spec& method);

/// Runs all the agents in this process.
Outcome run_method(const Spec& method, const Spec& learner, std::shared_ptr<const Dataset> data,
                   const Shares& shares, std::uint32_t min_support = 1,
                   const Control& control = {});

}  // namespace arguarena::induction
