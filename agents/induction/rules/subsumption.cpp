#include "agents/induction/rules/subsumption.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "core/support/error.hpp"

namespace arguarena::induction {
namespace {

using Index = std::uint32_t;
using Edges = std::span<const Term::Edge>;
constexpr Index none = ~Index{0};

Edges set_of(Edges edges, Feature feature) {
  const auto first = std::ranges::find(edges, feature, &Term::Edge::feature);
  return {first, std::find_if(first, edges.end(),
                              [&](const Term::Edge& edge) { return edge.feature != feature; })};
}

/// Cut at its shared nodes, a pattern is a forest, and a tree matches in polynomial time. So only
/// the places of the shared nodes are searched for.
class Matcher {
 public:
  Matcher(const Term& pattern, const Term& term, const Ontology& ontology)
      : pattern_(pattern), term_(term), ontology_(ontology) {}

  bool match() {
    for (Index node = 0; node < pattern_.nodes.size(); ++node) {
      if (pattern_.nodes[node].shared) shared_.push_back(node);
    }
    if (shared_.empty()) return fits_below(0, 0);
    places_.assign(pattern_.nodes.size(), none);
    places_[0] = 0;
    std::erase(shared_, 0);
    return place(0);
  }

 private:
  bool place(std::size_t placed) {
    if (!fits_below(0, 0)) return false;
    for (const Index node : std::span(shared_).first(placed)) {
      if (!fits_below(node, places_[node])) return false;
    }
    if (placed == shared_.size()) return true;
    const Index node = shared_[placed];
    for (places_[node] = 0; places_[node] < term_.nodes.size(); ++places_[node]) {
      if (fits_below(node, places_[node]) && place(placed + 1)) return true;
    }
    places_[node] = none;
    return false;
  }

  bool fits(Index node, Index target) {
    if (!pattern_.nodes[node].shared) return fits_below(node, target);
    return places_[node] == none
               ? ontology_.is_a(term_.nodes[target].symbol, pattern_.nodes[node].symbol)
               : places_[node] == target;
  }

  bool fits_below(Index node, Index target) {
    constexpr std::size_t budget = 200'000'000;
    if (++steps_ > budget) {
      throw BudgetExceeded("the descriptions share too many nodes to be matched in good time");
    }
    if (!ontology_.is_a(term_.nodes[target].symbol, pattern_.nodes[node].symbol)) return false;
    for (Edges rest = pattern_.nodes[node].edges; !rest.empty();) {
      const Edges wanted = set_of(rest, rest.front().feature);
      if (!fits_set(wanted, set_of(term_.nodes[target].edges, rest.front().feature))) return false;
      rest = rest.subspan(wanted.size());
    }
    return true;
  }

  bool fits_set(Edges wanted, Edges offered) {
    if (wanted.size() > offered.size()) return false;
    if (wanted.size() == 1) {
      return std::ranges::any_of(
          offered, [&](const Term::Edge& edge) { return fits(wanted[0].target, edge.target); });
    }
    std::vector<std::vector<Index>> options(wanted.size());
    std::vector<Index> takers(offered.size(), none);
    for (Index member = 0; member < wanted.size(); ++member) {
      for (Index option = 0; option < offered.size(); ++option) {
        if (fits(wanted[member].target, offered[option].target)) options[member].push_back(option);
      }
      std::vector<bool> tried(offered.size());
      if (!augment(member, options, takers, tried)) return false;
    }
    return true;
  }

  /// Kuhn's step for bipartite matching.
  static bool augment(Index member, const std::vector<std::vector<Index>>& options,
                      std::vector<Index>& takers, std::vector<bool>& tried) {
    for (const Index option : options[member]) {
      if (tried[option]) continue;
      tried[option] = true;
      if (takers[option] == none || augment(takers[option], options, takers, tried)) {
        takers[option] = member;
        return true;
      }
    }
    return false;
  }

