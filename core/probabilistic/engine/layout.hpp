#pragma once

#include "core/probabilistic/engine/diagram.hpp"
#include "core/probabilistic/engine/labels.hpp"
#include "core/probabilistic/engine/orders.hpp"

namespace arguarena::probabilistic {

/// The order of a diagram's variables. Each argument in turn has its presence, two variables for
/// each unknown labelling, and its attacks to and from later arguments.
class Layout {
 public:
  Layout(const Constellation& model, Order order, std::size_t unknowns);

  const std::vector<Odds>& variables() const { return variables_; }
  /// Work that goes from the last variables up leaves most of a diagram alone at each step.
  auto upwards() const { return std::views::reverse(order_); }
  std::uint32_t place(Argument argument) const { return places_[argument]; }

  // These need a DiagramSpace of the variables.
  Worlds<Diagram> worlds() const;
  Labels<Diagram> unknown(std::size_t number) const;

 private:
  const Constellation& model_;
  Order order_;
  std::vector<std::uint32_t> places_;
  std::vector<Odds> variables_;
  std::vector<std::size_t> of_element_;
  std::vector<std::size_t> of_labels_;
};

}  // namespace arguarena::probabilistic
