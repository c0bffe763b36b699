#pragma once

#include "agents/induction/methods/debate.hpp"
#include "agents/induction/rules/rule_json.hpp"

namespace arguarena::net {

/// Turns as messages. Sites differ in their codes and in the order of their columns, so a message
/// has names only.
class Wire {
 public:
  /// The premises must be over this dataset, which takes in the rows that others send.
  Wire(induction::Dataset& data, induction::Premises& premises, std::size_t agents);

  Json write(const induction::Turn& turn);
  induction::Turn read(const JsonValue& message, induction::AgentId from);

 private:
  Json write_example(induction::Row row) const;
  induction::Row read_example(const JsonValue& example, induction::RuleReader& reader);

  induction::Dataset& data_;
  induction::RuleWriter writer_;
  /// One for each agent, as each numbers its own exceptions.
  std::vector<induction::RuleReader> readers_;
};

}  // namespace arguarena::net
