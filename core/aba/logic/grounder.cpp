#include "core/aba/logic/grounder.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/aba/logic/triggers.hpp"

namespace arguarena::aba {
namespace {

/// Arguments of heads and conditions of bodies, over all instances.
constexpr std::size_t max_instance_parts = 100'000'000;

/// Works bottom-up. Each atom that may come to hold is taken once, and joined with earlier ones.
class Grounder {
 public:
  Grounder(const Program& program, const GroundingOptions& options, const Control& control)
      : program_(program), options_(options), control_(control) {
    const Marks in_domain = domain_of(program, options.wanted);
    for (std::size_t constant = 0; constant < in_domain.size(); ++constant) {
      if (in_domain[constant] != 0) domain_.push_back(static_cast<Term>(constant));
    }
  }

  Grounding run() && {
    ground_assumptions();
    if (options_.open_to_facts) number_the_rest();
    ground_rules();
    if (!options_.open_to_facts) number_the_rest();
    for (const Clause& example : program_.positives) {
      result_.examples.derived.push_back(atoms().add(example.head));
    }
    for (const Clause& example : program_.negatives) {
      result_.examples.underived.push_back(atoms().add(example.head));
    }
    made_of_.size = atoms().size();
    result_.framework = Framework(std::move(made_of_));
    for (const Atom assumption : result_.framework.assumptions()) {
      if (!result_.framework.contraries(assumption).empty()) continue;
      refuse_lone(*declared_by_[assumption], atoms().pattern(assumption));
    }
    return std::move(result_);
  }

 private:
  Database& atoms() { return result_.atoms; }

  [[noreturn]] void refuse_lone(const Clause& declaration, const Pattern& assumption) const {
    program_.fail(declaration.place,
                  fmt::format("the assumption {0} has no contrary; add contrary({0},ATOM).",
                              program_.symbols.text(assumption)));
  }

  [[noreturn]] void refuse_past(const Clause& clause, std::size_t limit, const char* what) const {
    program_.fail(clause.place, fmt::format("grounding {} passes the limit of {} {}",
                                            program_.symbols.text(clause.head), limit, what));
  }

  static std::size_t parts_of(const Clause& clause) {
    return clause.head.terms.size() + clause.body.size();
  }

  void check_size(const Clause& clause, double more) const {
    if (static_cast<double>(instances_) + more > max_instances) {
      refuse_past(clause, max_instances, "instances");
    }
    if (static_cast<double>(parts_) + more * static_cast<double>(parts_of(clause)) >
        max_instance_parts) {
      refuse_past(clause, max_instance_parts, "arguments and conditions");
    }
  }

  void check_steps(const Clause& clause) {
    if (steps_ < next_check_) return;
    next_check_ = steps_ + (1 << 14);
    control_.check();
    if (steps_ > max_grounding_steps) refuse_past(clause, max_grounding_steps, "steps");
  }

  /// Whether no test is known to fail.
  bool passes(const Clause& clause, const Binding& binding) const {
    return std::ranges::all_of(clause.tests, [&](const Test& test) {
      const Term left = value_of(test.left, binding);
      const Term right = value_of(test.right, binding);
      return left == unbound || right == unbound || program_.symbols.holds(test.kind, left, right);
    });
  }

  /// Lets the variables that are still unbound range over the domain.
  template <class Visit>
  void complete(const Clause& clause, Binding binding, Visit visit) {
    boost::container::small_vector<std::size_t, 4> free;
    Clause::for_each_term(clause, [&](Term term) {
      if (value_of(term, binding) != unbound) return;
      free.push_back(index_of(term));
      binding[index_of(term)] = 0;
    });
    const double count = free.empty() ? 1 : std::pow(domain_.size(), free.size());
    check_size(clause, count);
    for (std::size_t number = 0; number < static_cast<std::size_t>(count); ++number) {
      std::size_t digits = number;
      for (const std::size_t index : free | std::views::reverse) {
        binding[index] = domain_[digits % domain_.size()];
        digits /= domain_.size();
      }
      ++steps_;
      check_steps(clause);
      if (!passes(clause, binding)) continue;
      ++instances_;
      parts_ += parts_of(clause);
      visit(binding);
    }
  }

