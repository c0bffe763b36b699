#include "agents/aba/learning/folding.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

namespace arguarena::aba {
namespace {

using enum Transformation::Kind;

/// The arguments that a head's variables take in each fact, and then in each forbidden atom.
struct Group {
  std::vector<Terms> items;
  std::size_t positives = 0;
};

/// Writes a definition as rules, and tells each step as a transformation.
class Writer {
 public:
  Writer(const Group& group, const FeatureTable& table, Program& program, Trace& trace)
      : group_(group), table_(table), program_(program), trace_(trace) {}

  /// `attacked` is the assumption of which the head is the contrary, if any.
  void write(const Definition& definition, const Pattern& head, const Pattern* attacked) {
    for (const Default& rule : definition.rules) write(rule, head, attacked);
    for (const Item item : definition.named) {
      program_.rules.push_back({instance_of(head, group_.items[item])});
    }
    if (definition.named.empty()) return;
    trace_.notes.push_back(fmt::format(
        "The background cannot tell a positive from a negative, so this is kept by name: {}",
        atoms(head, definition.named)));
  }

 private:
  std::size_t arity() const { return group_.items[0].size(); }
  std::string text(const Clause& clause) const { return program_.symbols.text(clause); }

  std::string atoms(const Pattern& head, std::span<const Item> items) const {
    std::vector<std::string> texts;
    for (const Item item : items) {
      texts.push_back(program_.symbols.text(instance_of(head, group_.items[item])));
    }
    return abridged(std::move(texts));
  }

  /// Each feature gets variables of its own, beyond the head's.
  Clause clause_of(const Pattern& head, const std::vector<FeatureId>& body) const {
    Clause clause{head};
    std::size_t used = arity();
    for (const FeatureId id : body) {
      Clause part{head, table_.features[id].atoms, table_.features[id].tests};
      std::map<Term, Term> renamed;
      Clause::for_each_term(part, [&](Term& term) {
        if (!is_variable(term) || index_of(term) < arity()) return;
        term = renamed.emplace(term, variable(used + renamed.size())).first->second;
      });
      used += renamed.size();
      clause.body.insert(clause.body.end(), part.body.begin(), part.body.end());
      clause.tests.insert(clause.tests.end(), part.tests.begin(), part.tests.end());
    }
    return clause;
  }

  void write(const Default& rule, const Pattern& head, const Pattern* attacked) {
    Clause clause = clause_of(head, rule.body);
    const std::span covered(rule.covered);
    trace_.steps.push_back({folding, text(clause), "from " + atoms(head, covered.first(1))});
    if (rule.is_defeasible()) {
      const auto [assumption, contrary] = program_.add_assumption(arity());
      clause.body.push_back(assumption);
      program_.rules.push_back(clause);
      trace_.steps.push_back({assumption_introduction, text(clause),
                              rule.excepted.empty()
                                  ? "it cannot avoid the twins of what it covers"
                                  : "it would also give " + atoms(head, rule.excepted)});
      note_subsumed(head, covered);
      if (!rule.excepted.empty()) {
        trace_.steps.push_back({rote_learning, atoms(contrary, rule.excepted)});
      }
      write(rule.exceptions, contrary, &assumption);
      if (rule.is_contested) contest(std::move(clause), contrary, *attacked);
    } else {
      program_.rules.push_back(std::move(clause));
      note_subsumed(head, covered);
    }
  }

  void note_subsumed(const Pattern& head, std::span<const Item> covered) {
    if (covered.size() < 2) return;
    trace_.steps.push_back({subsumption, "drop " + atoms(head, covered.subspan(1))});
  }

  /// Turns an exception's rule into the one by which the assumption that it attacks strikes back.
  void contest(Clause clause, const Pattern& contrary, const Pattern& attacked) {
    clause.head = contrary;
    clause.body.back() = attacked;
    trace_.steps.push_back(
        {assumption_introduction, text(clause),
         "reusing " + program_.symbols.text(attacked) + " leaves the choice to each extension"});
    program_.rules.push_back(std::move(clause));
  }

