#pragma once

#include <memory>
#include <vector>

#include "agents/induction/methods/conduct.hpp"
#include "agents/induction/methods/debate.hpp"

namespace arguarena::induction {

/// One party to a debate, with rows that only it can see. It knows the others only through the
/// debate, so it behaves the same whether they are in this process or across a network.
class Agent {
 public:
  Agent(Debate& debate, AgentId self, std::vector<Row> rows, const Conduct& conduct);
  Agent(Agent&& other) noexcept;
  ~Agent();

  /// Learns from the examples sent since its last turn, shows how its rules have changed, and
  /// objects to the others' rules. The caller posts the turn.
  Turn speak();

 private:
  class Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace arguarena::induction
