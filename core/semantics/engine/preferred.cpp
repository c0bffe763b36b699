#include "core/semantics/engine/preferred.hpp"

#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/parts.hpp"
#include "core/semantics/engine/patchwork.hpp"

namespace arguarena::engine {
namespace {

/// Grows a complete extension into a preferred one, a strongly connected component at a time:
/// nothing that comes later can add to an earlier one (Baroni, Giacomin and Guida 2005).
class Maximiser {
 public:
  Maximiser(const Graph& graph, Reduct& reduct, const Context& context)
      : graph_(graph), reduct_(reduct), context_(context), splitter_(graph) {}

  /// Everything that attacks the arguments from outside must be settled.
  void settle(std::span<const Argument> arguments) {
    reduct_.accept_self_defending(arguments);
    const Groups layers = splitter_.layers(reduct_.undecided_among(arguments));
    for (std::size_t index = 0; index < layers.size(); ++index) {
      // An argument on its own that is still undecided has an attacker that stays so.
      if (layers[index].size() > 1) settle_layer(layers[index]);
    }
  }

 private:
  /// Each call of settle from here has at most half of the layer, which bounds the recursion.
  void settle_layer(std::span<const Argument> layer) {
    reduct_.accept_self_defending(layer);
    const Extension open = reduct_.undecided_among(layer);
    if (2 * open.size() <= layer.size()) return settle(open);
    const Arguments barred = attacked_from_outside(open);
    if (barred.size() == open.size()) return;
    const Part part = splitter_.cut(open, barred);
    Oracle oracle(part.graph(), Semantics::admissible, context_);
    for (Extension left = open; 2 * left.size() > layer.size();) {
      // The set only grows, so what is asked now stays true.
      Goal goal{.one_of = {part.inner(left)}};
      for (Argument index = 0; index < open.size(); ++index) {
        if (reduct_[open[index]] == Label::in) goal.members.push_back(index);
      }
      oracle.require(goal);
      const auto more = oracle.find();
      if (!more) return;
      reduct_.accept(part.outer(*more));
      reduct_.accept_self_defending(left);
      left = reduct_.undecided_among(left);
    }
    settle(reduct_.undecided_among(open));
  }

  Arguments attacked_from_outside(const Extension& open) {
    inside_.resize(graph_.size());
    for (const Argument argument : open) inside_[argument] = true;
    Arguments attacked;
    for (const Argument argument : open) {
      if (std::ranges::any_of(graph_.attackers(argument), [&](Argument attacker) {
            return !inside_[attacker] && reduct_.is_undecided(attacker);
          })) {
        attacked.push_back(argument);
      }
    }
    for (const Argument argument : open) inside_[argument] = false;
    return attacked;
  }

