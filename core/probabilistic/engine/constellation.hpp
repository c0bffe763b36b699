#pragma once

#include <span>
#include <vector>

#include "core/framework/framework.hpp"
#include "core/probabilistic/query.hpp"

namespace arguarena::probabilistic {

/// An attack, and its probability where both of its ends are present.
struct Link {
  Argument from;
  Argument to;
  double probability;
};

/// The random parts of a framework, numbered: first its arguments, then its attacks.
using Element = std::size_t;

/// A framework with nothing but its probabilities, in flat arrays.
class Constellation {
 public:
  /// Leaves out the attacks that no world has. No attack may repeat.
  Constellation(std::vector<Odds> presence, std::vector<Link> links);
  explicit Constellation(const Framework& framework);

  const Graph& graph() const { return graph_; }
  Argument size() const { return graph_.size(); }
  const std::vector<Odds>& presence() const { return presence_; }
  std::span<const Link> links() const { return links_; }
  std::span<const Link> attacks_on(Argument argument) const {
    return {links_.data() + starts_[argument], links_.data() + starts_[argument + 1]};
  }

  std::size_t element_count() const { return size() + links_.size(); }
  /// The link must be one of this constellation's own, not a copy.
  Element element_of(const Link& link) const { return size() + (&link - links_.data()); }
  Odds odds(Element element) const {
    return element < size() ? presence_[element] : Odds::of(links_[element - size()].probability);
  }
  std::vector<Element> uncertain_elements() const;

 private:
  Graph graph_;
  std::vector<Odds> presence_;
  /// By target.
  std::vector<Link> links_;
  std::vector<std::uint32_t> starts_;
};

/// What every technique takes.
struct Problem {
  Constellation model;
  Query query;

  /// Whether each argument is one of the query's.
  std::vector<bool> marks() const;
};

}  // namespace arguarena::probabilistic