  const Term& pattern_;
  const Term& term_;
  const Ontology& ontology_;
  std::vector<Index> shared_;
  std::vector<Index> places_;
  std::size_t steps_ = 0;
};

/// Each node of the result stands for a pair of nodes, so what both terms share stays shared.
class AntiUnifier {
 public:
  AntiUnifier(const Term& first, const Term& second, const Ontology& ontology)
      : first_(first), second_(second), ontology_(ontology) {}

  Term run() && {
    // Leaving out what lies deeper or further only generalises, and keeps cyclic terms small.
    constexpr std::size_t deepest = 60;
    const std::size_t most_nodes = 4 * std::min(first_.nodes.size(), second_.nodes.size());
    node_for(0, 0, 0);
    for (Index node = 0; node < pairs_.size() && pairs_.size() <= most_nodes; ++node) {
      if (pairs_[node].depth < deepest) expand(node);
    }
    result_.tidy();
    return std::move(result_);
  }

 private:
  struct Pair {
    Index first;
    Index second;
    std::size_t depth;
  };

  Symbol common(Index first, Index second) const {
    return ontology_.common(first_.nodes[first].symbol, second_.nodes[second].symbol);
  }

  Index node_for(Index first, Index second, std::size_t depth) {
    if (first_.nodes[first].shared && second_.nodes[second].shared) {
      const auto [known, is_new] = nodes_.try_emplace({first, second}, pairs_.size());
      if (!is_new) return known->second;
    }
    pairs_.push_back({first, second, depth});
    result_.nodes.push_back({common(first, second)});
    return pairs_.size() - 1;
  }

  /// Roughly the size of what two nodes have in common, as far down as the levels go.
  std::size_t similarity(Index first, Index second, int levels) const {
    std::size_t score = ontology_.lineage(common(first, second)).size();
    if (levels == 0) return score;
    for (const Term::Edge& edge : first_.nodes[first].edges) {
      std::size_t best = 0;
      for (const Term::Edge& other : set_of(second_.nodes[second].edges, edge.feature)) {
        best = std::max(best, similarity(edge.target, other.target, levels - 1));
      }
      score += best;
    }
    return score;
  }

  std::vector<std::pair<Index, Index>> pair_up(Edges first, Edges second) const {
    if (first.size() == 1 && second.size() == 1) return {{first[0].target, second[0].target}};
    std::vector<std::pair<std::size_t, std::pair<Index, Index>>> ranked;
    for (const Term::Edge& one : first) {
      for (const Term::Edge& other : second) {
        ranked.push_back({similarity(one.target, other.target, 2), {one.target, other.target}});
      }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<std::pair<Index, Index>> pairs;
    for (const auto& entry : ranked) {
      const auto clashes = [&](const auto& pair) {
        return pair.first == entry.second.first || pair.second == entry.second.second;
      };
      if (std::ranges::none_of(pairs, clashes)) pairs.push_back(entry.second);
    }
    return pairs;
  }

  void expand(Index node) {
    const Pair pair = pairs_[node];
    for (Edges rest = first_.nodes[pair.first].edges; !rest.empty();) {
      const Feature feature = rest.front().feature;
      const Edges set = set_of(rest, feature);
      rest = rest.subspan(set.size());
      for (const auto& [first, second] :
           pair_up(set, set_of(second_.nodes[pair.second].edges, feature))) {
        const Index target = node_for(first, second, pair.depth + 1);
        result_.nodes[node].edges.push_back({feature, target});
      }
    }
  }

  const Term& first_;
  const Term& second_;
  const Ontology& ontology_;
  Term result_;
  std::vector<Pair> pairs_;
  std::map<std::pair<Index, Index>, Index> nodes_;
};

}  // namespace

bool subsumes(const Term& pattern, const Term& term, const Ontology& ontology) {
  return Matcher(pattern, term, ontology).match();
}

Term anti_unify(const Term& first, const Term& second, const Ontology& ontology) {
  return AntiUnifier(first, second, ontology).run();
}

}  // namespace arguarena::induction
