#include "agents/induction/learners/traits.hpp"

#include <algorithm>

namespace arguarena::induction {

std::vector<std::uint32_t> Traits::paths_to_nodes(const Term& term) {
  const std::vector<const Term::Edge*> homes = home_edges(term);
  std::vector<std::uint32_t> paths(term.nodes.size());
  for (std::size_t node = 0; node < term.nodes.size(); ++node) {
    for (const Term::Edge& edge : term.nodes[node].edges) {
      if (homes[edge.target] != &edge) continue;
      const std::uint64_t key = std::uint64_t{paths[node]} << 32 | edge.feature;
      paths[edge.target] = paths_.try_emplace(key, paths_.size() + 1).first->second;
    }
  }
  return paths;
}

Trait Traits::trait(std::uint32_t path, Symbol symbol) {
  return traits_.try_emplace(std::uint64_t{path} << 32 | symbol, traits_.size()).first->second;
}

const std::vector<Trait>& Traits::of(Row row) {
  std::vector<Trait>& traits = rows_[row];
  if (!traits.empty()) return traits;
  const Term& term = data_.descriptions[row];
  const std::vector<std::uint32_t> paths = paths_to_nodes(term);
  for (std::size_t node = 0; node < paths.size(); ++node) {
    for (const Symbol symbol : data_.ontology->lineage(term.nodes[node].symbol)) {
      traits.push_back(trait(paths[node], symbol));
    }
  }
  std::ranges::sort(traits);
  traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
  return traits;
}

std::vector<Trait> Traits::of_nodes(const Term& term) {
  std::vector<Trait> traits = paths_to_nodes(term);
  for (std::size_t node = 0; node < traits.size(); ++node) {
    traits[node] = trait(traits[node], term.nodes[node].symbol);
  }
  return traits;
}

}  // namespace arguarena::induction
