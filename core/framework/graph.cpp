#include "core/framework/graph.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace arguarena {

/// A counting sort by row, which keeps the order of the pairs within each row.
template <class ForEachPair>
void Graph::Rows::fill(std::size_t size, std::size_t count, ForEachPair for_each_pair) {
  starts.assign(size + 2, 0);
  for_each_pair([&](Argument row, Argument /*end*/) { ++starts[row + 2]; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  ends.resize(count);
  for_each_pair([&](Argument row, Argument end) { ends[starts[row + 1]++] = end; });
  starts.pop_back();
}

void Graph::Rows::sort_and_merge() {
  auto kept = ends.begin();
  auto first = ends.begin();
  for (std::size_t row = 1; row < starts.size(); ++row) {
    const auto next = ends.begin() + starts[row];
    auto last = next;
    if (std::adjacent_find(first, last, std::greater_equal()) != last) {
      std::sort(first, last);
      last = std::unique(first, last);
    }
    kept = kept == first ? last : std::copy(first, last, kept);
    starts[row] = static_cast<std::uint32_t>(kept - ends.begin());
    first = next;
  }
  ends.erase(kept, ends.end());
}

Graph::Graph(std::size_t size, std::vector<Attack> attacks) {
  targets_.fill(size, attacks.size(), [&](auto visit) {
    for (const Attack attack : attacks) visit(attack.from, attack.to);
  });
  attacks = std::vector<Attack>();  // Frees the list before the second half is made.
  targets_.sort_and_merge();
  attackers_.fill(size, attack_count(), [&](auto visit) {
    for (const Argument from : arguments()) {
      for (const Argument to : targets(from)) visit(to, from);
    }
  });
}

std::vector<Attack> Graph::attack_list() const {
  std::vector<Attack> list;
  list.reserve(attack_count());
  for (const Argument from : arguments()) {
    for (const Argument to : targets(from)) list.push_back({from, to});
  }
  return list;
}

std::optional<std::size_t> Graph::attack_index(Attack attack) const {
  const auto row = targets(attack.from);
  const auto found = std::ranges::lower_bound(row, attack.to);
  if (found == row.end() || *found != attack.to) return std::nullopt;
  return &*found - targets_.ends.data();
}

}  // namespace arguarena
