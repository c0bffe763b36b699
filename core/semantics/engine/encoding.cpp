#include "core/semantics/engine/encoding.hpp"

#include <array>

namespace arguarena::engine {
namespace {

using sat::Literal;

bool has_out_literals(Semantics base) {
  return base == Semantics::admissible || base == Semantics::complete;
}

/// Some member attacks the argument.
Literal out_literal(const Graph& graph, Argument argument) {
  return member_literal(graph.size() + argument);
}

/// Visits each argument that attacks the given one or is attacked by it, once.
template <class Visit>
void for_each_neighbour(const Graph& graph, Argument argument, Arguments& buffer, Visit visit) {
  buffer.clear();
  std::ranges::set_union(graph.attackers(argument), graph.targets(argument),
                         std::back_inserter(buffer));
  std::ranges::for_each(buffer, visit);
}

}  // namespace

sat::Cnf encode(const Graph& graph, Semantics base) {
  sat::Cnf cnf{static_cast<int>(graph.size()) * (has_out_literals(base) ? 2 : 1)};
  const auto out = [&](Argument argument) { return out_literal(graph, argument); };
  Arguments buffer;
  for (const Argument argument : graph.arguments()) {
    const Literal in = member_literal(argument);
    const auto attackers = graph.attackers(argument);
    if (graph.attacks(argument, argument)) {
      cnf.add({-in});
    } else if (has_out_literals(base)) {
      cnf.add({-in, -out(argument)});
      for_each_neighbour(graph, argument, buffer,
                         [&](Argument other) { cnf.add({-in, out(other)}); });
      if (base == Semantics::complete) {
        cnf.add(in, attackers, [&](Argument attacker) { return -out(attacker); });
      }
    } else {
      for_each_neighbour(graph, argument, buffer, [&](Argument other) {
        if (other < argument) cnf.add({-in, -member_literal(other)});
      });
    }
    if (has_out_literals(base)) cnf.add(-out(argument), attackers, member_literal);
    if (base == Semantics::stable) cnf.add(in, attackers, member_literal);
  }
  return cnf;
}

SatSearch::SatSearch(const Graph& graph, Semantics base, const Control& control)
    : graph_(graph), base_(base), solver_(encode(graph, base), control) {}

Literal SatSearch::range_literal(Argument argument) {
  range_literals_.resize(graph_.size());
  Literal& literal = range_literals_[argument];
  if (literal != 0) return literal;
  literal = solver_.add_variable();
  std::vector<Literal> clause{-literal, member_literal(argument)};
  if (has_out_literals(base_)) {
    clause.push_back(out_literal(graph_, argument));
  } else {
    std::ranges::transform(graph_.attackers(argument), std::back_inserter(clause), member_literal);
  }
  solver_.add(clause);
  return literal;
}

std::vector<Literal> SatSearch::literals_of(const Goal& goal) {
  std::vector<Literal> literals;
  literals.reserve(goal.members.size() + goal.excluded.size() + goal.in_range.size());
  for (const Argument member : goal.members) literals.push_back(member_literal(member));
  for (const Argument other : goal.excluded) literals.push_back(-member_literal(other));
  for (const Argument argument : goal.in_range) literals.push_back(range_literal(argument));
  return literals;
}

void SatSearch::add_one_of(const Arguments& arguments, Literal unless) {
  std::vector<Literal> clause;
  if (unless != 0) clause.push_back(unless);
  std::ranges::transform(arguments, std::back_inserter(clause), member_literal);
  solver_.add(clause);
}

void SatSearch::require(const Goal& goal) {
  for (const Literal literal : literals_of(goal)) solver_.add(std::array{literal});
  for (const Arguments& arguments : goal.one_of) add_one_of(arguments, 0);
}

void SatSearch::start(const Goal& goal) {
  if (switch_ != 0) solver_.add(std::array{-std::exchange(switch_, 0)});
  assumptions_ = literals_of(goal);
  if (goal.one_of.empty()) return;
  switch_ = solver_.add_variable();
  assumptions_.push_back(switch_);
  for (const Arguments& arguments : goal.one_of) add_one_of(arguments, -switch_);
}

Progress SatSearch::resume(int conflicts) {
  const sat::Outcome outcome = solver_.solve(assumptions_, conflicts);
  if (outcome == sat::Outcome::unknown) return Progress::unfinished;
  return outcome == sat::Outcome::satisfiable ? Progress::found : Progress::exhausted;
}

Extension SatSearch::found() const {
  Extension members;
  for (const Argument argument : graph_.arguments()) {
    if (solver_.holds(member_literal(argument))) members.push_back(argument);
  }
  return members;
}

}  // namespace arguarena::engine