  const Group& group_;
  const FeatureTable& table_;
  Program& program_;
  Trace& trace_;
};

/// For each predicate, the arguments that a rule's head must or should keep as constants: those
/// that no variable ranges over, and classes such as the second in species(f7,setosa).
std::map<Predicate, Marks> label_positions(const FoldingTask& task, const Knowledge& knowledge) {
  std::map<Predicate, Marks> labels;
  std::map<Predicate, Marks> described;
  for (const Pattern& fact : task.facts) {
    labels[fact.predicate].resize(fact.terms.size());
    described[fact.predicate].resize(fact.terms.size());
    for (std::size_t index = 0; index < fact.terms.size(); ++index) {
      if (task.domain[fact.terms[index]] == 0) labels[fact.predicate][index] = 1;
      if (!knowledge.about(fact.terms[index]).empty()) described[fact.predicate][index] = 1;
    }
  }
  for (const auto& [predicate, marks] : described) {
    if (task.caution == Caution::some_extension || std::ranges::count(marks, 1) == 0) continue;
    for (std::size_t index = 0; index < marks.size(); ++index) {
      if (marks[index] == 0) labels[predicate][index] = 1;
    }
  }
  return labels;
}

std::map<Pattern, Group> groups_of(const FoldingTask& task, const Knowledge& knowledge) {
  const std::map<Predicate, Marks> labels = label_positions(task, knowledge);
  const auto take_apart = [&](Pattern head) {
    Terms item;
    for (std::size_t index = 0; index < head.terms.size(); ++index) {
      if (labels.at(head.predicate)[index] != 0) continue;
      item.push_back(std::exchange(head.terms[index], variable(item.size())));
    }
    return std::pair(std::move(head), std::move(item));
  };
  std::map<Pattern, Group> groups;
  for (const Pattern& fact : task.facts) {
    auto [head, item] = take_apart(fact);
    groups[head].items.push_back(std::move(item));
    ++groups[head].positives;
  }
  for (const Pattern& atom : task.forbidden) {
    if (!labels.contains(atom.predicate)) continue;
    auto [head, item] = take_apart(atom);
    if (groups.contains(head)) groups[head].items.push_back(std::move(item));
  }
  return groups;
}

/// An exception says nothing by repeating the body of the rule that it stops. Such features are
/// made to look the commonest, so that they lose every tie.
void demote_repetitions(Predicate head, const Program& program, FeatureTable& table) {
  std::set<Predicate> attacked;
  for (const Clause& contrary : program.contraries) {
    if (contrary.head.predicate == head) attacked.insert(contrary.body[0].predicate);
  }
  std::set<Predicate> repeated;
  for (const Clause& rule : program.rules) {
    const auto is_attacked = [&](const Pattern& atom) { return attacked.contains(atom.predicate); };
    if (std::ranges::none_of(rule.body, is_attacked)) continue;
    for (const Pattern& atom : rule.body) repeated.insert(atom.predicate);
  }
  for (std::size_t id = 0; id < table.features.size(); ++id) {
    const std::vector<Pattern>& atoms = table.features[id].atoms;
    if (atoms.size() == 1 && repeated.contains(atoms[0].predicate))
      table.spreads[id] = ~std::size_t{0};
  }
}

}  // namespace

void fold(const FoldingTask& task, const Knowledge& knowledge, Program& program, Trace& trace,
          const Control& control) {
  for (const auto& [head, group] : groups_of(task, knowledge)) {
    if (head.is_ground()) {
      program.rules.push_back({head});
      continue;
    }
    FeatureTable table = describe(knowledge, group.items, group.positives, control);
    demote_repetitions(head.predicate, program, table);
    Writer(group, table, program, trace)
        .write(cover(table, group.positives, task.caution, control), head, nullptr);
  }
}

Marks constants_outside(const Symbols& symbols, const std::vector<Pattern>& atoms) {
  Marks outside(symbols.constant_count(), 1);
  for (const Pattern& atom : atoms) {
    for (const Term constant : atom.terms) outside[constant] = 0;
  }
  return outside;
}

}  // namespace arguarena::aba
