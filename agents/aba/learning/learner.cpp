#include "agents/aba/learning/learner.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/aba/learning/folding.hpp"
#include "core/aba/solving/reasoner.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

std::vector<Pattern> heads_of(const std::vector<Clause>& clauses) {
  std::vector<Pattern> heads;
  heads.reserve(clauses.size());
  for (const Clause& clause : clauses) heads.push_back(clause.head);
  return heads;
}

/// The background, ready to take as facts the given atoms and any contrary.
struct OpenWorld {
  OpenWorld(const Program& program, std::vector<Pattern> atoms, Caution caution,
            const Control& control)
      : grounding(ground(program, {std::move(atoms), true}, control)),
        open(open_atoms(grounding)),
        additions(grounding.framework, open, grounding.examples, caution, control) {}

  /// An exception to what the background has is better than a rule beside it, and a fact for an
  /// assumption is the last resort.
  static std::vector<Atom> open_atoms(const Grounding& grounding) {
    const Framework& framework = grounding.framework;
    std::vector<Atom> atoms;
    for (const auto& pair : framework.ingredients().contraries) atoms.push_back(pair.second);
    atoms.insert(atoms.end(), grounding.wanted.begin(), grounding.wanted.end());
    Marks seen(framework.size());
    std::erase_if(atoms, [&](Atom atom) { return std::exchange(seen[atom], 1) != 0; });
    std::vector<Atom> ordered;
    for (const bool assumed : {false, true}) {
      std::ranges::copy_if(atoms, std::back_inserter(ordered),
                           [&](Atom atom) { return framework.is_assumption(atom) == assumed; });
    }
    return ordered;
  }

  Grounding grounding;
  std::vector<Atom> open;
  Additions additions;
};

/// Learns facts by rote, and then folds them into rules. Where those rules derive too much, the
/// atoms that do the harm are forbidden, and it folds again.
class Learning {
 public:
  Learning(const Program& program, Caution caution, const Control& control)
      : program_(program),
        control_(control.quiet()),
        world_(program, heads_of(program.positives), caution, control_),
        truth_(settle(world_.grounding.framework)),
        task_{{}, {}, caution, domain_of(program)} {
    learn_by_rote();
  }

  Learnt run() {
    constexpr int gentle_rounds = 6;
    bool may_name = true;
    for (int round = 0;; ++round) {
      Learnt learnt = fold_facts(may_name);
      const Grounding result = ground(learnt.program, {}, control_);
      const Fit fit = Reasoner(result.framework, control_).fit(result.examples);
      if (task_.caution == Caution::every_extension ? fit.all : fit.some) return learnt;
      const std::vector<Pattern> extra = unplanned(result);
      if ((round < gentle_rounds && forbid(harmful_among(extra))) || forbid(extra)) continue;
      // A constant that a rule names can leave the domain, and take assumptions with it.
      if (std::exchange(may_name, false)) continue;
      if (task_.caution == Caution::every_extension) return keep_facts();
      throw NoSolution("found no rules that fit without naming an example; try without --brave");
    }
  }

 private:
  std::string texts(const std::vector<Atom>& atoms) const {
    std::vector<std::string> names;
    names.reserve(atoms.size());
    for (const Atom atom : atoms) {
      names.push_back(program_.symbols.text(world_.grounding.atoms.pattern(atom)));
    }
    return abridged(std::move(names));
  }

  void learn_by_rote() {
    const Database& atoms = world_.grounding.atoms;
    const auto [facts, blamed] = world_.additions.smallest();
    if (!facts) refuse(blamed);
    std::map<Predicate, std::vector<Atom>> by_predicate;
    for (const Atom fact : *facts) {
      task_.facts.push_back(atoms.pattern(fact));
      by_predicate[atoms.predicate(fact)].push_back(fact);
    }
    for (const auto& [predicate, some] : by_predicate) {
      learnt_.insert(predicate);
      start_.steps.push_back({Transformation::Kind::rote_learning, texts(some)});
    }
    known_.insert(task_.facts.begin(), task_.facts.end());
    forbid(heads_of(program_.negatives));
    std::vector<Atom> others = world_.open;
    std::erase_if(others, [&](Atom atom) { return !learnt_.contains(atoms.predicate(atom)); });
    for (const Atom atom : world_.additions.harmful(*facts, others, false)) {
      forbid({atoms.pattern(atom)});
    }
  }

