#include "agents/aba/acting/repairs.hpp"

#include <algorithm>
#include <map>

#include "agents/aba/learning/folding.hpp"

namespace arguarena::aba {
namespace {

using Facts = Additions::Facts;
using Predicates = std::vector<Predicate>;

/// Adds an assumption over the head's variables, and gives the predicate of its contrary.
Predicate make_defeasible(Program& program, std::size_t rule) {
  Terms variables = program.rules[rule].head.terms;
  variables.erase(std::remove_if(variables.begin(), variables.end(), std::not_fn(is_variable)),
                  variables.end());
  const auto [assumption, contrary] = program.add_assumption(variables.size());
  program.rules[rule].body.push_back({assumption.predicate, variables});
  return contrary.predicate;
}

/// The contraries that would stop a rule which may now fire. An assumption that can be looked up is
/// no matter for repair, and neither is one whose purpose is to attack itself.
Facts possible_exceptions(const Grounding& grounding, const std::vector<Truth>& truth) {
  const Framework& framework = grounding.framework;
  const auto may_fire = [&](RuleId rule) {
    return std::ranges::none_of(framework.body(rule),
                                [&](Atom atom) { return truth[atom] == Truth::no; });
  };
  std::set<Atom> found;
  for (const auto& [assumption, contrary] : framework.ingredients().contraries) {
    const auto rules = framework.rules_using(assumption);
    const auto is_denial = [&, head = contrary](RuleId rule) {
      return framework.head(rule) == head;
    };
    if (!framework.is_assumption(contrary) && std::ranges::any_of(rules, may_fire) &&
        std::ranges::none_of(rules, is_denial) &&
        !std::ranges::binary_search(grounding.actionable, assumption)) {
      found.insert(contrary);
    }
  }
  return {found.begin(), found.end()};
}

/// The minimal sets of exceptions that end each clash, and the rules that they fold into.
class Diagnosis {
 public:
  Diagnosis(const Program& program, const Control& control)
      : control_(control),
        grounding_(ground(program, {{}, true}, control)),
        truth_(settle(grounding_.framework)),
        exceptions_(possible_exceptions(grounding_, truth_)),
        clashes_(Additions(grounding_.framework, exceptions_, grounding_.examples,
                           Caution::some_extension, control)
                     .remedies(max_repairs)) {
    if (!clashes_) return;
    for (Clash& clash : *clashes_) {
      std::ranges::sort(clash, {}, [&](const Facts& set) { return std::pair(shape(set), set); });
      const Facts all = parties(clash);
      for (const Atom atom : all) rivals_[atom] = shape(all);
      for (const Predicate predicate : shape(all)) involved_.insert(predicate);
    }
  }

  bool is_curable() const { return clashes_.has_value(); }
  bool involves(Predicate contrary) const { return involved_.contains(contrary); }

  std::vector<Conflict> conflicts(Program& program, Reach reach) const {
    std::vector<Conflict> found;
    for (const std::vector<const Clash*>& alike : kinds(reach)) {
      Conflict& conflict = found.emplace_back();
      std::set<Term> individuals;
      for (const Clash* clash : alike) {
        for (const Atom atom : parties(*clash)) {
          for (const Term constant : grounding_.atoms.pattern(atom).terms)
            individuals.insert(constant);
        }
      }
      for (const Term each : individuals) conflict.cases.emplace_back(program.symbols.text(each));
      for (std::size_t way = 0; way < alike[0]->size(); ++way) {
        conflict.repairs.push_back(repair(alike, way, program, reach));
      }
    }
    return found;
  }

 private:
  using Clash = std::vector<Facts>;

  Predicates shape(const Facts& atoms) const {
    Predicates predicates;
    predicates.reserve(atoms.size());
    for (const Atom atom : atoms) predicates.push_back(grounding_.atoms.predicate(atom));
    std::ranges::sort(predicates);
    return predicates;
  }

  static Facts parties(const Clash& clash) {
    std::set<Atom> all;
    for (const Facts& set : clash) all.insert(set.begin(), set.end());
    return {all.begin(), all.end()};
  }

  /// Puts together the clashes that the same rules end in the same ways.
  std::vector<std::vector<const Clash*>> kinds(Reach reach) const {
    std::vector<std::vector<const Clash*>> groups;
    std::map<std::vector<Predicates>, std::size_t> positions;
    for (const Clash& clash : *clashes_) {
      std::vector<Predicates> key;
      key.reserve(clash.size());
      for (const Facts& set : clash) key.push_back(shape(set));
      const bool is_alone =
          reach == Reach::single_case || std::ranges::adjacent_find(key) != key.end();
      const std::size_t position =
          is_alone ? groups.size() : positions.emplace(key, groups.size()).first->second;
      groups.resize(std::max(groups.size(), position + 1));
      groups[position].push_back(&clash);
    }
    return groups;
  }

  Repair repair(const std::vector<const Clash*>& alike, std::size_t way, Program& program,
                Reach reach) const {
    std::set<Atom> made;
    std::set<Atom> spared;
    for (const Clash* clash : alike) {
      made.insert((*clash)[way].begin(), (*clash)[way].end());
      std::ranges::set_difference(parties(*clash), (*clash)[way],
                                  std::inserter(spared, spared.end()));
    }
    const Extent before = extent_of(program);
    if (reach == Reach::single_case) {
      for (const Atom atom : made) program.rules.push_back({grounding_.atoms.pattern(atom)});
    } else {
      fold_exceptions(made, spared, program);
    }
    const auto cut = [](std::vector<Clause>& clauses, std::size_t kept) {
      std::vector<Clause> rest(clauses.begin() + static_cast<std::ptrdiff_t>(kept), clauses.end());
      clauses.resize(kept);
      return rest;
    };
    Repair result{cut(program.rules, before.rules), cut(program.assumptions, before.assumptions),
                  cut(program.contraries, before.contraries)};
    for (const Atom atom : spared) {
      if (truth_[atom] == Truth::no) result.spared.push_back(grounding_.atoms.pattern(atom));
    }
    return result;
  }

