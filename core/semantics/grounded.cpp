#include "core/semantics/grounded.hpp"

namespace arguarena {

void GroundedLabeller::label(const Graph& graph) {
  make_room(graph.size());
  for (const Argument argument : graph.arguments()) {
    labels_[argument] = Label::undecided;
    standing_attackers_[argument] = static_cast<std::uint32_t>(graph.attackers(argument).size());
  }
  propagate(graph, graph.arguments(), [](Argument, Argument) { return true; });
}

void GroundedLabeller::extend(const Graph& graph, std::span<const Argument> arguments) {
  const std::size_t known = accepted_.size();
  for (const Argument argument : arguments) {
    if (labels_[argument] == Label::in) continue;
    accept(argument);
    ++standing_attackers_[argument];  // So that losing its attackers does not accept it again.
  }
  spread(graph, known, [](Argument, Argument) { return true; }, [](Attack) {});
}

Labelling grounded_labelling(const Graph& graph) {
  GroundedLabeller labeller;
  labeller.label(graph);
  Labelling labelling(graph.size());
  for (const Argument argument : graph.arguments()) labelling[argument] = labeller[argument];
  return labelling;
}

}  // namespace arguarena
