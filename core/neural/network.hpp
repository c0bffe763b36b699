#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/framework/graph.hpp"

namespace arguarena::neural {

// The network of Gotou, Hagiwara and Sawamura (2011), with the corrections of docs/neural.md.

using Signal = std::int64_t;

/// The paper's a and b.
inline constexpr Signal support = 2;
inline constexpr Signal inhibition = 5;
static_assert(support > 1 && inhibition > support * support &&
              inhibition * (support - 1) >= support * support);

enum Layer : std::uint8_t { input, first_hidden, second_hidden, output };
inline constexpr std::array all_layers{input, first_hidden, second_hidden, output};

/// Such as "first hidden".
std::string_view name_of(Layer layer);

/// The four neurons of one argument. The input neuron's sum is what it was fed.
struct Column {
  std::array<Signal, all_layers.size()> sums{};
  std::array<std::int8_t, all_layers.size()> outputs{};

  bool is_fed() const { return outputs[input] > 0; }
  /// By what the network was fed.
  bool is_attacked() const { return outputs[first_hidden] < 0; }
  bool is_proponents() const { return outputs[output] > 0; }
  bool is_opponents() const { return outputs[output] < 0; }

  bool operator==(const Column&) const = default;
};

/// Four layers, each with one neuron for each argument. The graph must outlive it.
class Network {
 public:
  struct Change {
    Argument argument;
    Column column;
  };

  explicit Network(const Graph& graph);

  /// Calls visit(argument, weight) for each neuron of the next layer that this neuron feeds.
  template <class Visit>
  static void for_each_connection(const Graph& graph, Layer layer, Argument from, Visit visit) {
    const Signal attack = layer == input ? -inhibition : -1;
    Signal own = support;
    for (const Argument target : graph.targets(from)) {
      if (target == from) {
        own += attack;
      } else {
        visit(target, attack);
      }
    }
    visit(from, own);
  }

  /// The least sum at which a hidden neuron gives `support`.
  static Signal threshold(const Graph& graph, Layer layer, Argument argument);

  /// Makes the argument part of the next pass's input. Inputs stay on.
  void feed(Argument argument);
  /// Passes the input through the layers, and gives the columns that this changed, in order. It
  /// visits only neurons whose sums change.
  std::vector<Change> pass();

  const Column& operator[](Argument argument) const { return columns_[argument]; }

 private:
  Signal activation(Layer layer, Argument argument) const;
  void excite(Layer layer, Argument argument, Signal signal);

  const Graph& graph_;
  std::vector<Column> columns_;
  /// For each layer, the neurons to look at again.
  std::array<std::vector<Argument>, all_layers.size()> excited_;
  /// The columns that this pass has touched, as they were before it.
  std::vector<Change> earlier_;
  std::vector<bool> touched_;
};

}  // namespace arguarena::neural
