#include "core/probabilistic/engine/layout.hpp"

#include <algorithm>

namespace arguarena::probabilistic {

Layout::Layout(const Constellation& model, Order order, std::size_t unknowns)
    : model_(model),
      order_(std::move(order)),
      places_(order_.size()),
      of_element_(model.element_count()),
      of_labels_(order_.size()) {
  for (std::uint32_t place = 0; place < order_.size(); ++place) places_[order_[place]] = place;
  const auto ends = [&](const Link* link) -> std::pair<std::uint32_t, std::uint32_t> {
    return std::minmax(places_[link->from], places_[link->to]);
  };
  std::vector<const Link*> links;
  for (const Link& link : model.links()) links.push_back(&link);
  std::ranges::sort(links, {}, [&](const Link* link) { return std::pair(ends(link), link->to); });

  const auto add = [&](Element element) {
    of_element_[element] = variables_.size();
    if (model.odds(element).is_uncertain()) variables_.push_back(model.odds(element));
  };
  auto link = links.begin();
  for (const Argument argument : order_) {
    add(argument);
    of_labels_[argument] = variables_.size();
    variables_.resize(variables_.size() + 2 * unknowns);
    for (; link != links.end() && ends(*link).first == places_[argument]; ++link) {
      add(model.element_of(**link));
    }
  }
}

Worlds<Diagram> Layout::worlds() const {
  Worlds<Diagram> worlds(model_);
  for (Element element = 0; element < model_.element_count(); ++element) {
    const Odds odds = model_.odds(element);
    if (odds.is_uncertain()) {
      worlds.has[element] = DiagramSpace::variable(of_element_[element]);
    } else if (odds.no.is_zero()) {
      worlds.has[element] = ~Diagram();
    }
  }
  return worlds;
}

Labels<Diagram> Layout::unknown(std::size_t number) const {
  Labels<Diagram> labels(model_.size());
  for (const Argument argument : order_) {
    labels.in[argument] = DiagramSpace::variable(of_labels_[argument] + 2 * number);
    labels.out[argument] = DiagramSpace::variable(of_labels_[argument] + 2 * number + 1);
  }
  return labels;
}

}  // namespace arguarena::probabilistic
