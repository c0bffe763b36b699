#include "core/sat/propagator.hpp"

#include <algorithm>

namespace arguarena::sat {

Propagator::Propagator(const Cnf& cnf)
    : true_(2 * cnf.variables + 2), implied_(true_.size()), watchers_(true_.size()) {
  std::vector<Literal> units;
  std::vector<Literal> clause;
  for (const Literal literal : cnf.literals) {
    if (literal != 0) {
      clause.push_back(literal);
      continue;
    }
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    if (clause.empty()) consistent_ = false;
    if (clause.size() == 1) units.push_back(clause[0]);
    if (clause.size() > 1) add(clause);
    clause.clear();
  }
  consistent_ =
      consistent_ && std::ranges::all_of(units, [&](Literal unit) { return assign(unit); });
}

void Propagator::add(std::span<const Literal> clause) {
  for (const int side : {0, 1}) {
    if (clause.size() == 2) {
      implied_[slot(-clause[side])].push_back(clause[1 - side]);
    } else {
      watchers_[slot(clause[side])].push_back(static_cast<std::uint32_t>(long_clauses()));
    }
  }
  if (clause.size() == 2) return;
  literals_.insert(literals_.end(), clause.begin(), clause.end());
  starts_.push_back(literals_.size());
}

bool Propagator::enqueue(Literal literal) {
  if (!is_open(literal)) return holds(literal);
  true_[slot(literal)] = 1;
  trail_.push_back(literal);
  return true;
}

bool Propagator::visit_watchers(Literal falsified) {
  std::vector<std::uint32_t>& watchers = watchers_[slot(falsified)];
  for (std::size_t next = 0; next < watchers.size();) {
    Literal* const first = literals_.data() + starts_[watchers[next]];
    Literal* const last = literals_.data() + starts_[watchers[next] + 1];
    if (first[0] == falsified) std::swap(first[0], first[1]);
    Literal* const other =
        holds(first[0])
            ? last
            : std::find_if(first + 2, last, [&](Literal each) { return !holds(-each); });
    if (other == last) {
      if (!enqueue(first[0])) return false;
      ++next;
    } else {
      std::swap(first[1], *other);
      watchers_[slot(first[1])].push_back(watchers[next]);
      watchers[next] = watchers.back();
      watchers.pop_back();
    }
  }
  return true;
}

bool Propagator::assign(Literal literal) {
  std::size_t next = trail_.size();
  if (!enqueue(literal)) return false;
  while (next < trail_.size()) {
    const Literal set = trail_[next++];
    for (const Literal implied : implied_by(set)) {
      if (!enqueue(implied)) return false;
    }
    if (!visit_watchers(-set)) return false;
  }
  return true;
}

void Propagator::undo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) true_[slot(trail_.back())] = 0;
}

}  // namespace arguarena::sat
