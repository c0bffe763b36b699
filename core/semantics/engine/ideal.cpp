#include "core/semantics/engine/ideal.hpp"

#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/parts.hpp"
#include "core/semantics/engine/preferred.hpp"

namespace arguarena::engine {
namespace {

/// A superset of the ideal extension that defends its members. It only shrinks.
class Candidates {
 public:
  explicit Candidates(const Graph& graph)
      : graph_(graph), kept_(graph.size(), true), answers_(graph.size()) {
    for (const Argument argument : graph.arguments()) {
      answers_[argument] = static_cast<std::uint32_t>(graph.attackers(argument).size());
    }
  }

  /// Drops the arguments, and each candidate that loses its last defender against some attacker.
  void drop(std::span<const Argument> arguments) {
    Arguments dropped;
    const auto enqueue = [&](std::span<const Argument> some) {
      for (const Argument argument : some) {
        if (kept_[argument]) dropped.push_back(argument);
        kept_[argument] = false;
      }
    };
    enqueue(arguments);
    while (!dropped.empty()) {
      const auto relieved = graph_.targets(dropped.back());
      dropped.pop_back();
      for (const Argument attacker : relieved) {
        if (--answers_[attacker] == 0) enqueue(graph_.targets(attacker));
      }
    }
  }

  bool holds(Argument argument) const { return kept_[argument]; }

  void keep_only(const Extension& set) {
    Arguments others;
    std::ranges::set_difference(members(), set, std::back_inserter(others));
    drop(others);
  }

  Extension members() const {
    Extension kept;
    for (const Argument argument : graph_.arguments()) {
      if (kept_[argument]) kept.push_back(argument);
    }
    return kept;
  }

 private:
  const Graph& graph_;
  std::vector<bool> kept_;
  /// How many candidates attack each argument.
  std::vector<std::uint32_t> answers_;
};

/// Drops the candidates within the focus that some admissible set attacks.
void drop_attacked(const Graph& graph, Candidates& candidates, Arguments focus,
                   const Context& context) {
  Splitter splitter(graph);
  const Extension all = all_arguments(graph);
  const auto relevant = [&] {
    std::erase_if(focus, [&](Argument argument) { return !candidates.holds(argument); });
    return splitter.ancestors(all, focus);
  };
  for (Extension open = relevant(); !open.empty();) {
    const Part part = splitter.cut(open);
    Oracle oracle(part.graph(), Semantics::admissible, context);
    // A new oracle pays once the relevant part has halved.
    for (; 2 * open.size() > part.members().size(); open = relevant()) {
      const Extension attackers = attackers_of(graph, focus);
      oracle.require({.one_of = {part.inner(attackers)}});
      const auto attacking = oracle.find();
      if (!attacking) return;
      Reduct grown(graph);
      grown.accept(part.outer(*attacking));
      grown.accept_self_defending(attackers);
      for (const Argument member : grown.extension()) candidates.drop(graph.targets(member));
    }
  }
}

/// The ideal extension is the largest admissible set that no admissible set attacks (Dung,
/// Mancarella and Toni 2007). The graph's grounded extension must be empty.
Extension ideal_of(const Graph& graph, const Context& context) {
  Candidates candidates(graph);
  const Reduct start(graph);
  for (const Argument argument : graph.arguments()) {
    if (graph.attacks(argument, argument)) candidates.drop({&argument, 1});
    if (start.defends_itself(argument)) candidates.drop(graph.targets(argument));
  }
  Splitter splitter(graph);
  const Extension relevant = splitter.ancestors(all_arguments(graph), candidates.members());
  const Part part = splitter.cut(relevant);
  candidates.keep_only(part.outer(preferred_above(part.graph(), {}, context)));
  if (candidates.members().empty()) return {};

  // The first layers are cheap to settle, and what drops out there takes most of the rest along.
  const Groups layers = splitter.layers(relevant);
  Arguments first;
  for (std::size_t index = 0, settled = 0; index < layers.size(); ++index) {
    first.insert(first.end(), layers[index].begin(), layers[index].end());
    if (4 * first.size() > relevant.size()) break;
    if (first.size() < std::max(2 * settled, relevant.size() / 1024)) continue;
    drop_attacked(graph, candidates, {first.begin() + settled, first.end()}, context);
    settled = first.size();
  }
  drop_attacked(graph, candidates, relevant, context);
  return candidates.members();
}

}  // namespace

std::optional<Extension> find_ideal(const Graph& graph, const Wish& wish, const Context& context) {
  Reduct reduct(graph);
  if (reduct.denies(wish)) return std::nullopt;
  Splitter splitter(graph);
  const auto settle = [&](std::span<const Argument> arguments) {
    const Groups groups = splitter.independent(arguments);
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const Part part = splitter.cut(groups[index]);
      reduct.accept(part.outer(ideal_of(part.graph(), context)));
    }
  };
  const Extension open = reduct.undecided();
  if (reduct.leaves_open(wish)) {
    // The answer depends on the ancestors alone, and may spare the rest.
    const Extension relevant = splitter.ancestors(open, {&*wish.argument, 1});
    if (!wish.whole || wish.as_member) {
      settle(relevant);
      if ((reduct[*wish.argument] == Label::in) != wish.as_member) return std::nullopt;
      if (relevant.size() == open.size()) return reduct.extension();
    }
  }
  if (wish.whole) settle(reduct.undecided());
  Extension ideal = reduct.extension();
  if (!wish.is_met_by(ideal)) return std::nullopt;
  return ideal;
}

}  // namespace arguarena::engine
