#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/framework/names.hpp"

namespace arguarena::induction {

/// Mixes a text into a hash, in the same way on every machine.
std::uint64_t mix_text(std::uint64_t hash, std::string_view text);

/// A sort, a constant or a number of an ontology.
using Symbol = std::uint32_t;
using Feature = std::uint32_t;

/// The words of feature terms, and which is a kind of which.
class Ontology {
 public:
  enum class Kind : char { sort = 's', constant = 'c', number = 'n' };
  static constexpr Symbol any = 0;
  static constexpr Symbol any_number = 1;

  Ontology();

  std::optional<Symbol> find(Kind kind, std::string_view name) const;
  /// Adds a symbol that is new. With no parents, it goes under `any`.
  Symbol add(Kind kind, std::string_view name, const std::vector<Symbol>& parents = {});
  Feature feature(std::string_view name);

  Kind kind(Symbol symbol) const { return static_cast<Kind>(symbols_[symbol].front()); }
  std::string_view name(Symbol symbol) const { return symbols_[symbol].substr(1); }
  std::string_view feature_name(Feature feature) const { return features_[feature]; }

  /// The symbol and all above it, the most specific first.
  const std::vector<Symbol>& lineage(Symbol symbol) const { return lineages_[symbol]; }
  bool is_a(Symbol symbol, Symbol general) const;
  /// The most specific symbol that both are.
  Symbol common(Symbol first, Symbol second) const;
  /// A hash of the hierarchy of sorts, whatever the order of their declarations.
  std::uint64_t fingerprint() const;

 private:
  Names symbols_;  // Each after the letter of its kind.
  Names features_;
  std::vector<std::vector<Symbol>> lineages_;
};

/// A feature term: a graph of symbols whose root is node 0. It describes an example, or is a
/// pattern that examples may match.
struct Term {
  struct Edge {
    Feature feature;
    std::uint32_t target;

    bool operator==(const Edge&) const = default;
  };
  struct Node {
    Symbol symbol = Ontology::any;
    /// Sorted by feature. Edges with one feature form a set.
    std::vector<Edge> edges;
    /// Whether more than one way leads to it.
    bool shared = false;
  };

  std::vector<Node> nodes;

  /// Drops what the root cannot reach, numbers the rest breadth first and marks shared nodes.
  void tidy();
};

/// Such as "train(cars: {car(roof: flat), car})".
std::string term_text(const Term& term, const Ontology& ontology);

/// For each node of a tidy term, the edge that first reaches it; null for the root. Writers spell
/// a shared node out there, so that no chain of references nests deeply.
std::vector<const Term::Edge*> home_edges(const Term& term);

/// A node's edges as sets, in the order of their features' names.
std::vector<std::vector<const Term::Edge*>> sets_by_name(const Term::Node& node,
                                                         const Ontology& ontology);

}  // namespace arguarena::induction
