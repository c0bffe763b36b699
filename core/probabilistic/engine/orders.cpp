#include "core/probabilistic/engine/orders.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <tuple>

#include <boost/unordered/unordered_flat_set.hpp>

#include "core/semantics/engine/parts.hpp"

namespace arguarena::probabilistic {
namespace {

template <class Item>
using LeastFirst = std::priority_queue<Item, std::vector<Item>, std::greater<>>;

/// Each attack both ways, and no self-attacks.
Graph undirected(const Graph& graph) {
  std::vector<Attack> ties;
  for (const auto& [from, to] : graph.attack_list()) {
    if (from != to) ties.insert(ties.end(), {{from, to}, {to, from}});
  }
  return {graph.size(), std::move(ties)};
}

/// Always takes the argument that brings the fewest new ones into the frontier.
class Sweeper {
 public:
  explicit Sweeper(const Graph& graph)
      : ties_(undirected(graph)), unseen_(graph.size()), arrivals_(graph.size()) {}

  /// Gives up, with an infinite cost, once it is no cheaper than the bound.
  double cross(std::span<const Argument> part, Argument start, double bound, Sweep& result) {
    for (const Argument argument : part) {
      unseen_[argument] = ties_.targets(argument).size();
      arrivals_[argument] = ahead;
    }
    result = {};
    candidates_ = {};
    seen_ = 0;
    see(start);
    double cost = 0;
    while (!candidates_.empty()) {
      const Argument next = std::get<2>(candidates_.top());
      candidates_.pop();
      if (arrivals_[next] == behind) continue;
      arrivals_[next] = behind;
      result.order.push_back(next);
      for (const Argument neighbour : ties_.targets(next)) {
        if (arrivals_[neighbour] == ahead) see(neighbour);
      }
      const std::size_t width = seen_ - result.order.size();
      result.width = std::max(result.width, width);
      cost += std::pow(2.5, std::min<std::size_t>(width, 500));
      if (cost >= bound) return HUGE_VAL;
    }
    return cost;
  }

 private:
  static constexpr std::uint32_t ahead = ~std::uint32_t{0};
  static constexpr std::uint32_t behind = ahead - 1;

  void see(Argument argument) {
    arrivals_[argument] = seen_++;
    offer(argument);
    for (const Argument neighbour : ties_.targets(argument)) {
      --unseen_[neighbour];
      if (arrivals_[neighbour] < behind) offer(neighbour);
    }
  }

  void offer(Argument argument) {
    candidates_.emplace(unseen_[argument], arrivals_[argument], argument);
  }

  Graph ties_;
  std::vector<std::uint32_t> unseen_;
  /// When each argument came into the frontier. Ties go to the oldest.
  std::vector<std::uint32_t> arrivals_;
  std::uint32_t seen_ = 0;
  LeastFirst<std::tuple<std::uint32_t, std::uint32_t, Argument>> candidates_;
};

}  // namespace

Sweep sweep(const Graph& graph, const Control& control) {
  Sweeper sweeper(graph);
  Sweep whole;
  const auto parts = engine::Splitter(graph).independent(engine::all_arguments(graph));
  const std::size_t tries = 2 + 20'000 / (1 + graph.size() + graph.attack_count());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index % 1024 == 0) control.check();
    const auto part = parts[index];
    Sweep best;
    Sweep next;
    double least = HUGE_VAL;
    const auto try_from = [&](Argument start) {
      const double cost = sweeper.cross(part, start, least, next);
      if (cost < least) std::swap(best, next);
      least = std::min(least, cost);
    };
    const std::size_t stride = 1 + part.size() / tries;
    for (std::size_t place = 0; place < part.size(); place += stride) try_from(part[place]);
    // A sweep ends at the rim, which is where a good one starts.
    try_from(best.order.back());
    whole.order.insert(whole.order.end(), best.order.begin(), best.order.end());
    whole.width = std::max(whole.width, best.width);
  }
  return whole;
}

std::optional<Order> least_fill_order(const Graph& graph, std::size_t most_neighbours,
                                      const Control& control) {
  std::vector<boost::unordered_flat_set<Argument>> ties(graph.size());
  const auto tie = [&](Argument first, Argument second) {
    if (first != second && ties[first].insert(second).second) ties[second].insert(first);
  };
  for (const auto& [from, to] : graph.attack_list()) tie(from, to);

  using Score = std::tuple<std::size_t, std::size_t, Argument>;
  const auto score = [&](Argument argument) {
    std::size_t missing = 0;
    for (const Argument first : ties[argument]) {
      for (const Argument second : ties[argument]) {
        missing += first < second && !ties[first].contains(second) ? 1 : 0;
      }
    }
    return Score{missing, ties[argument].size(), argument};
  };
  LeastFirst<Score> candidates;
  const auto offer = [&](Argument argument) {
    if (ties[argument].size() <= most_neighbours) candidates.push(score(argument));
  };
  std::ranges::for_each(graph.arguments(), offer);

  Order order;
  std::vector<bool> removed(graph.size());
  while (!candidates.empty()) {
    const Score offered = candidates.top();
    candidates.pop();
    const Argument next = std::get<2>(offered);
    // A change of neighbours makes a new offer, so this one is out of date.
    if (removed[next] || ties[next].size() != std::get<1>(offered) || score(next) > offered)
      continue;
    if (order.size() % 1024 == 0) control.check();
    order.push_back(next);
    removed[next] = true;
    const auto neighbours = std::move(ties[next]);
    for (const Argument first : neighbours) {
      ties[first].erase(next);
      for (const Argument second : neighbours) tie(first, second);
    }
    std::ranges::for_each(neighbours, offer);
  }
  if (order.size() < graph.size()) return std::nullopt;
  return order;
}

}  // namespace arguarena::probabilistic
