#include "core/probabilistic/engine/reduction.hpp"

#include <algorithm>

#include "core/semantics/engine/parts.hpp"

namespace arguarena::probabilistic {
namespace {

std::vector<Argument> on_cycles(const Graph& graph) {
  const engine::Groups layers = engine::Splitter(graph).layers(engine::all_arguments(graph));
  std::vector<Argument> found;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const auto layer = layers[index];
    if (layer.size() > 1 || graph.attacks(layer.front(), layer.front())) {
      found.insert(found.end(), layer.begin(), layer.end());
    }
  }
  return found;
}

/// The easiest semantics under which the same arguments are accepted.
Semantics easiest_equal(const Constellation& model, const Query& query) {
  const Semantics semantics = query.semantics;
  if (semantics == Semantics::conflict_free || is_never_accepted(query)) return semantics;
  if (semantics == Semantics::grounded || is_acyclic(model.graph())) return Semantics::grounded;
  if (query.kind == Kind::skeptical) {
    return semantics == Semantics::complete ? Semantics::grounded : semantics;
  }
  const bool by_defence = semantics == Semantics::complete || semantics == Semantics::preferred;
  return by_defence ? Semantics::admissible : semantics;
}

Problem relevant_part(const Constellation& model, Query query) {
  engine::Splitter splitter(model.graph());
  Extension kept = engine::all_arguments(model.graph());
  if (query.semantics == Semantics::conflict_free || is_never_accepted(query)) {
    kept = query.arguments;
  } else if (is_directional(query.semantics)) {
    kept = splitter.ancestors(kept, query.arguments);
  } else if (query.semantics == Semantics::stable) {
    // Any cycle may rule out stable extensions, but what merely follows from one cannot.
    std::vector<Argument> seeds = on_cycles(model.graph());
    seeds.insert(seeds.end(), query.arguments.begin(), query.arguments.end());
    kept = splitter.ancestors(kept, engine::as_set(std::move(seeds)));
  } else {
    kept = splitter.relatives(kept, query.arguments);
  }
  Problem part = cut_out(model.presence(), model.links(), std::move(query), kept);
  part.query.semantics = easiest_equal(part.model, part.query);
  return part;
}

/// Conflict-free and admissible sets depend only on the members, their attackers, and the attacks
/// that touch a member. Stable sets depend on every argument, but on no other attacks.
Problem around_set(const Constellation& model, Query query) {
  std::vector<bool> member(model.size());
  for (const Argument argument : query.arguments) member[argument] = true;
  std::vector<bool> needed = member;
  if (query.semantics == Semantics::admissible) {
    for (const Link& link : model.links()) needed[link.from] = needed[link.from] || member[link.to];
  }
  Extension kept;
  for (const Argument argument : model.graph().arguments()) {
    if (needed[argument] || query.semantics == Semantics::stable) kept.push_back(argument);
  }
  std::vector<Link> links;
  std::ranges::copy_if(model.links(), std::back_inserter(links),
                       [&](const Link& link) { return member[link.from] || member[link.to]; });
  return cut_out(model.presence(), links, std::move(query), kept);
}

/// An argument that an unattacked one defeats might as well be absent. So an attack from an
/// unattacked argument can become part of its target's presence, provided that the targets stay
/// independent: the attacker is certain, or has no other target. This dissolves chains and trees.
class Folding {
 public:
  explicit Folding(const Problem& problem)
      : model_(problem.model),
        presence_(model_.presence()),
        links_(model_.links().begin(), model_.links().end()),
        attackers_(model_.size()),
        targets_(model_.size()),
        outgoing_(links_.size()),
        starts_(model_.size() + 2),
        // With no stable extension, a defeated argument is accepted and an absent one is not.
        pinned_(problem.query.semantics == Semantics::stable ? problem.marks()
                                                             : std::vector<bool>(model_.size())) {
    for (const Argument argument : model_.graph().arguments()) {
      attackers_[argument] = model_.attacks_on(argument).size();
      targets_[argument] = model_.graph().targets(argument).size();
      starts_[argument + 2] = starts_[argument + 1] + targets_[argument];
      if (attackers_[argument] == 0) waiting_.push_back(argument);
    }
    for (Link& link : links_) outgoing_[starts_[link.from + 1]++] = &link;
  }