  /// The predicates in the bodies of the rules that the exceptions would have stopped.
  Marks premises_of(const std::set<Atom>& exceptions, std::size_t predicates) const {
    const Framework& framework = grounding_.framework;
    Marks premises(predicates);
    for (const Atom exception : exceptions) {
      for (const Atom assumption : framework.targets(exception)) {
        for (const RuleId rule : framework.rules_using(assumption)) {
          for (const Atom atom : framework.body(rule))
            premises[grounding_.atoms.predicate(atom)] = 1;
        }
      }
    }
    return premises;
  }

  /// A rule should give way to the grounds of those that prevail, wherever it meets them. Where
  /// those grounds do not mark out the cases, it gives way to whatever does, in these cases only.
  void fold_exceptions(const std::set<Atom>& made, const std::set<Atom>& spared,
                       Program& program) const {
    Predicates winners = shape({spared.begin(), spared.end()});
    winners.erase(std::ranges::unique(winners).begin(), winners.end());
    const Marks changing = dependents(program, involved_);
    for (const bool by_rivals : {true, false}) {
      if (by_rivals && winners.empty()) continue;
      FoldingTask task{{}, {}, Caution::every_extension, domain_of(program)};
      for (const Atom atom : exceptions_) {
        const bool meets_winners = by_rivals && !spared.contains(atom) && rivals_.contains(atom) &&
                                   std::ranges::includes(rivals_.at(atom), winners);
        if (!made.contains(atom) && meets_winners) continue;
        (made.contains(atom) ? task.facts : task.forbidden)
            .push_back(grounding_.atoms.pattern(atom));
      }
      Marks usable = by_rivals ? premises_of(spared, changing.size()) : Marks(changing.size(), 1);
      for (std::size_t index = 0; index < usable.size(); ++index)
        usable[index] &= changing[index] ^ 1;
      const Knowledge knowledge(program.symbols, grounding_, truth_, usable,
                                constants_outside(program.symbols, task.facts));
      Program folded = program;
      Trace trace;
      fold(task, knowledge, folded, trace, control_);
      if (by_rivals && !trace.notes.empty()) continue;
      program = std::move(folded);
      return;
    }
  }

  const Control& control_;
  Grounding grounding_;
  std::vector<Truth> truth_;
  Facts exceptions_;
  std::optional<std::vector<Clash>> clashes_;
  /// For each exception in a clash, the predicates of all in that clash.
  std::map<Atom, Predicates> rivals_;
  std::set<Predicate> involved_;
};

}  // namespace

std::optional<std::vector<Conflict>> find_conflicts(Program& program,
                                                    std::pair<std::size_t, std::size_t> learnt,
                                                    Reach reach, Trace& trace,
                                                    const Control& control) {
  std::set<Predicate> assumed;
  for (const Clause& each : program.assumptions) assumed.insert(each.head.predicate);
  // A first look, with every learnt rule defeasible, shows which need to be.
  Program pliant = program;
  std::map<std::size_t, Predicate> contraries;
  for (std::size_t rule = learnt.first; rule < learnt.second; ++rule) {
    const Clause& clause = program.rules[rule];
    if (clause.head.is_ground() ||
        (!clause.body.empty() && assumed.contains(clause.body.back().predicate))) {
      continue;
    }
    contraries[rule] = make_defeasible(pliant, rule);
  }
  const Diagnosis first(pliant, control);
  if (!first.is_curable()) return std::nullopt;
  for (const auto& [rule, contrary] : contraries) {
    if (!first.involves(contrary)) continue;
    make_defeasible(program, rule);
    trace.steps.push_back({Transformation::Kind::assumption_introduction,
                           program.symbols.text(program.rules[rule]),
                           "a new case brings it into conflict"});
  }
  return Diagnosis(program, control).conflicts(program, reach);
}

void apply(const Repair& repair, Program& program, const Pattern* selector) {
  for (Clause rule : repair.rules) {
    if (selector != nullptr) rule.body.push_back(*selector);
    program.rules.push_back(std::move(rule));
  }
  std::ranges::copy(repair.assumptions, std::back_inserter(program.assumptions));
  std::ranges::copy(repair.contraries, std::back_inserter(program.contraries));
}

std::vector<Pattern> apply_as_candidates(const std::vector<Conflict>& conflicts, Program& program) {
  std::vector<Pattern> selectors;
  for (const Conflict& conflict : conflicts) {
    std::vector<std::pair<Pattern, Pattern>> choices;
    for (const Repair& repair : conflict.repairs) {
      const auto& [selector, contrary] =
          choices.emplace_back(program.add_assumption(0, "repair", "not_repair"));
      selectors.push_back(selector);
      apply(repair, program, &selector);
      // Together with another conflict's repair it could stop more rules than it need.
      if (conflicts.size() == 1) continue;
      for (const Pattern& atom : repair.spared)
        program.rules.push_back({contrary, {selector, atom}});
    }
    for (const auto& one : choices) {
      for (const auto& other : choices) {
        if (&one != &other) program.rules.push_back({one.second, {other.first}});
      }
    }
  }
  return selectors;
}

}  // namespace arguarena::aba
