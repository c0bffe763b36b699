#pragma once

#include <functional>

#include "core/aba/ground/framework.hpp"
#include "core/sat/sat_solver.hpp"

namespace arguarena::aba {

using sat::Literal;

class Guesser;

/// Finds sets of assumptions with the SAT solver, again and again under other conditions.
///
/// The clauses say that an atom holds just when the body of one of its rules does. That lets atoms
/// on a cycle prop each other up, so a model that does so gets the cycle's loop formula (Lin and
/// Zhao 2004), and the search goes on. Where that takes long, it takes turns with a Guesser.
class Search {
 public:
  /// Admissible sets are defined for flat frameworks only.
  enum class Sets { stable, admissible };

  /// The framework and the control must outlive it.
  Search(const Framework& framework, Sets sets, const Control& control);
  ~Search();

  /// Stands for "the set derives the atom".
  Literal derives(Atom atom) const { return literals_[atom]; }
  std::vector<Literal> literals(const Demands& demands) const;
  Literal add_variable() { return solver_.add_variable(); }
  void add(std::span<const Literal> clause);
  /// Rules out for good the sets that go against the demands.
  void require(const Demands& demands);
  void prefer(Literal literal);

  /// Whether there is a set under which the conditions hold.
  bool solve(std::span<const Literal> conditions = {});
  /// Whether there is such a set under which one of the wanted literals fails.
  bool can_break(std::span<const Literal> wanted, std::vector<Literal> conditions = {});
  /// What the set just found derives, itself included.
  const Marks& derived() const { return derived_; }

  /// Gives derived() for each stable extension, until `visit` gives false. Only the assumptions
  /// need be marked. The search is spent afterwards.
  void for_each(const std::function<bool(const Marks&)>& visit);

 private:
  sat::Cnf encode(Sets sets);
  void encode_rules(sat::Cnf& cnf);
  void encode_defence(sat::Cnf& cnf) const;
  /// Whether the model just found is well-founded. If not, it is ruled out.
  bool check_model();
  /// Each gives `unknown` after about the time of so many conflicts.
  sat::Outcome run_solver(std::span<const Literal> conditions, int conflicts);
  sat::Outcome run_guesser(std::span<const Literal> conditions, int conflicts);

  const Framework& framework_;
  const Control& control_;
  bool cyclic_;
  std::vector<Literal> literals_;
  /// For each rule, what stands for its whole body.
  std::vector<Literal> bodies_;
  /// For the guesser, until it is made: the clauses but for the rules', and the preferences.
  sat::Cnf common_;
  std::vector<Literal> preferred_;
  sat::Cnf cnf_;
  sat::SatSolver solver_;
  std::unique_ptr<Guesser> guesser_;
  bool guesser_won_last_ = false;
  Marks derived_;
};

}  // namespace arguarena::aba
