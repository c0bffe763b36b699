#include "core/probabilistic/engine/closed_form.hpp"

#include "core/probabilistic/engine/reduction.hpp"

namespace arguarena::probabilistic {
namespace {

/// How a set stands to the arguments outside it. Given the members, outsiders are independent of
/// each other, so each condition on them all is a product.
class Surroundings {
 public:
  explicit Surroundings(const Problem& problem)
      : model_(problem.model),
        members_(problem.marks()),
        attacked_(model_.size()),
        attacking_(model_.size()) {
    for (const Argument member : problem.query.arguments) {
      conflict_free_ *= model_.presence()[member].yes;
    }
    for (const auto& [from, to, probability] : model_.links()) {
      if (members_[from] && members_[to]) {
        conflict_free_ *= 1 - probability;
      } else if (members_[from]) {
        attacked_[to] = attacked_[to] | Odds::of(probability);
      } else if (members_[to]) {
        attacking_[from] = attacking_[from] | Odds::of(probability);
      }
    }
  }

  bool is_member(Argument argument) const { return members_[argument]; }
  /// Present, and attacked by no member.
  Odds undecided(Argument outsider) const {
    return model_.presence()[outsider] & ~attacked_[outsider];
  }
  /// Undecided, and attacking a member.
  Odds threatening(Argument outsider) const { return undecided(outsider) & attacking_[outsider]; }
  /// Undecided, given that it is no threat, which must be possible.
  Odds undecided_if_harmless(Argument outsider) const {
    const Chance harmless = threatening(outsider).no;
    return {undecided(outsider).yes * attacking_[outsider].no / harmless,
            undecided(outsider).no / harmless};
  }

  Chance chance(Semantics semantics) const {
    Chance product = conflict_free_;
    if (semantics == Semantics::conflict_free) return product;
    for (const Argument argument : model_.graph().arguments()) {
      if (members_[argument]) continue;
      product *= (semantics == Semantics::stable ? undecided(argument) : threatening(argument)).no;
    }
    return product;
  }

 private:
  const Constellation& model_;
  std::vector<bool> members_;
  std::vector<Odds> attacked_;
  std::vector<Odds> attacking_;
  Chance conflict_free_ = 1;
};

/// The worlds in which the set is present and conflict-free.
Problem given_conflict_free(const Problem& problem, const Surroundings& set) {
  std::vector<Odds> presence = problem.model.presence();
  for (const Argument member : problem.query.arguments) presence[member] = Odds::of(1);
  std::vector<Link> links;
  for (const Link& link : problem.model.links()) {
    if (!set.is_member(link.from) || !set.is_member(link.to)) links.push_back(link);
  }
  return {{std::move(presence), std::move(links)}, problem.query};
}

/// An admissible set is complete where each undecided argument has an undecided attacker. So those
/// that no cycle leads to must not be undecided, and only the others need a search.
Factored among_undecided(const Problem& problem, const Surroundings& set, Chance admissible) {
  const Graph& graph = problem.model.graph();
  std::vector<Odds> presence(graph.size());
  std::vector<std::uint32_t> attackers(graph.size());
  std::vector<Argument> ruled_out;
  for (const Argument argument : graph.arguments()) {
    if (!set.is_member(argument)) presence[argument] = set.undecided_if_harmless(argument);
    if (!presence[argument].yes.is_zero()) attackers[argument] = graph.attackers(argument).size();
    if (attackers[argument] == 0) ruled_out.push_back(argument);
  }
  Chance factor = admissible;
  for (std::size_t next = 0; next < ruled_out.size(); ++next) {
    factor *= presence[ruled_out[next]].no;
    for (const Argument target : graph.targets(ruled_out[next])) {
      if (attackers[target] == 0) continue;
      if (--attackers[target] == 0) ruled_out.push_back(target);
    }
  }
  Extension open;
  for (const Argument argument : graph.arguments()) {
    if (attackers[argument] > 0) open.push_back(argument);
  }
  return {factor, cut_out(presence, problem.model.links(), {problem.query.semantics}, open)};
}

}  // namespace

std::optional<Chance> acceptance_chance(const Problem& problem, Argument argument) {
  const auto& [model, query] = problem;
  if (is_never_accepted(query)) return 0;
  Chance chance = model.presence()[argument].yes;
  if (query.semantics == Semantics::conflict_free) {
    for (const Link& link : model.attacks_on(argument)) {
      if (link.from == argument) chance *= 1 - link.probability;
    }
    return chance;
  }
  if (chance.is_zero()) return chance;
  // Whether there is a stable extension at all depends on the other arguments.
  const bool needs_others = query.semantics == Semantics::stable && query.kind == Kind::credulous &&
                            !model.links().empty();
  const bool may_be_left_out =
      query.semantics == Semantics::stage && !model.graph().targets(argument).empty();
  if (!model.attacks_on(argument).empty() || needs_others || may_be_left_out) return std::nullopt;
  return chance;
}

Factored factor_out(const Problem& problem) {
  const Semantics semantics = problem.query.semantics;
  const Surroundings set(problem);
  const auto settled = [&](Chance chance) { return Factored{chance, {{{}, {}}, {semantics}}}; };
  if (semantics == Semantics::conflict_free || semantics == Semantics::admissible ||
      semantics == Semantics::stable) {
    return settled(set.chance(semantics));
  }
  const Chance needed =
      set.chance(semantics == Semantics::stage ? Semantics::conflict_free : Semantics::admissible);
  if (needed.is_zero()) return settled(0);
  // Without cycles, each world has one extension, which is stable.
  if (is_acyclic(problem.model.graph())) return settled(set.chance(Semantics::stable));
  if (semantics == Semantics::stage) return {needed, given_conflict_free(problem, set)};

  Factored complete = among_undecided(problem, set, needed);
  if (complete.factor.is_zero()) return settled(0);
  if (semantics == Semantics::complete || semantics == Semantics::preferred) return complete;
  return {set.chance(Semantics::conflict_free), given_conflict_free(problem, set)};
}

}  // namespace arguarena::probabilistic
