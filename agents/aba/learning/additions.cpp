#include "agents/aba/learning/additions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/aba/solving/search.hpp"
#include "core/support/error.hpp"

namespace arguarena::aba {

/// Tries sets of one piece's open atoms. A set has a mark for each of them.
class Additions::Trial {
 public:
  Trial(const Piece& piece, Caution caution, const Control& control)
      : piece_(piece),
        caution_(caution),
        search_(piece.part.framework, Search::Sets::stable, control),
        wanted_(search_.literals(piece.examples)) {
    for (std::size_t index = 0; index < size(); ++index) search_.prefer(-pick(index));
  }

  std::size_t size() const { return piece_.open.size(); }

  Facts facts(const Marks& set) const {
    Facts atoms;
    for (std::size_t index = 0; index < size(); ++index) {
      if (set[index] != 0) atoms.push_back(piece_.open[index]);
    }
    return atoms;
  }

  bool fits(const Marks& set) {
    std::vector<Literal> picks;
    picks.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) {
      picks.push_back(set[index] != 0 ? pick(index) : -pick(index));
    }
    std::vector<Literal> conditions = picks;
    conditions.insert(conditions.end(), wanted_.begin(), wanted_.end());
    return search_.solve(conditions) && (caution_ == Caution::some_extension || wanted_.empty() ||
                                         !search_.can_break(wanted_, std::move(picks)));
  }

  std::optional<Marks> smallest() {
    constexpr double most_tries = 500;
    double subsets = 1;
    for (std::size_t count = 0; count <= size() && subsets <= most_tries; ++count) {
      Marks set(size());
      std::fill_n(set.begin(), count, 1);
      do {
        if (fits(set)) return set;
      } while (std::ranges::prev_permutation(set).found);
      subsets *= static_cast<double>(size() - count) / static_cast<double>(count + 1);
    }
    return minimal();
  }

  std::optional<Marks> minimal() {
    if (!search_.solve(wanted_)) return std::nullopt;
    // With every derived contrary as a fact, the extension just found is the only one.
    Marks set(size());
    for (std::size_t index = 0; index < size(); ++index) {
      const auto atom = piece_.part.find(piece_.open[index]);
      const bool pins = atom && caution_ == Caution::every_extension;
      set[index] = search_.derived()[pins ? *atom : piece_.picks[index]];
    }
    for (bool shrunk = true; shrunk;) {
      shrunk = false;
      for (std::uint8_t& mark : set | std::views::reverse) {
        if (std::exchange(mark, 0) == 0) continue;
        if (fits(set))
          shrunk = true;
        else
          mark = 1;
      }
    }
    return set;
  }

  void rule_out_supersets(const Marks& set) {
    std::vector<Literal> clause;
    for (std::size_t index = 0; index < size(); ++index) {
      if (set[index] != 0) clause.push_back(-pick(index));
    }
    search_.add(clause);
  }

 private:
  Literal pick(std::size_t index) const { return search_.derives(piece_.picks[index]); }

  const Piece& piece_;
  Caution caution_;
  Search search_;
  std::vector<Literal> wanted_;
};

Additions::Additions(const Framework& framework, const Facts& open, Demands examples,
                     Caution caution, Control control)
    : examples_(std::move(examples)),
      caution_(caution),
      control_(std::move(control)),
      framework_(with_picks(framework, open)),
      reduct_(framework_) {
  std::vector<Piece*> homes(framework_.size());
  for (Part& part : reduct_.pieces(examples_.atoms())) pieces_.push_back({std::move(part)});
  for (Piece& piece : pieces_) {
    for (const Atom atom : piece.part.origins) homes[atom] = &piece;
  }
  for (const auto side : {&Demands::derived, &Demands::underived}) {
    for (const Atom atom : examples_.*side) {
      if (Piece* home = homes[atom]) (home->examples.*side).push_back(*home->part.find(atom));
    }
  }
  for (const auto& [atom, pick] : picks_) {
    homes[pick]->open.push_back(atom);
    homes[pick]->picks.push_back(*homes[pick]->part.find(pick));
  }
}

