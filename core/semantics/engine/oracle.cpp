#include "core/semantics/engine/oracle.hpp"

#include "core/semantics/engine/encoding.hpp"

namespace arguarena::engine {

Oracle::Oracle(const Graph& graph, Semantics base, const Context& context)
    : sat_(std::make_unique<SatSearch>(graph, base, context.control)) {}

Oracle::~Oracle() = default;

void Oracle::require(const Goal& goal) {
  sat_->require(goal);
}

std::optional<Extension> Oracle::find(const Goal& goal) {
  sat_->start(goal);
  if (sat_->resume(sat::SatSolver::unlimited) != Progress::found) return std::nullopt;
  return sat_->found();
}

std::optional<Extension> find_set(const Graph& graph, Semantics base, const Goal& goal,
                                  const Context& context) {
  Oracle oracle(graph, base, context);
  oracle.require(goal);
  return oracle.find();
}

}  // namespace arguarena::engine
