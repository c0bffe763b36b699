#include "agents/induction/data/term.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

std::string tagged(Ontology::Kind kind, std::string_view name) {
  return static_cast<char>(kind) + std::string(name);
}

std::string node_text(const Term& term, std::uint32_t index, const Ontology& ontology,
                      const std::vector<const Term::Edge*>& homes) {
  const Term::Node& node = term.nodes[index];
  std::vector<std::string> features;
  for (const auto& set : sets_by_name(node, ontology)) {
    std::vector<std::string> members;
    members.reserve(set.size());
    for (const Term::Edge* edge : set) {
      members.push_back(homes[edge->target] == edge ? node_text(term, edge->target, ontology, homes)
                                                    : fmt::format("#{}", edge->target));
    }
    features.push_back(fmt::format("{}: {}", ontology.feature_name(set.front()->feature),
                                   set.size() == 1 ? members.front() : "{" + join(members) + "}"));
  }
  return (node.shared ? fmt::format("#{}=", index) : "") + std::string(ontology.name(node.symbol)) +
         (features.empty() ? "" : "(" + join(features) + ")");
}

}  // namespace

std::uint64_t mix_text(std::uint64_t hash, std::string_view text) {
  for (const unsigned char letter : text) hash = mix(hash, letter);
  return mix(hash, text.size());
}

Ontology::Ontology() : lineages_{{any}} {
  symbols_.add(tagged(Kind::sort, "any"));
  add(Kind::sort, "number");
}

std::optional<Symbol> Ontology::find(Kind kind, std::string_view name) const {
  return symbols_.find(tagged(kind, name));
}

Symbol Ontology::add(Kind kind, std::string_view name, const std::vector<Symbol>& parents) {
  if (const auto known = find(kind, name)) return *known;
  std::vector<Symbol> lineage{any};
  for (const Symbol parent : parents) {
    for (const Symbol above : lineages_[parent]) {
      if (std::ranges::find(lineage, above) == lineage.end()) lineage.push_back(above);
    }
  }
  std::ranges::stable_sort(lineage, std::greater(),
                           [this](Symbol above) { return lineages_[above].size(); });
  lineage.insert(lineage.begin(), symbols_.add(tagged(kind, name)));
  return lineages_.emplace_back(std::move(lineage)).front();
}

Feature Ontology::feature(std::string_view name) {
  const auto known = features_.find(name);
  return known ? *known : features_.add(name);
}

bool Ontology::is_a(Symbol symbol, Symbol general) const {
  return symbol == general ||
         std::ranges::find(lineages_[symbol], general) != lineages_[symbol].end();
}

Symbol Ontology::common(Symbol first, Symbol second) const {
  return *std::ranges::find_if(lineages_[first], [&](Symbol above) { return is_a(second, above); });
}

std::uint64_t Ontology::fingerprint() const {
  std::uint64_t sum = 0;
  for (Symbol symbol = 0; symbol < symbols_.size(); ++symbol) {
    if (kind(symbol) != Kind::sort) continue;
    std::uint64_t hash = 0;
    for (const Symbol above : lineages_[symbol]) hash = mix_text(hash, symbols_[above]);
    sum += hash;
  }
  return sum;
}

void Term::tidy() {
  constexpr auto unreached = ~std::uint32_t{0};
  std::vector<std::uint32_t> numbers(nodes.size(), unreached);
  std::vector<Node> kept;
  kept.reserve(nodes.size());  // References into it stay valid below.
  const auto reach = [&](std::uint32_t old) {
    if (numbers[old] == unreached) {
      numbers[old] = kept.size();
      kept.emplace_back(std::move(nodes[old])).shared = false;
    } else {
      kept[numbers[old]].shared = true;
    }
    return numbers[old];
  };
  reach(0);
  for (std::size_t next = 0; next != kept.size();) {
    std::vector<Edge>& edges = kept[next++].edges;
    if (!std::ranges::is_sorted(edges, {}, &Edge::feature)) {
      std::ranges::stable_sort(edges, {}, &Edge::feature);
    }
    for (Edge& edge : edges) edge.target = reach(edge.target);
  }
  nodes = std::move(kept);
}

std::string term_text(const Term& term, const Ontology& ontology) {
  return node_text(term, 0, ontology, home_edges(term));
}

std::vector<const Term::Edge*> home_edges(const Term& term) {
  std::vector<const Term::Edge*> homes(term.nodes.size());
  for (const Term::Node& node : term.nodes) {
    for (const Term::Edge& edge : node.edges) {
      if (edge.target != 0 && homes[edge.target] == nullptr) homes[edge.target] = &edge;
    }
  }
  return homes;
}

std::vector<std::vector<const Term::Edge*>> sets_by_name(const Term::Node& node,
                                                         const Ontology& ontology) {
  std::vector<std::vector<const Term::Edge*>> sets;
  for (const Term::Edge& edge : node.edges) {
    if (sets.empty() || sets.back().front()->feature != edge.feature) sets.emplace_back();
    sets.back().push_back(&edge);
  }
  std::ranges::sort(sets, {},
                    [&](const auto& set) { return ontology.feature_name(set.front()->feature); });
  return sets;
}

}  // namespace arguarena::induction
