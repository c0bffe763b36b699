#include "core/sat/counting.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "core/sat/propagator.hpp"
#include "core/support/error.hpp"

namespace arguarena::sat {
namespace {

using Variables = std::vector<Literal>;

/// For each variable, those that share a short clause with it, sorted.
std::vector<Variables> neighbours_in(const Propagator& state, int variables, std::size_t longest) {
  std::vector<Variables> neighbours(variables + 1);
  for (std::size_t index = 0; index < state.long_clauses(); ++index) {
    const auto clause = state.clause(index);
    if (clause.size() > longest) continue;
    for (const Literal literal : clause) {
      Variables& list = neighbours[std::abs(literal)];
      list.insert(list.end(), clause.begin(), clause.end());
    }
  }
  for (Literal variable = 1; variable <= variables; ++variable) {
    Variables& list = neighbours[variable];
    for (const Literal literal : {variable, -variable}) {
      std::ranges::copy(state.implied_by(literal), std::back_inserter(list));
    }
    for (Literal& other : list) other = std::abs(other);
    std::erase_if(list, [&](Literal other) { return other == variable || !state.is_open(other); });
    if (!state.is_open(variable)) list.clear();
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
  }
  return neighbours;
}

/// Ranks the variables by eliminating the least connected one again and again. Those that go last
/// cut the formula apart. Counting a variable's height as well makes a chain split in the middle.
std::vector<std::size_t> branching_ranks(const Propagator& state, int variables,
                                         const Control& control) {
  constexpr std::size_t widest = 64;
  std::vector<Variables> neighbours = neighbours_in(state, variables, widest);
  std::vector<std::size_t> heights(neighbours.size());
  std::vector<std::size_t> ranks(neighbours.size());
  using Entry = std::pair<std::size_t, Literal>;
  const auto entry = [&](Literal each) {
    return Entry(2 * neighbours[each].size() + heights[each], each);
  };
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (Literal variable = 1; variable <= variables; ++variable) queue.push(entry(variable));
  Variables joined;
  for (std::size_t rank = 0; !queue.empty();) {
    const Entry next = queue.top();
    const Literal variable = next.second;
    queue.pop();
    if (ranks[variable] != 0 || next != entry(variable)) continue;
    ranks[variable] = ++rank;
    if (rank % 1024 == 0) control.check();
    if (neighbours[variable].size() > widest) continue;
    for (const Literal other : neighbours[variable]) {
      if (ranks[other] != 0 || neighbours[other].size() > widest * widest) continue;
      joined.clear();
      std::ranges::set_union(neighbours[other], neighbours[variable], std::back_inserter(joined));
      std::erase_if(joined, [&](Literal each) { return each == other || ranks[each] != 0; });
      neighbours[other] = joined;
      heights[other] = std::max(heights[other], heights[variable] + 1);
      queue.push(entry(other));
    }
  }
  return ranks;
}

class Counter {
 public:
  Counter(const Cnf& cnf, const Control& control)
      : control_(control),
        state_(cnf),
        ranks_(branching_ranks(state_, cnf.variables, control)),
        clauses_of_(cnf.variables + 1),
        variable_seen_(cnf.variables + 1),
        clause_seen_(state_.long_clauses()) {
    for (std::uint32_t index = 0; index < state_.long_clauses(); ++index) {
      for (const Literal literal : state_.clause(index)) {
        clauses_of_[std::abs(literal)].push_back(index);
      }
    }
  }

  Count count() {
    Variables all(ranks_.size() - 1);
    std::iota(all.begin(), all.end(), 1);
    return state_.consistent() ? product_over(all, 0) : Count(0);
  }

 private:
  /// Open variables that open clauses join, after the negated numbers of those clauses. Sorted.
  using Part = std::vector<int>;

  Part part_around(Literal start) {
    Part part;
    const auto reach = [&](Literal literal) {
      if (!state_.is_open(literal)) return;
      if (std::exchange(variable_seen_[std::abs(literal)], round_) == round_) return;
      part.push_back(std::abs(literal));
    };
    reach(start);
    for (std::size_t next = 0; next != part.size();) {
      const Literal variable = part[next++];
      if (variable < 0) continue;
      std::ranges::for_each(state_.implied_by(variable), reach);
      std::ranges::for_each(state_.implied_by(-variable), reach);
      for (const std::uint32_t index : clauses_of_[variable]) {
        if (std::exchange(clause_seen_[index], round_) == round_) continue;
        const auto clause = state_.clause(index);
        if (std::ranges::any_of(clause, [&](Literal each) { return state_.holds(each); })) continue;
        part.push_back(-1 - static_cast<int>(index));
        std::ranges::for_each(clause, reach);
      }
    }
    std::ranges::sort(part);
    return part;
  }

  Count product_over(std::span<const Literal> variables, int depth) {
    ++round_;
    std::vector<Part> parts;
    std::size_t free = 0;
    for (const Literal variable : variables) {
      Part part = part_around(variable);
      if (part.size() == 1) ++free;
      if (part.size() > 1) parts.push_back(std::move(part));
    }
    Count product = 1;
    for (Part& part : parts) {
      if (product != 0) product *= count_part(std::move(part), depth);
    }
    return product << free;
  }

  Count count_part(Part part, int depth) {
    constexpr int deepest = 2000;
    constexpr std::size_t most_remembered_bytes = 256 << 20;
    if (const auto known = counted_.find(part); known != counted_.end()) return known->second;
    if (depth > deepest) throw BudgetExceeded("counting needs more than 2,000 nested choices");
    control_.check();
    const std::span variables(std::ranges::upper_bound(part, 0), part.end());
    const Literal chosen =
        std::ranges::max(variables, {}, [&](Literal each) { return ranks_[each]; });
    Count sum = 0;
    for (const Literal literal : {chosen, -chosen}) {
      const std::size_t mark = state_.mark();
      if (state_.assign(literal)) sum += product_over(variables, depth + 1);
      state_.undo(mark);
    }
    remembered_bytes_ += 128 + sizeof(int) * part.capacity();
    if (remembered_bytes_ > most_remembered_bytes) {
      counted_.clear();
      remembered_bytes_ = 0;
    }
    counted_.emplace(std::move(part), sum);
    return sum;
  }

  const Control& control_;
  Propagator state_;
  std::vector<std::size_t> ranks_;
  std::vector<std::vector<std::uint32_t>> clauses_of_;
  std::vector<std::uint64_t> variable_seen_;
  std::vector<std::uint64_t> clause_seen_;
  std::uint64_t round_ = 0;
  boost::unordered_flat_map<Part, Count> counted_;
  std::size_t remembered_bytes_ = 0;
};

}  // namespace

Count count_models(const Cnf& cnf, const Control& control) {
  return Counter(cnf, control).count();
}

}  // namespace arguarena::sat