  static Binding nothing_bound(const Clause& clause) {
    return Binding(clause.variables(), unbound);
  }

  /// The assumptions get the first numbers.
  void ground_assumptions() {
    Marks has_contrary(program_.symbols.predicate_count());
    for (const Clause& contrary : program_.contraries) has_contrary[contrary.body[0].predicate] = 1;
    is_assumed_.resize(has_contrary.size());
    for (const Clause& declaration : program_.assumptions) {
      if (has_contrary[declaration.head.predicate] == 0) refuse_lone(declaration, declaration.head);
      is_assumed_[declaration.head.predicate] = 1;
      complete(declaration, nothing_bound(declaration), [&](const Binding& binding) {
        const Atom atom = atoms().add(instance_of(declaration.head, binding));
        if (atom < declared_by_.size()) return;
        declared_by_.push_back(&declaration);
        made_of_.assumptions.push_back(atom);
      });
    }
  }

  template <class Visit>
  void for_each_assumption(const Clause& clause, const Pattern& pattern, Visit visit) {
    if (is_assumed_[pattern.predicate] == 0) {
      program_.fail(clause.place, fmt::format("{0} is not an assumption; add assumption({0}).",
                                              program_.symbols.text(pattern)));
    }
    const auto end = static_cast<Atom>(declared_by_.size());
    atoms().any_instance(
        pattern, nothing_bound(clause), end, steps_, [&](Atom assumption, const Binding& binding) {
          complete(clause, binding, [&](const Binding& whole) { visit(assumption, whole); });
          return false;
        });
  }

  void number_the_rest() {
    for (const Clause& contrary : program_.contraries) {
      for_each_assumption(contrary, contrary.body[0], [&](Atom assumption, const Binding& binding) {
        made_of_.contraries.emplace_back(assumption,
                                         atoms().add(instance_of(contrary.head, binding)));
      });
    }
    std::vector<Atom>& actionable = result_.actionable;
    for (const Clause& mark : program_.actionables) {
      for_each_assumption(mark, mark.head,
                          [&](Atom atom, const Binding&) { actionable.push_back(atom); });
    }
    std::ranges::sort(actionable);
    actionable.erase(std::ranges::unique(actionable).begin(), actionable.end());
    for (const Pattern& pattern : options_.wanted) result_.wanted.push_back(atoms().add(pattern));
  }

  void emit(const Clause& rule, const Binding& binding) {
    made_of_.add_rule(atoms().add(instance_of(rule.head, binding)), body_);
    result_.origins.push_back(static_cast<std::uint32_t>(&rule - program_.rules.data()));
  }

  /// A body whose atoms share nothing has an instance for each combination, which needs no trying.
  void refuse_vast_product(const Clause& rule) {
    if (rule.body.size() < 2 || !rule.tests.empty()) return;
    const Binding nothing = nothing_bound(rule);
    Marks seen(nothing.size());
    double combinations = 1;
    for (const Pattern& pattern : rule.body) {
      for (const Term term : pattern.terms) {
        if (!is_variable(term) || std::exchange(seen[index_of(term)], 1) != 0) return;
      }
      combinations *= static_cast<double>(atoms().candidates(pattern, nothing));
    }
    check_size(rule, combinations);
  }