  [[noreturn]] void refuse(const std::vector<Atom>& blamed) const {
    if (blamed.empty()) {
      throw NoSolution("there is no solution: whatever is added, no stable extension exists");
    }
    const std::vector<Atom>& negatives = world_.grounding.examples.underived;
    const bool is_negative = blamed.size() == 1 && std::ranges::count(negatives, blamed[0]) > 0;
    throw NoSolution(fmt::format("there is no solution: whatever is added, {} {}",
                                 is_negative ? "the background derives the negative example"
                                             : "no stable extension agrees with the examples on",
                                 texts(blamed)));
  }

  /// Says whether any was new.
  bool forbid(const std::vector<Pattern>& atoms) {
    const std::size_t before = known_.size();
    for (const Pattern& atom : atoms) {
      if (known_.insert(atom).second) task_.forbidden.push_back(atom);
    }
    return known_.size() > before;
  }

  Learnt fold_facts(bool may_name) const {
    Marks usable = dependents(program_, learnt_);
    for (std::uint8_t& mark : usable) mark ^= 1;
    std::vector<Pattern> individuals = heads_of(program_.positives);
    std::ranges::copy(heads_of(program_.negatives), std::back_inserter(individuals));
    std::ranges::copy(task_.facts, std::back_inserter(individuals));
    Marks nameable = constants_outside(program_.symbols, individuals);
    if (!may_name) std::ranges::fill(nameable, 0);
    const Knowledge knowledge(program_.symbols, world_.grounding, truth_, usable, nameable);
    Learnt learnt{program_, extent_of(program_), start_, task_.caution};
    fold(task_, knowledge, learnt.program, learnt.trace, control_);
    return learnt;
  }

  Learnt keep_facts() const {
    Learnt learnt{program_, extent_of(program_), start_, task_.caution};
    for (const Pattern& fact : task_.facts) learnt.program.rules.push_back({fact});
    learnt.trace.notes.emplace_back("No folding fits the examples, so the facts are kept by name.");
    return learnt;
  }

  /// What the result may derive of the learnt predicates, beyond the facts and the forbidden.
  std::vector<Pattern> unplanned(const Grounding& result) const {
    const std::vector<Truth> truth = settle(result.framework);
    std::vector<Pattern> extra;
    for (const RuleId rule : result.framework.rules()) {
      const auto is_false = [&](Atom atom) { return truth[atom] == Truth::no; };
      Pattern head = result.atoms.pattern(result.framework.head(rule));
      if (result.origins[rule] >= program_.rules.size() && learnt_.contains(head.predicate) &&
          !known_.contains(head) && std::ranges::none_of(result.framework.body(rule), is_false)) {
        extra.push_back(std::move(head));
      }
    }
    return extra;
  }

  std::vector<Pattern> harmful_among(const std::vector<Pattern>& extra) const {
    std::vector<Pattern> atoms = task_.facts;
    atoms.insert(atoms.end(), extra.begin(), extra.end());
    const OpenWorld wider(program_, std::move(atoms), task_.caution, control_);
    const std::vector<Atom>& wanted = wider.grounding.wanted;
    const auto first_extra = wanted.begin() + static_cast<std::ptrdiff_t>(task_.facts.size());
    std::vector<Pattern> harmful;
    for (const Atom atom : wider.additions.harmful({wanted.begin(), first_extra},
                                                   {first_extra, wanted.end()}, true)) {
      harmful.push_back(wider.grounding.atoms.pattern(atom));
    }
    return harmful;
  }

  const Program& program_;
  Control control_;
  OpenWorld world_;
  std::vector<Truth> truth_;
  FoldingTask task_;
  std::set<Predicate> learnt_;
  /// The facts and the forbidden atoms.
  std::set<Pattern> known_;
  Trace start_;
};

}  // namespace

std::string Learnt::summary() const {
  return fmt::format("Learnt {} with {}. {} stable extension fits the examples.",
                     counted(program.rules.size() - background.rules, "rule"),
                     counted(program.assumptions.size() - background.assumptions, "new assumption"),
                     caution == Caution::every_extension ? "Every" : "Some");
}

std::vector<std::string> Learnt::rules() const {
  std::vector<std::string> texts;
  for (const Clause& rule : std::span(program.rules).subspan(background.rules)) {
    texts.push_back(program.symbols.text(rule));
  }
  return texts;
}

Learnt learn(const Program& program, Caution caution, const Control& control) {
  if (program.positives.empty() && program.negatives.empty()) {
    throw InputError("there are no examples to learn from: write pos(ATOM). and neg(ATOM).");
  }
  return Learning(program, caution, control).run();
}

}  // namespace arguarena::aba
