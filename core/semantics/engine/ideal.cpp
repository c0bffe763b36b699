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

/// The ideal extension is the largest admissible set that no admissible set attacks (Dung,
/// Mancarella and Toni 2007). The graph's grounded extension must be empty.
Extension ideal_of(const Graph& graph, const Context& context) {
  Candidates candidates(graph);
  const Reduct start(graph);
  for (const Argument& argument : graph.arguments()) {
    if (graph.attacks(argument, argument)) candidates.drop({&argument, 1});
    if (start.defends_itself(argument)) candidates.drop(graph.targets(argument));
  }
  Splitter splitter(graph);
  const Extension all = all_arguments(graph);
  const auto relevant = [&] { return splitter.ancestors(all, candidates.members()); };
  const Part first = splitter.cut(relevant());
  candidates.keep_only(first.outer(preferred_above(first.graph(), {}, context)));

  for (Extension kept = candidates.members(); !kept.empty();) {
    const Part part = splitter.cut(relevant());
    Oracle oracle(part.graph(), Semantics::admissible, context);
    // A new oracle pays once the relevant part has halved.
    while (2 * relevant().size() > part.members().size()) {
      oracle.require({.one_of = {attackers_of(part.graph(), part.inner(kept))}});
      const auto attacking = oracle.find();
      if (!attacking) return kept;
      Reduct grown(graph);
      grown.accept(part.outer(*attacking));
      grown.accept_self_defending(attackers_of(graph, kept));
      for (const Argument member : grown.extension()) candidates.drop(graph.targets(member));
      kept = candidates.members();
    }
  }
  return {};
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
