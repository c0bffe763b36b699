#include "core/aba/solving/search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/aba/solving/guesser.hpp"
#include "core/aba/solving/loops.hpp"
#include "core/sat/models.hpp"

namespace arguarena::aba {

Search::Search(const Framework& framework, Sets sets, const Control& control)
    : framework_(framework),
      control_(control),
      cyclic_(has_cycle(framework)),
      cnf_(encode(sets)),
      solver_(cnf_, control) {
  for (const Atom atom : framework.atoms()) {
    if (!framework.is_assumption(atom)) solver_.prefer(-derives(atom));
  }
}

Search::~Search() = default;

sat::Cnf Search::encode(Sets sets) {
  sat::Cnf cnf;
  // The assumptions come first, because enumeration decides on the first variables.
  literals_.resize(framework_.size());
  for (const Atom assumption : framework_.assumptions()) literals_[assumption] = ++cnf.variables;
  for (Literal& literal : literals_) {
    if (literal == 0) literal = ++cnf.variables;
  }
  encode_rules(cnf);
  const auto rule_literals = std::ssize(cnf.literals);
  const auto holds = [&](Atom atom) { return derives(atom); };
  for (const Atom assumption : framework_.assumptions()) {
    const auto contraries = framework_.contraries(assumption);
    for (const Atom contrary : contraries) cnf.add({-derives(assumption), -derives(contrary)});
    if (sets == Sets::stable) cnf.add(derives(assumption), contraries, holds);
  }
  if (sets == Sets::admissible) encode_defence(cnf);
  if (cyclic_)
    common_ = {cnf.variables, {cnf.literals.begin() + rule_literals, cnf.literals.end()}};
  return cnf;
}

void Search::encode_rules(sat::Cnf& cnf) {
  const Literal always = ++cnf.variables;
  cnf.add({always});
  const auto fails = [&](Atom atom) { return -derives(atom); };
  bodies_.resize(framework_.rules().size());
  for (const RuleId rule : framework_.rules()) {
    const auto body = framework_.body(rule);
    const Literal head =
        framework_.head(rule) == no_atom ? -always : derives(framework_.head(rule));
    if (framework_.is_constraint(rule)) {
      cnf.add(head, body, fails);
      continue;
    }
    Literal& whole = bodies_[rule];
    if (body.size() <= 1) {
      whole = body.empty() ? always : derives(body[0]);
    } else {
      whole = ++cnf.variables;
      for (const Atom atom : body) cnf.add({-whole, derives(atom)});
      cnf.add(whole, body, fails);
    }
    cnf.add({-whole, head});
  }
  for (const Atom atom : framework_.atoms()) {
    if (framework_.is_assumption(atom)) continue;
    cnf.add(-derives(atom), framework_.rules_for(atom), [&](RuleId rule) { return bodies_[rule]; });
  }
}

/// A second copy of each atom holds at least where the assumptions that the set leaves unattacked
/// derive it. No contrary of a member may be among those.
void Search::encode_defence(sat::Cnf& cnf) const {
  const Literal first = cnf.variables + 1;
  cnf.variables += static_cast<int>(framework_.size());
  const auto looms = [&](Atom atom) { return first + static_cast<Literal>(atom); };
  for (const RuleId rule : framework_.rules()) {
    cnf.add(looms(framework_.head(rule)), framework_.body(rule),
            [&](Atom atom) { return -looms(atom); });
  }
  for (const Atom atom : framework_.atoms()) cnf.add({-derives(atom), looms(atom)});
  for (const Atom assumption : framework_.assumptions()) {
    const auto contraries = framework_.contraries(assumption);
    cnf.add(looms(assumption), contraries, [&](Atom atom) { return derives(atom); });
    for (const Atom contrary : contraries) cnf.add({-derives(assumption), -looms(contrary)});
  }
}

std::vector<Literal> Search::literals(const Demands& demands) const {
  std::vector<Literal> wanted;
  wanted.reserve(demands.derived.size() + demands.underived.size());
  for (const Atom atom : demands.derived) wanted.push_back(derives(atom));
  for (const Atom atom : demands.underived) wanted.push_back(-derives(atom));
  return wanted;
}

void Search::add(std::span<const Literal> clause) {
  solver_.add(clause);
  if (guesser_) {
    guesser_->add(clause);
  } else if (cyclic_) {
    common_.literals.insert(common_.literals.end(), clause.begin(), clause.end());
    common_.literals.push_back(0);
  }
}

void Search::prefer(Literal literal) {
  solver_.prefer(literal);
  preferred_.push_back(literal);
  if (guesser_) guesser_->prefer(literal);
}

void Search::require(const Demands& demands) {
  for (const Literal literal : literals(demands)) add({&literal, 1});
}

bool Search::check_model() {
  Marks model(framework_.size());
  for (const Atom atom : framework_.atoms()) model[atom] = solver_.holds(derives(atom)) ? 1 : 0;
  if (!cyclic_) {
    derived_ = std::move(model);
    return true;
  }
  Extension members;
  std::ranges::copy_if(framework_.assumptions(), std::back_inserter(members),
                       [&](Atom assumption) { return model[assumption] != 0; });
  derived_ = derive(framework_, members);
  if (derived_ == model) return true;
  for_each_loop(framework_, model, derived_, [&](auto loop, auto external) {
    const Literal supported = add_variable();
    std::vector<Literal> clause{-supported};
    for (const RuleId rule : external) clause.push_back(bodies_[rule]);
    solver_.add(clause);
    for (const Atom atom : loop) solver_.add(std::array{-derives(atom), supported});
  });
  return false;
}

sat::Outcome Search::run_solver(std::span<const Literal> conditions, int conflicts) {
  constexpr int conflicts_per_model = 20;
  for (; conflicts > 0; conflicts -= conflicts_per_model) {
    const sat::Outcome outcome = solver_.solve(conditions, conflicts);
    if (outcome != sat::Outcome::satisfiable || check_model()) return outcome;
  }
  return sat::Outcome::unknown;
}

sat::Outcome Search::run_guesser(std::span<const Literal> conditions, int conflicts) {
  if (!guesser_) {
    guesser_ =
        std::make_unique<Guesser>(framework_, literals_, std::exchange(common_, {}), control_);
    for (const Literal literal : preferred_) guesser_->prefer(literal);
  }
  return guesser_->solve(conditions, conflicts, derived_);
}

bool Search::solve(std::span<const Literal> conditions) {
  constexpr int longest_turn = 1 << 28;
  for (int turn = cyclic_ ? 400 : longest_turn;; turn = std::min(turn + turn / 2, longest_turn)) {
    for (const bool guesses : {guesser_won_last_, !guesser_won_last_}) {
      if (guesses && !cyclic_) continue;
      // The guesser tends to win soon or not at all, so its share falls.
      const int share = guesser_won_last_ ? turn : static_cast<int>(20 * std::sqrt(turn));
      const sat::Outcome outcome =
          guesses ? run_guesser(conditions, share) : run_solver(conditions, turn);
      if (outcome == sat::Outcome::unknown) continue;
      guesser_won_last_ = guesses;
      return outcome == sat::Outcome::satisfiable;
    }
  }
}

bool Search::can_break(std::span<const Literal> wanted, std::vector<Literal> conditions) {
  const Literal active = add_variable();
  std::vector<Literal> clause{-active};
  for (const Literal literal : wanted) clause.push_back(-literal);
  add(clause);
  conditions.push_back(active);
  const bool found = solve(conditions);
  add(std::array{-active});
  return found;
}

void Search::for_each(const std::function<bool(const Marks&)>& visit) {
  const std::vector<Atom>& assumptions = framework_.assumptions();
  const auto literals_where = [&](bool member) {
    std::vector<Literal> literals;
    for (const Atom assumption : assumptions) {
      if ((derived_[assumption] != 0) == member) literals.push_back(derives(assumption));
    }
    return literals;
  };
  if (cyclic_) {
    // No stable extension lies within another, so each further one has a member that this lacks.
    while (solve() && visit(derived_)) add(literals_where(false));
    return;
  }
  const sat::Guide guide = [&](std::span<const Literal> branch) -> std::optional<sat::Model> {
    if (!solve(branch)) return std::nullopt;
    return literals_where(true);
  };
  constexpr int patience = 200;
  Marks members;
  sat::for_each_model(cnf_, static_cast<int>(assumptions.size()), guide, patience, control_,
                      [&](const sat::Model& model) {
                        members.assign(framework_.size(), 0);
                        for (const Literal literal : model) members[assumptions[literal - 1]] = 1;
                        return visit(members);
                      });
}

}  // namespace arguarena::aba