  const Graph& graph_;
  Reduct& reduct_;
  const Context& context_;
  Splitter splitter_;
  std::vector<bool> inside_;
};

Extension maximise(const Graph& graph, Reduct& reduct, const Context& context) {
  const Extension open = reduct.undecided();
  if (!open.empty()) Maximiser(graph, reduct, context).settle(open);
  return reduct.extension();
}

/// The undecided arguments that bear on the given one.
Part relevant_part(const Graph& graph, const Reduct& reduct, Argument argument) {
  Splitter splitter(graph);
  return splitter.cut(splitter.ancestors(reduct.undecided(), {&argument, 1}));
}

/// Grows the extension to hold an undecided argument, if it can be.
bool defend(const Graph& graph, Reduct& reduct, Argument argument, const Context& context) {
  if (graph.attacks(argument, argument)) return false;
  if (reduct.defends_itself(argument)) {
    reduct.accept({&argument, 1});
    return true;
  }
  const Part part = relevant_part(graph, reduct, argument);
  const Wish wish = part.inner(Wish{argument});
  auto defence = patch_together(part.graph(), wish, context);
  if (!defence) defence = find_set(part.graph(), Semantics::admissible, Goal::of(wish), context);
  if (defence) reduct.accept(part.outer(*defence));
  return defence.has_value();
}

/// A small admissible subset of an admissible set, with the given member.
Arguments defence_within(const Graph& graph, const Extension& set, Argument member) {
  const Labelling labels = labelling_of(graph, set);
  std::vector<bool> answered(graph.size());
  Arguments defence;
  const auto enlist = [&](Argument defender) {
    defence.push_back(defender);
    for (const Argument target : graph.targets(defender)) answered[target] = true;
  };
  enlist(member);
  for (std::size_t next = 0; next != defence.size();) {
    for (const Argument attacker : graph.attackers(defence[next++])) {
      if (answered[attacker]) continue;
      enlist(*std::ranges::find(graph.attackers(attacker), Label::in,
                                [&](Argument each) { return labels[each]; }));
    }
  }
  return defence;
}

/// An admissible set that no admissible set with the argument contains.
///
/// A preferred extension without the argument attacks every defence of it, or it could take that
/// defence in. So each defence found is a clause for the next candidate, and nothing is maximised.
std::optional<Extension> rival_of(const Graph& graph, Argument argument, const Context& context) {
  Oracle oracle(graph, Semantics::complete, context);
  const auto attackers = graph.attackers(argument);
  if (auto attacking = oracle.find({.one_of = {{attackers.begin(), attackers.end()}}})) {
    return attacking;
  }
  oracle.require({.excluded = {attackers.begin(), attackers.end()}});
  for (std::optional<Extension> rival = Extension(); rival;) {
    Goal both{.members = *rival};
    both.members.push_back(argument);
    const auto joint = oracle.find(both);
    if (!joint) return rival;
    oracle.require({.one_of = {attackers_of(graph, defence_within(graph, *joint, argument))}});
    rival = oracle.find({.excluded = {argument}});
  }
  return std::nullopt;
}

/// Grows the extension so that it can never hold an undecided argument, if it can be.
bool oppose(const Graph& graph, Reduct& reduct, Argument argument, const Context& context) {
  if (graph.attacks(argument, argument)) return true;
  for (const Argument& attacker : graph.attackers(argument)) {
    if (!reduct.is_undecided(attacker) || !reduct.defends_itself(attacker)) continue;
    reduct.accept({&attacker, 1});
    return true;
  }
  const Part part = relevant_part(graph, reduct, argument);
  const Wish wish = part.inner(Wish{argument, false});
  auto rival = patch_together(part.graph(), wish, context);
  if (!rival) rival = rival_of(part.graph(), *wish.argument, context);
  if (rival) reduct.accept(part.outer(*rival));
  return rival.has_value();
}

}  // namespace

std::optional<Extension> find_complete(const Graph& graph, const Wish& wish,
                                       const Context& context) {
  Reduct reduct(graph);
  if (reduct.denies(wish)) return std::nullopt;
  if (wish.as_member && reduct.leaves_open(wish) &&
      !defend(graph, reduct, *wish.argument, context)) {
    return std::nullopt;
  }
  return reduct.extension();
}

std::optional<Extension> find_preferred(const Graph& graph, const Wish& wish,
                                        const Context& context) {
  Reduct reduct(graph);
  if (reduct.denies(wish)) return std::nullopt;
  if (reduct.leaves_open(wish) &&
      !(wish.as_member ? defend : oppose)(graph, reduct, *wish.argument, context)) {
    return std::nullopt;
  }
  return wish.whole ? maximise(graph, reduct, context) : Extension();
}

Extension preferred_above(const Graph& graph, const Extension& set, const Context& context) {
  Reduct reduct(graph);
  reduct.accept(set);
  return maximise(graph, reduct, context);
}

bool for_each_preferred(const Graph& graph, const Context& context, const ExtensionVisitor& visit) {
  Oracle oracle(graph, Semantics::admissible, context);
  for (std::optional<Extension> seed = Extension(); seed; seed = oracle.find()) {
    const Extension preferred = preferred_above(graph, *seed, context);
    if (!visit(preferred)) return false;
    // Two preferred extensions attack each other.
    oracle.require({.one_of = {attackers_of(graph, preferred)}});
  }
  return true;
}

}  // namespace arguarena::engine
