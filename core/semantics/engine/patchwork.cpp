#include "core/semantics/engine/patchwork.hpp"

#include <algorithm>

#include "core/semantics/engine/parts.hpp"
#include "core/semantics/engine/stable.hpp"

namespace arguarena::engine {
namespace {

/// No patch may be more of the graph than one part in this many.
constexpr std::size_t fewest_patches = 24;

/// The components in order, with tiny ones joined so that each is worth a search.
Groups patches_of(const Graph& graph) {
  constexpr std::size_t smallest = 12;
  const Groups layers = Splitter(graph).layers(all_arguments(graph));
  Groups patches;
  Arguments patch;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    patch.insert(patch.end(), layers[index].begin(), layers[index].end());
    if (patch.size() * fewest_patches > graph.size()) return {};
    if (patch.size() < smallest && index + 1 < layers.size()) continue;
    patches.add(patch);
    patch.clear();
  }
  return patches;
}

class Patchwork {
 public:
  Patchwork(const Graph& graph, const Groups& patches, const Wish& wish, const Context& context)
      : graph_(graph),
        patches_(patches),
        wish_(wish),
        context_(context),
        splitter_(graph),
        patch_of_(graph.size()),
        is_open_(patches.size()),
        is_member_(graph.size()),
        effort_left_(16 * std::ptrdiff_t{graph.size()}) {
    for (std::uint32_t patch = 0; patch < patches.size(); ++patch) {
      for (const Argument argument : patches[patch]) patch_of_[argument] = patch;
    }
  }

  std::optional<Extension> find() {
    for (latest_ = 0; latest_ < patches_.size(); ++latest_) {
      context_.control.check();
      open(latest_);
      while (!decide_open()) {
        if (effort_left_ < 0 || !open_more()) return std::nullopt;
      }
      for (const std::uint32_t patch : open_) is_open_[patch] = false;
      open_.clear();
    }
    Extension members = all_arguments(graph_);
    std::erase_if(members, [&](Argument argument) { return !is_member_[argument]; });
    return members;
  }

 private:
  void open(std::uint32_t patch) {
    if (patch > latest_ || is_open_[patch]) return;
    is_open_[patch] = true;
    open_.push_back(patch);
    for (const Argument argument : patches_[patch]) is_member_[argument] = false;
  }

  /// Opens the nearest patches, attackers first, until there are up to twice as many.
  bool open_more() {
    const std::size_t before = open_.size();
    const std::size_t most = std::min(2 * before, patches_.size() / 4);
    for (std::size_t next = 0; next != open_.size();) {
      const auto patch = patches_[open_[next++]];
      for (const auto side : {&Graph::attackers, &Graph::targets}) {
        for (const Argument argument : patch) {
          for (const Argument other : (graph_.*side)(argument)) {
            if (open_.size() >= most) return open_.size() > before;
            open(patch_of_[other]);
          }
        }
      }
    }
    return open_.size() > before;
  }

  bool holds_member(std::span<const Argument> arguments) const {
    return std::ranges::any_of(arguments, [&](Argument each) { return is_member_[each]; });
  }

  /// The members that stay must still be unattacked, and the other decided arguments attacked.
  bool decide_open() {
    Arguments arguments;
    Arguments barred;
    Arguments outsiders;
    for (const std::uint32_t patch : open_) {
      for (const Argument argument : patches_[patch]) {
        if (!holds_member(graph_.attackers(argument))) {
          arguments.push_back(argument);
          if (holds_member(graph_.targets(argument))) barred.push_back(argument);
        } else if (wish_.wants_member() && argument == wish_.argument) {
          return false;
        }
        for (const Argument target : graph_.targets(argument)) {
          const std::uint32_t home = patch_of_[target];
          if (home <= latest_ && !is_open_[home]) outsiders.push_back(target);
        }
      }
    }
    for (const Argument outsider : as_set(std::move(outsiders))) {
      if (is_member_[outsider] || holds_member(graph_.attackers(outsider))) continue;
      arguments.push_back(outsider);
      barred.push_back(outsider);
    }
    effort_left_ -= std::ssize(arguments);
    // The search may come back here, and must then have less to do.
    if (2 * arguments.size() > graph_.size()) return false;
    const Part part = splitter_.cut(as_set(std::move(arguments)), barred);
    const auto set = find_stable(part.graph(), part.inner(wish_), context_);
    if (!set) return false;
    for (const Argument member : part.outer(*set)) is_member_[member] = true;
    return true;
  }

  const Graph& graph_;
  const Groups& patches_;
  const Wish& wish_;
  const Context& context_;
  Splitter splitter_;
  std::vector<std::uint32_t> patch_of_;
  /// The patches after this one have not been looked at yet.
  std::uint32_t latest_ = 0;
  std::vector<std::uint32_t> open_;
  std::vector<bool> is_open_;
  std::vector<bool> is_member_;
  /// In arguments handed to the search.
  std::ptrdiff_t effort_left_;
};

}  // namespace

std::optional<Extension> patch_together(const Graph& graph, const Wish& wish,
                                        const Context& context) {
  if (graph.size() < 500) return std::nullopt;
  const Groups patches = patches_of(graph);
  if (patches.size() == 0) return std::nullopt;
  return Patchwork(graph, patches, wish, context).find();
}

}  // namespace arguarena::engine
