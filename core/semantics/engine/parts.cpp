#include "core/semantics/engine/parts.hpp"

#include <numeric>

namespace arguarena::engine {

Arguments Part::outer(Arguments arguments) const {
  for (Argument& argument : arguments) argument = members_[argument];
  return arguments;
}

Arguments Part::inner(std::span<const Argument> arguments) const {
  Arguments inside;
  for (const Argument argument : arguments) {
    const auto found = std::ranges::lower_bound(members_, argument);
    if (found != members_.end() && *found == argument) {
      inside.push_back(static_cast<Argument>(found - members_.begin()));
    }
  }
  return inside;
}

Wish Part::inner(const Wish& wish) const {
  if (!wish.argument || !contains(members_, *wish.argument)) return {};
  return {inner({&*wish.argument, 1}).front(), wish.as_member, wish.whole};
}

void Groups::add(std::span<const Argument> group) {
  const auto added = arguments_.insert(arguments_.end(), group.begin(), group.end());
  if (!std::is_sorted(added, arguments_.end())) std::sort(added, arguments_.end());
  ends_.push_back(static_cast<std::uint32_t>(arguments_.size()));
}

std::vector<std::size_t> Groups::starting_with(std::optional<Argument> argument) const {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), 0);
  const auto found = std::ranges::find_if(
      order, [&](std::size_t group) { return argument && contains((*this)[group], *argument); });
  if (found != order.end()) std::rotate(order.begin(), found, found + 1);
  return order;
}

void Splitter::mark(std::span<const Argument> arguments, std::uint32_t value) {
  for (const Argument argument : arguments) marks_[argument] = value;
}

void Splitter::collect(std::span<const Argument> arguments, Arguments& list) {
  for (const Argument argument : arguments) {
    if (marks_[argument] != unseen) continue;
    marks_[argument] = outside;
    list.push_back(argument);
  }
}

Groups Splitter::independent(std::span<const Argument> arguments) {
  mark(arguments, unseen);
  Groups found;
  Arguments group;
  std::size_t left = arguments.size();
  for (const Argument& start : arguments) {
    group.clear();
    collect({&start, 1}, group);
    // A dense graph is reached in full long before its attacks are all read.
    for (std::size_t next = 0; next < group.size() && group.size() < left; ++next) {
      collect(graph_.attackers(group[next]), group);
      collect(graph_.targets(group[next]), group);
    }
    left -= group.size();
    if (!group.empty()) found.add(group.size() == arguments.size() ? arguments : group);
  }
  if (found.size() < 2) return found;
  std::vector<std::uint32_t> order(found.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return found[index].size(); });
  Groups sorted;
  for (const std::uint32_t index : order) sorted.add(found[index]);
  return sorted;
}

/// Tarjan's algorithm, on the reversed attacks so that sources come first. A mark is the position
/// on the stack of open arguments, from 1.
Groups Splitter::layers(std::span<const Argument> arguments) {
  struct Visit {
    Argument argument;
    std::uint32_t next;
    std::uint32_t lowest;
  };
  mark(arguments, unseen);
  Groups found;
  Arguments open;
  std::vector<Visit> path;
  const auto enter = [&](Argument argument) {
    open.push_back(argument);
    marks_[argument] = static_cast<std::uint32_t>(open.size());
    path.push_back({argument, 0, marks_[argument]});
  };
  for (const Argument start : arguments) {
    if (marks_[start] == unseen) enter(start);
    while (!path.empty()) {
      auto [argument, next, lowest] = path.back();
      const auto attackers = graph_.attackers(argument);
      for (; next < attackers.size() && marks_[attackers[next]] != unseen; ++next) {
        lowest = std::min(lowest, marks_[attackers[next]]);
      }
      if (next < attackers.size()) {
        path.back() = {argument, next + 1, lowest};
        enter(attackers[next]);
        continue;
      }
      path.pop_back();
      if (lowest < marks_[argument]) {
        path.back().lowest = std::min(path.back().lowest, lowest);
        continue;
      }
      const auto layer = std::span(open).subspan(lowest - 1);
      found.add(layer);
      mark(layer, outside);
      open.resize(lowest - 1);
    }
  }
  return found;
}

Extension Splitter::ancestors(std::span<const Argument> arguments,
                              std::span<const Argument> seeds) {
  return reach(arguments, seeds, false);
}

Extension Splitter::relatives(std::span<const Argument> arguments,
                              std::span<const Argument> seeds) {
  return reach(arguments, seeds, true);
}

Extension Splitter::reach(std::span<const Argument> arguments, std::span<const Argument> seeds,
                          bool both_ways) {
  mark(arguments, unseen);
  Arguments reached;
  collect(seeds, reached);
  for (std::size_t next = 0; next < reached.size() && reached.size() < arguments.size(); ++next) {
    collect(graph_.attackers(reached[next]), reached);
    if (both_ways) collect(graph_.targets(reached[next]), reached);
  }
  reached.clear();
  for (const Argument argument : arguments) {
    if (std::exchange(marks_[argument], outside) == outside) reached.push_back(argument);
  }
  return reached;
}

Part Splitter::cut(std::span<const Argument> arguments, std::span<const Argument> barred) {
  Part part;
  part.whole_ = &graph_;
  part.members_.assign(arguments.begin(), arguments.end());
  if (arguments.size() == graph_.size() && barred.empty()) return part;
  std::size_t most = barred.size();
  for (Argument index = 0; index < arguments.size(); ++index) {
    marks_[arguments[index]] = index;
    most += std::min(graph_.targets(arguments[index]).size(), arguments.size());
  }
  std::vector<Attack> attacks;
  attacks.reserve(most);
  for (Argument from = 0; from < arguments.size(); ++from) {
    for (const Argument target : graph_.targets(arguments[from])) {
      if (marks_[target] != outside) attacks.push_back({from, marks_[target]});
    }
  }
  for (const Argument argument : barred) attacks.push_back({marks_[argument], marks_[argument]});
  mark(arguments, outside);
  part.own_.emplace(arguments.size(), std::move(attacks));
  return part;
}

Extension all_arguments(const Graph& graph) {
  Extension all(graph.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

Extension as_set(Arguments arguments) {
  std::ranges::sort(arguments);
  arguments.erase(std::unique(arguments.begin(), arguments.end()), arguments.end());
  return arguments;
}

Extension attackers_of(const Graph& graph, std::span<const Argument> arguments) {
  std::vector<bool> seen(graph.size());
  Arguments attackers;
  for (const Argument argument : arguments) {
    for (const Argument attacker : graph.attackers(argument)) {
      if (!seen[attacker]) attackers.push_back(attacker);
      seen[attacker] = true;
    }
  }
  return as_set(std::move(attackers));
}

}  // namespace arguarena::engine