  void ground_rules() {
    Triggers triggers(program_.symbols.predicate_count());
    for (const Clause& rule : program_.rules) {
      const bool is_schema = !std::ranges::all_of(rule.body, &Pattern::is_ground);
      body_.clear();
      for (std::size_t position = 0; position < rule.body.size(); ++position) {
        const Pattern& pattern = rule.body[position];
        if (is_schema) {
          triggers.add({&rule, position});
        } else {
          body_.push_back(atoms().add(pattern));
        }
      }
      if (is_schema) continue;
      complete(rule, nothing_bound(rule), [&](const Binding& binding) { emit(rule, binding); });
    }
    for (const Clause& rule : program_.rules) refuse_vast_product(rule);
    for (Atom newest = 0; newest < atoms().size(); ++newest) {
      if (newest % 1024 == 0) control_.check();
      for (const Trigger& trigger :
           triggers.of(atoms().predicate(newest), atoms().arguments(newest))) {
        Binding binding = nothing_bound(*trigger.rule);
        if (!atoms().match(trigger.rule->body[trigger.position], newest, binding)) continue;
        body_.assign(trigger.rule->body.size(), no_atom);
        body_[trigger.position] = newest;
        join(trigger, binding);
      }
    }
  }

  /// Matches the rest of the body, always at the atom with the fewest candidates.
  void join(const Trigger& trigger, const Binding& binding) {
    const Clause& rule = *trigger.rule;
    check_steps(rule);
    if (!passes(rule, binding)) return;
    std::size_t best = body_.size();
    std::size_t fewest = ~std::size_t{0};
    for (std::size_t position = 0; position < body_.size() && fewest > 1; ++position) {
      if (body_[position] != no_atom) continue;
      const std::size_t count = atoms().candidates(rule.body[position], binding);
      if (count < fewest) best = position;
      fewest = std::min(fewest, count);
    }
    if (best == body_.size()) {
      complete(rule, binding, [&](const Binding& whole) { emit(rule, whole); });
      return;
    }
    // An instance is made once: where its newest atom first stands in the body.
    const Atom end = body_[trigger.position] + (best > trigger.position ? 1 : 0);
    atoms().any_instance(rule.body[best], binding, end, steps_,
                         [&](Atom atom, const Binding& extended) {
                           body_[best] = atom;
                           join(trigger, extended);
                           return false;
                         });
    body_[best] = no_atom;
  }

  const Program& program_;
  const GroundingOptions& options_;
  const Control& control_;
  std::vector<Term> domain_;
  Marks is_assumed_;
  std::vector<const Clause*> declared_by_;
  std::vector<Atom> body_;
  std::size_t instances_ = 0;
  std::size_t parts_ = 0;
  std::size_t steps_ = 0;
  std::size_t next_check_ = 0;
  Ingredients made_of_;
  Grounding result_;
};

}  // namespace

Marks domain_of(const Program& program, std::span<const Pattern> wanted) {
  struct Use {
    std::optional<std::pair<Predicate, std::size_t>> argument;
    bool elsewhere = false;
    bool in_schema = false;
  };
  std::vector<Use> uses(program.symbols.constant_count());
  const auto note = [&](const Pattern& pattern, bool in_schema) {
    for (std::size_t index = 0; index < pattern.terms.size(); ++index) {
      if (is_variable(pattern.terms[index])) continue;
      Use& use = uses[pattern.terms[index]];
      const std::pair argument{pattern.predicate, index};
      use = {argument, use.elsewhere || use.argument.value_or(argument) != argument,
             use.in_schema || in_schema};
    }
  };
  for (const auto* clauses : {&program.rules, &program.assumptions, &program.contraries,
                              &program.actionables, &program.positives, &program.negatives}) {
    for (const Clause& clause : *clauses) {
      const bool in_schema = clause.variables() > 0;
      note(clause.head, in_schema);
      for (const Pattern& pattern : clause.body) note(pattern, in_schema);
    }
  }
  for (const Pattern& pattern : wanted) note(pattern, false);
  Marks domain;
  domain.reserve(uses.size());
  for (const Use& use : uses) {
    domain.push_back(use.argument && (use.elsewhere || !use.in_schema) ? 1 : 0);
  }
  return domain;
}

Grounding ground(const Program& program, const GroundingOptions& options, const Control& control) {
  return Grounder(program, options, control).run();
}

}  // namespace arguarena::aba