Framework Additions::with_picks(const Framework& framework, const Facts& open) {
  Ingredients made_of = framework.ingredients();
  lone_.resize(framework.size());
  for (const Atom atom : open) {
    if (framework.rules_for(atom).empty() && framework.rules_using(atom).empty() &&
        framework.targets(atom).empty() && !framework.is_assumption(atom)) {
      lone_[atom] = 1;
      continue;
    }
    const Atom pick = made_of.add_atom();
    const Atom skip = made_of.add_atom();
    made_of.assumptions.insert(made_of.assumptions.end(), {pick, skip});
    made_of.contraries.insert(made_of.contraries.end(), {{pick, skip}, {skip, pick}});
    made_of.add_rule(atom, {&pick, 1});
    picks_.emplace_back(atom, pick);
  }
  return Framework(std::move(made_of));
}

std::vector<Atom> Additions::hopeless() const {
  for (const Atom atom : examples_.derived) {
    if (lone_[atom] == 0 && reduct_.truth(atom) == Truth::no) return {atom};
  }
  for (const Atom atom : examples_.underived) {
    if (reduct_.truth(atom) == Truth::yes) return {atom};
  }
  return {};
}

Additions::Outcome Additions::smallest() const {
  if (const auto blamed = hopeless(); !blamed.empty()) return {std::nullopt, blamed};
  Facts facts;
  std::ranges::copy_if(examples_.derived, std::back_inserter(facts),
                       [&](Atom atom) { return lone_[atom] != 0; });
  for (const Piece& piece : pieces_) {
    Trial trial(piece, caution_, control_);
    if (const auto set = trial.smallest()) {
      std::ranges::copy(trial.facts(*set), std::back_inserter(facts));
      continue;
    }
    std::vector<Atom> blamed = piece.examples.atoms();
    for (Atom& atom : blamed) atom = piece.part.origins[atom];
    return {std::nullopt, blamed};
  }
  std::ranges::sort(facts);
  facts.erase(std::ranges::unique(facts).begin(), facts.end());
  return {facts};
}

Additions::Facts Additions::harmful(const Facts& facts, const Facts& candidates,
                                    bool together) const {
  enum : std::uint8_t { other, candidate, fact };
  Marks roles(lone_.size(), other);
  for (const Atom atom : candidates) roles[atom] = candidate;
  for (const Atom atom : facts) roles[atom] = fact;
  Facts found;
  for (const Piece& piece : pieces_) {
    const auto is_candidate = [&](Atom atom) { return roles[atom] == candidate; };
    if (std::ranges::none_of(piece.open, is_candidate)) continue;
    Trial trial(piece, caution_, control_);
    Marks set;
    set.reserve(piece.open.size());
    for (const Atom atom : piece.open) set.push_back(roles[atom] == fact ? 1 : 0);
    for (std::size_t index = 0; index < set.size(); ++index) {
      if (!is_candidate(piece.open[index])) continue;
      set[index] = 1;
      const bool harms = !trial.fits(set);
      if (harms) found.push_back(piece.open[index]);
      if (harms || !together) set[index] = 0;
    }
  }
  return found;
}

std::optional<std::vector<std::vector<Additions::Facts>>> Additions::remedies(
    std::size_t most) const {
  if (!hopeless().empty()) return std::nullopt;
  std::vector<std::vector<Facts>> all;
  for (const Piece& piece : pieces_) {
    Trial trial(piece, Caution::some_extension, control_);
    if (trial.fits(Marks(trial.size()))) continue;
    std::vector<Facts>& found = all.emplace_back();
    while (const auto set = trial.minimal()) {
      if (found.size() == most) {
        throw BudgetExceeded(fmt::format("one conflict has over {} repairs", most));
      }
      Facts facts = trial.facts(*set);
      std::ranges::sort(facts);
      // Leaving out one at a time can miss a smaller set, which then turns up later.
      std::erase_if(found, [&](const Facts& other) { return std::ranges::includes(other, facts); });
      found.push_back(std::move(facts));
      trial.rule_out_supersets(*set);
    }
    if (found.empty()) return std::nullopt;
  }
  return all;
}

}  // namespace arguarena::aba
