#include "core/semantics/engine/stable.hpp"

#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/parts.hpp"
#include "core/semantics/engine/reduct.hpp"

namespace arguarena::engine {
namespace {

/// Decides the arguments, all of whose other attackers are out. False where that cannot be done.
bool decide(Splitter& splitter, Reduct& reduct, std::span<const Argument> arguments,
            const Wish& wish, const Context& context) {
  if (arguments.empty()) return true;
  const Part part = splitter.cut(arguments);
  const auto set = find_set(part.graph(), Semantics::stable, Goal::of(part.inner(wish)), context);
  if (set) reduct.accept(part.outer(*set));
  return set.has_value();
}

/// Searches only a core that nothing else attacks, then decides each later layer without going
/// back. A core with no stable extension rules them all out. A layer that fails joins the core
/// with its ancestors, and after a few such rounds the core is everything.
std::optional<Extension> find_in_layers(const Graph& graph, const Wish& wish,
                                        const Context& context) {
  constexpr int most_rounds = 4;
  Splitter splitter(graph);
  const Extension all = all_arguments(graph);
  const Groups layers = splitter.layers(all);
  Arguments seeds;
  if (wish.argument) seeds.push_back(*wish.argument);
  for (std::size_t index = 0; index < layers.size(); ++index) {
    if (2 * layers[index].size() > all.size()) seeds = all;
  }
  for (int round = 0; round < most_rounds; ++round) {
    const Extension core = splitter.ancestors(all, seeds);
    if (4 * core.size() > 3 * all.size()) break;
    Reduct reduct(graph);
    if (!decide(splitter, reduct, core, wish, context)) return std::nullopt;
    std::size_t next = 0;
    for (; next < layers.size(); ++next) {
      reduct.accept_self_defending(layers[next]);
      if (!decide(splitter, reduct, reduct.undecided_among(layers[next]), {}, context)) break;
    }
    if (next == layers.size()) return reduct.extension();
    const auto failed = layers[next];
    if (std::ranges::all_of(failed, [&](Argument each) { return reduct.is_undecided(each); }) &&
        splitter.ancestors(all, failed).size() == failed.size()) {
      return std::nullopt;
    }
    seeds.push_back(failed.front());
  }
  return find_set(graph, Semantics::stable, Goal::of(wish), context);
}

}  // namespace

std::optional<Extension> find_stable(const Graph& graph, const Wish& wish, const Context& context) {
  Reduct reduct(graph);
  if (reduct.denies(wish)) return std::nullopt;
  const Extension open = reduct.undecided();
  if (open.empty()) return reduct.extension();

  Reduct guess = reduct;
  if (reduct.leaves_open(wish)) {
    const std::span<const Argument> query(&*wish.argument, 1);
    guess.accept_self_defending(wish.as_member ? query : graph.attackers(*wish.argument));
  }
  guess.accept_self_defending(open);

  Splitter splitter(graph);
  const Groups groups = splitter.independent(open);
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const auto group = groups[index];
    const bool denied = guess.denies(wish) && contains(group, *wish.argument);
    if (!denied && guess.undecided_among(group).empty()) {
      for (const Argument& argument : group) {
        if (guess[argument] == Label::in) reduct.accept({&argument, 1});
      }
      continue;
    }
    const Part part = splitter.cut(group);
    const auto set = find_in_layers(part.graph(), part.inner(wish), context);
    if (!set) return std::nullopt;
    reduct.accept(part.outer(*set));
  }
  return reduct.extension();
}

}  // namespace arguarena::engine
