#include "core/semantics/engine/bit_search.hpp"

#include "core/semantics/engine/descent.hpp"

namespace arguarena::engine {
namespace {

FOR_EACH_PROCESSOR Progress descend_narrow(BitSearch& search, std::uint64_t until) {
  return Descent<1>(search).run(until);
}

FOR_EACH_PROCESSOR Progress descend_wide(BitSearch& search, std::uint64_t until) {
  return Descent<0>(search).run(until);
}

}  // namespace

bool BitSearch::suits(const Graph& graph) {
  const std::size_t size = graph.size();
  return size <= 2048 || (size <= 32768 && size * size <= 128 * graph.attack_count());
}

BitSearch::BitSearch(const Graph& graph, Semantics base)
    : graph_(graph),
      base_(base),
      width_(std::max(graph.size() + Block::size - 1, Block::size) / Block::size),
      reaches_(graph.size() * width_),
      reached_by_(graph.size() * width_),
      leaving_(width_),
      scratch_(3 * width_),
      listed_(graph.size()),
      chosen_(graph.size()) {
  std::size_t most = 0;
  for (const Argument argument : graph.arguments()) {
    most = std::max(most, graph.attackers(argument).size() + 1);
  }
  planes_ = rounded_planes(static_cast<unsigned>(std::bit_width(most)));
  root_.resize(level_size());
  for (const Argument argument : graph.arguments()) {
    Block* const targets = &reaches_[argument * width_];
    Block* const attackers = &reached_by_[argument * width_];
    for (const Argument target : graph.targets(argument)) set_bit(targets, target);
    for (const Argument attacker : graph.attackers(argument)) set_bit(attackers, attacker);
    const bool attacks_itself = has_bit(targets, argument);
    if (attacks_itself) required_.excluded.push_back(argument);
    set_bit(targets, argument);
    set_bit(attackers, argument);
    set_bit(&root_[candidates * width_], argument);
    set_bit(&root_[unreached * width_], argument);
    if (base == Semantics::stable) set_bit(&root_[demanded * width_], argument);
    const std::size_t count = graph.attackers(argument).size() + (attacks_itself ? 0 : 1);
    for (unsigned plane = 0; plane < planes_; ++plane) {
      if ((count >> plane & 1) != 0) set_bit(&root_[(counts + plane) * width_], argument);
    }
  }
}

void BitSearch::add_clauses(const Goal& goal) {
  for (const Arguments& clause : goal.one_of) {
    clauses_.resize(clauses_.size() + width_);
    for (const Argument argument : clause) set_bit(&clauses_[clauses_.size() - width_], argument);
  }
}

void BitSearch::require(const Goal& goal) {
  required_.add({goal.members, goal.excluded, goal.in_range});
  clauses_.resize(required_clauses_);
  add_clauses(goal);
  required_clauses_ = clauses_.size();
}

void BitSearch::start(const Goal& goal) {
  clauses_.resize(required_clauses_);
  add_clauses(goal);
  states_ = root_;
  levels_ = {{1, planes_, 0}};
  work_ = 0;
  share_done_ = 0;
  look_ahead_above_ = graph_.size();
  std::ranges::fill(leaving_, Block());
  for (const Goal* part : {&std::as_const(required_), &goal}) {
    for (const Argument argument : part->excluded) set_bit(leaving_.data(), argument);
    for (const Argument argument : part->in_range) set_bit(&states_[demanded * width_], argument);
  }
  SearchState<0> state(*this);
  for (const Goal* part : {&std::as_const(required_), &goal}) {
    for (const Argument member : part->members) {
      if (state.insist_on(member)) continue;
      levels_.clear();
      return;
    }
  }
}

Progress BitSearch::resume(double work) {
  if (levels_.empty()) return Progress::exhausted;
  const std::uint64_t until = work_ + static_cast<std::uint64_t>(work);
  return width_ == 1 ? descend_narrow(*this, until) : descend_wide(*this, until);
}

Extension BitSearch::found() const {
  const Block* const row = &states_[(levels_.size() - 1) * level_size() + members * width_];
  Extension set;
  for (const Argument argument : graph_.arguments()) {
    if (has_bit(row, argument)) set.push_back(argument);
  }
  return set;
}

}  // namespace arguarena::engine
