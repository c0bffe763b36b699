#include "core/semantics/engine/stable.hpp"

#include "core/semantics/engine/oracle.hpp"
#include "core/semantics/engine/parts.hpp"
#include "core/semantics/engine/patchwork.hpp"
#include "core/semantics/engine/reduct.hpp"

namespace arguarena::engine {
namespace {

/// Backtracks over whole layers. Each stable extension of the first layer leaves groups that no
/// longer bear on each other, and one that fails rules out that extension without touching the
/// rest.
class LayerSearch {
 public:
  LayerSearch(const Graph& graph, const Wish& wish, const Context& context)
      : graph_(graph), wish_(wish), context_(context), splitter_(graph) {}

  /// For a graph that does not fall into independent parts.
  std::optional<Extension> find() {
    const Extension all = all_arguments(graph_);
    // SAT is quick on sparse graphs, and their layers have too many extensions to try in turn.
    const bool by_layers = !is_large_and_sparse() && rank(splitter_.layers(all));
    // A short try settles most of what layers can, and above all the graphs with no extension.
    for (const double effort : {4, 64}) {
      if (by_layers) {
        effort_left_ = effort;
        Reduct reduct(graph_);
        if (decide(all, reduct)) return reduct.extension();
        if (effort_left_ >= 0) return std::nullopt;
      }
      if (effort > 4) break;
      if (auto patched = patch_together(graph_, wish_, context_)) return patched;
    }
    // Backtracking has just failed on these layers, and would do no better across them.
    const bool suits_sat = by_layers && cycles_ >= 24 && context_.method == Method::automatic;
    return find_set(graph_, Semantics::stable, Goal::of(wish_),
                    {context_.control, suits_sat ? Method::sat : context_.method});
  }

 private:
  bool is_large_and_sparse() const {
    return graph_.size() > 256 && graph_.attack_count() < 6 * std::size_t{graph_.size()};
  }

  /// Numbers the layers. False where they are too many, or one is most of the graph.
  bool rank(const Groups& layers) {
    constexpr std::size_t most_cycles = 1024;
    layer_of_.resize(graph_.size());
    for (std::uint32_t index = 0; index < layers.size(); ++index) {
      if (2 * layers[index].size() > graph_.size()) return false;
      if (layers[index].size() > 1) ++cycles_;
      for (const Argument argument : layers[index]) layer_of_[argument] = index;
    }
    return cycles_ <= most_cycles;
  }

  /// Decides undecided arguments whose other attackers are out, or leaves the reduct as it was.
  bool decide(std::span<const Argument> group, Reduct& reduct) {
    const auto layer_of = [&](Argument argument) { return layer_of_[argument]; };
    const std::uint32_t first = layer_of(std::ranges::min(group, {}, layer_of));
    Extension layer;
    std::ranges::copy_if(group, std::back_inserter(layer),
                         [&](Argument argument) { return layer_of(argument) == first; });
    const Part part = splitter_.cut(layer);
    Oracle oracle(part.graph(), Semantics::stable, context_);
    oracle.require(Goal::of(part.inner(wish_)));
    while (const auto set = oracle.find()) {
      effort_left_ -= static_cast<double>(group.size()) / graph_.size() + 1.0 / 128;
      if (effort_left_ < 0) break;
      Reduct grown = reduct;
      grown.accept(part.outer(*set));
      if (!grown.denies(wish_) && decide_rest(group, grown)) {
        reduct = std::move(grown);
        return true;
      }
      if (effort_left_ < 0) break;
      // Two stable extensions attack each other.
      oracle.require({.one_of = {attackers_of(part.graph(), *set)}});
    }
    return false;
  }

  bool decide_rest(std::span<const Argument> arguments, Reduct& reduct) {
    const Groups groups = splitter_.independent(reduct.undecided_among(arguments));
    for (const std::size_t index : groups.starting_with(wish_.argument)) {
      if (!decide(groups[index], reduct)) return false;
    }
    return true;
  }

  const Graph& graph_;
  const Wish& wish_;
  const Context& context_;
  Splitter splitter_;
  std::vector<std::uint32_t> layer_of_;
  /// The layers of more than one argument.
  std::size_t cycles_ = 0;
  /// In passes over the graph. Many retries mean that the cause of a failure lies far back, which
  /// SAT finds better.
  double effort_left_ = 0;
};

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
    const auto set = LayerSearch(part.graph(), part.inner(wish), context).find();
    if (!set) return std::nullopt;
    reduct.accept(part.outer(*set));
  }
  return reduct.extension();
}

}  // namespace arguarena::engine
