#include "core/neural/network.hpp"

#include <algorithm>
#include <utility>

namespace arguarena::neural {

std::string_view name_of(Layer layer) {
  constexpr std::array names{"input", "first hidden", "second hidden", "output"};
  return names.at(layer);
}

Network::Network(const Graph& graph)
    : graph_(graph), columns_(graph.size()), touched_(graph.size()) {
  // With a threshold of 0, a neuron fires on no input at all.
  for (const Argument argument : graph.arguments()) {
    if (activation(second_hidden, argument) != 0) excite(second_hidden, argument, 0);
  }
}

Signal Network::threshold(const Graph& graph, Layer layer, Argument argument) {
  if (layer == first_hidden) return support * support;
  return inhibition * static_cast<Signal>(graph.attackers(argument).size());
}

Signal Network::activation(Layer layer, Argument argument) const {
  const Signal sum = columns_[argument].sums[layer];
  if (layer == input) return sum;
  if (layer == output) return support * std::clamp<Signal>(sum, -1, 1);
  if (sum >= threshold(graph_, layer, argument)) return support;
  return layer == first_hidden && sum <= -inhibition ? -inhibition : 0;
}

void Network::excite(Layer layer, Argument argument, Signal signal) {
  if (!touched_[argument]) earlier_.push_back({argument, columns_[argument]});
  touched_[argument] = true;
  columns_[argument].sums[layer] += signal;
  excited_[layer].push_back(argument);
}

void Network::feed(Argument argument) {
  excite(input, argument, support - columns_[argument].sums[input]);
}

std::vector<Network::Change> Network::pass() {
  for (const Layer layer : all_layers) {
    for (const Argument argument : excited_[layer]) {
      const Signal now = activation(layer, argument);
      const Signal rise =
          now - std::exchange(columns_[argument].outputs[layer], static_cast<std::int8_t>(now));
      if (rise == 0 || layer == output) continue;
      for_each_connection(graph_, layer, argument, [&](Argument next, Signal weight) {
        excite(static_cast<Layer>(layer + 1), next, weight * rise);
      });
    }
    excited_[layer].clear();
  }
  std::vector<Change> changes;
  changes.reserve(earlier_.size());
  for (const auto& [argument, before] : earlier_) {
    touched_[argument] = false;
    if (columns_[argument] != before) changes.push_back({argument, columns_[argument]});
  }
  earlier_.clear();
  std::ranges::sort(changes, {}, &Change::argument);
  return changes;
}

}  // namespace arguarena::neural