  Constellation result() && {
    while (!waiting_.empty()) {
      const Argument argument = waiting_.back();
      waiting_.pop_back();
      if (targets_[argument] == 0) continue;
      if (!presence_[argument].is_uncertain() || (targets_[argument] == 1 && !pinned_[argument])) {
        fold_attacks_of(argument);
      }
    }
    return {std::move(presence_), std::move(links_)};
  }

 private:
  void fold_attacks_of(Argument argument) {
    for (std::size_t place = starts_[argument]; place < starts_[argument + 1]; ++place) {
      Link& link = *outgoing_[place];
      if (link.probability == 0 || pinned_[link.to]) continue;
      Odds& target = presence_[link.to];
      target = target & ~(presence_[argument] & Odds::of(link.probability));
      drop(link);
      if (!target.yes.is_zero()) continue;
      for (const Link& other : model_.attacks_on(link.to)) {
        drop(links_[model_.element_of(other) - model_.size()]);
      }
    }
  }

  void drop(Link& link) {
    if (link.probability == 0) return;
    link.probability = 0;
    if (--attackers_[link.to] == 0) waiting_.push_back(link.to);
    if (--targets_[link.from] == 1 && attackers_[link.from] == 0) waiting_.push_back(link.from);
  }

  const Constellation& model_;
  std::vector<Odds> presence_;
  std::vector<Link> links_;
  std::vector<std::uint32_t> attackers_;
  std::vector<std::uint32_t> targets_;
  /// The links by attacker.
  std::vector<Link*> outgoing_;
  std::vector<std::uint32_t> starts_;
  std::vector<bool> pinned_;
  /// Unattacked arguments.
  std::vector<Argument> waiting_;
};

}  // namespace

bool is_never_accepted(const Query& query) {
  return query.kind == Kind::skeptical &&
         (query.semantics == Semantics::conflict_free || query.semantics == Semantics::admissible);
}

bool is_directional(Semantics semantics) {
  return semantics != Semantics::stable && semantics != Semantics::semi_stable &&
         semantics != Semantics::stage;
}

bool builds_on_grounded(const Query& query) {
  return query.semantics != Semantics::conflict_free && query.semantics != Semantics::stage &&
         !is_never_accepted(query);
}

bool compares_sets(Semantics semantics) {
  return semantics != Semantics::conflict_free && semantics != Semantics::admissible &&
         semantics != Semantics::complete && semantics != Semantics::stable;
}

bool is_acyclic(const Graph& graph) {
  return on_cycles(graph).empty();
}

Problem cut_out(const std::vector<Odds>& presence, std::span<const Link> links, Query query,
                const Extension& kept) {
  constexpr Argument dropped = ~Argument{0};
  std::vector<Argument> number(presence.size(), dropped);
  std::vector<Odds> kept_presence;
  kept_presence.reserve(kept.size());
  for (const Argument argument : kept) {
    number[argument] = kept_presence.size();
    kept_presence.push_back(presence[argument]);
  }
  std::vector<Link> kept_links;
  for (const auto& [from, to, probability] : links) {
    if (number[from] == dropped || number[to] == dropped) continue;
    kept_links.push_back({number[from], number[to], probability});
  }
  for (Argument& argument : query.arguments) argument = number[argument];
  return {{std::move(kept_presence), std::move(kept_links)}, std::move(query)};
}

Problem reduce(const Constellation& model, Query query) {
  if (query.kind == Kind::set) {
    const bool local = query.semantics == Semantics::conflict_free ||
                       query.semantics == Semantics::admissible ||
                       query.semantics == Semantics::stable;
    return local ? around_set(model, std::move(query)) : Problem{model, std::move(query)};
  }
  Problem part = relevant_part(model, std::move(query));
  if (!builds_on_grounded(part.query)) return part;
  return relevant_part(Folding(part).result(), part.query);
}

}  // namespace arguarena::probabilistic
