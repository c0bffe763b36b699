#include "core/aba/solving/guesser.hpp"

#include <algorithm>

namespace arguarena::aba {
namespace {

using sat::Literal;

sat::Cnf with_rules(sat::Cnf cnf, const Framework& framework, std::span<const Literal> literals) {
  for (const RuleId rule : framework.rules()) {
    for (const Atom atom : framework.body(rule)) cnf.literals.push_back(-literals[atom]);
    if (framework.head(rule) != no_atom) cnf.literals.push_back(literals[framework.head(rule)]);
    cnf.literals.push_back(0);
  }
  return cnf;
}

/// Adds to what is derived each assumption in turn, with all that follows, unless the goal would.
void grow_short_of(Atom goal, std::span<const Atom> assumptions, const Framework& framework,
                   Marks& derived) {
  std::vector<std::uint32_t> missing(framework.rules().size());
  for (const RuleId rule : framework.rules()) {
    missing[rule] = framework.is_constraint(rule) ? 1 : 0;
    for (const Atom atom : framework.body(rule)) missing[rule] += 1 - derived[atom];
  }
  std::vector<Atom> added;
  for (const Atom assumption : assumptions) {
    added.assign(1, assumption);
    derived[assumption] = 1;
    std::size_t followed = 0;
    while (followed < added.size() && derived[goal] == 0) {
      for (const RuleId rule : framework.rules_using(added[followed++])) {
        if (--missing[rule] != 0 || derived[framework.head(rule)] != 0) continue;
        derived[added.emplace_back(framework.head(rule))] = 1;
      }
    }
    if (derived[goal] == 0) continue;
    for (const Atom atom : added) derived[atom] = 0;
    for (const Atom atom : std::span(added).first(followed)) {
      for (const RuleId rule : framework.rules_using(atom)) ++missing[rule];
    }
  }
}

}  // namespace

Guesser::Guesser(const Framework& framework, std::span<const Literal> literals,
                 const sat::Cnf& clauses, const Control& control)
    : framework_(framework),
      literals_(literals),
      solver_(with_rules(clauses, framework, literals), control),
      wanted_(framework.size() + 1) {
  note_wanted(clauses.literals);
  for (const Atom atom : framework.atoms()) {
    prefer(framework.is_assumption(atom) ? literals[atom] : -literals[atom]);
  }
}

void Guesser::note_wanted(std::span<const Literal> literals) {
  for (const Literal literal : literals) {
    if (literal > 0 && literal < std::ssize(wanted_)) wanted_[literal] = 1;
  }
}

void Guesser::add(std::span<const Literal> clause) {
  note_wanted(clause);
  solver_.add(clause);
}

void Guesser::explain(Atom goal, std::span<const Atom> claims, Marks derived) {
  std::vector<Atom> others = framework_.assumptions();
  const auto is_derived = [&](Atom atom) { return derived[atom] != 0; };
  std::erase_if(others, is_derived);
  random_.shuffle(others);
  grow_short_of(goal, others, framework_, derived);
  std::vector<Literal> clause(1);
  for (const Atom assumption : others) {
    if (!is_derived(assumption)) clause.push_back(literals_[assumption]);
  }
  for (const Atom claim : claims) {
    clause.front() = -literals_[claim];
    if (!is_derived(claim)) solver_.add(clause);
  }
}

sat::Outcome Guesser::solve(std::span<const Literal> conditions, int conflicts, Marks& derived) {
  constexpr int goals_per_model = 4;
  const int conflicts_per_model = 10 + static_cast<int>(framework_.assumptions().size() / 4);
  note_wanted(conditions);
  for (int left = conflicts; left > 0; left -= conflicts_per_model) {
    const sat::Outcome outcome = solver_.solve(conditions, left);
    if (outcome != sat::Outcome::satisfiable) return outcome;
    const auto is_false = [&](Atom atom) { return !solver_.holds(literals_[atom]); };
    Extension members = framework_.assumptions();
    std::erase_if(members, is_false);
    const Marks founded = derive(framework_, members);
    // The other atoms appear only in bodies and as denied, so they can do without being true.
    std::vector<Atom> claims;
    for (const Atom atom : framework_.atoms()) {
      if (founded[atom] == 0 && wanted_[literals_[atom]] != 0 && !is_false(atom)) {
        claims.push_back(atom);
      }
    }
    if (claims.empty()) {
      derived = founded;
      return outcome;
    }
    random_.shuffle(claims);
    for (const Atom goal : claims | std::views::take(goals_per_model))
      explain(goal, claims, founded);
  }
  return sat::Outcome::unknown;
}

}  // namespace arguarena::aba
