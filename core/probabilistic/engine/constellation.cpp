#include "core/probabilistic/engine/constellation.hpp"

#include <algorithm>

namespace arguarena::probabilistic {
namespace {

std::vector<Odds> presence_in(const Framework& framework) {
  std::vector<Odds> presence(framework.size());
  for (const Argument argument : framework.graph().arguments()) {
    presence[argument] = Odds::of(framework.details(argument).probability);
  }
  return presence;
}

std::vector<Link> links_in(const Framework& framework) {
  std::vector<Link> links;
  links.reserve(framework.graph().attack_count());
  for (const Argument from : framework.graph().arguments()) {
    for (const Argument to : framework.graph().targets(from)) {
      links.push_back({from, to, framework.details(Attack{from, to}).probability});
    }
  }
  return links;
}

}  // namespace

Constellation::Constellation(std::vector<Odds> presence, std::vector<Link> links)
    : presence_(std::move(presence)) {
  std::erase_if(links, [&](const Link& link) {
    return link.probability == 0 || presence_[link.from].yes.is_zero() ||
           presence_[link.to].yes.is_zero();
  });
  std::vector<Attack> attacks(links.size());
  std::ranges::transform(links, attacks.begin(),
                         [](const Link& link) { return Attack{link.from, link.to}; });
  graph_ = Graph(presence_.size(), std::move(attacks));

  starts_.assign(size() + 2, 0);
  for (const Argument argument : graph_.arguments()) {
    starts_[argument + 2] = starts_[argument + 1] + graph_.attackers(argument).size();
  }
  links_.resize(links.size());
  for (const Link& link : links) links_[starts_[link.to + 1]++] = link;
}

Constellation::Constellation(const Framework& framework)
    : Constellation(presence_in(framework), links_in(framework)) {}

std::vector<Element> Constellation::uncertain_elements() const {
  std::vector<Element> uncertain;
  for (Element element = 0; element < element_count(); ++element) {
    if (odds(element).is_uncertain()) uncertain.push_back(element);
  }
  return uncertain;
}

std::vector<bool> Problem::marks() const {
  std::vector<bool> marked(model.size());
  for (const Argument argument : query.arguments) marked[argument] = true;
  return marked;
}

}  // namespace arguarena::probabilistic
