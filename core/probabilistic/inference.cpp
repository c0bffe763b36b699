#include "core/probabilistic/inference.hpp"

#include <algorithm>
#include <utility>

#include "core/probabilistic/engine/closed_form.hpp"
#include "core/probabilistic/engine/compilation.hpp"
#include "core/probabilistic/engine/elimination.hpp"
#include "core/probabilistic/engine/reduction.hpp"
#include "core/probabilistic/engine/sampling.hpp"
#include "core/probabilistic/engine/worlds.hpp"

namespace arguarena::probabilistic {
namespace {

using Answers = std::vector<Answer>;

/// Visiting every world is the first choice where it takes no more steps than this.
constexpr double few_steps = 2'000;

/// Tries the exact techniques that need a search, cheapest first. Gives nothing where all fail.
Answers search(const Problem& problem, double steps, Budget& budget) {
  Answers answers;
  const double reserve = std::max(0.0, budget.left() - steps);
  const auto succeeds = [&](Technique technique, double most_steps, auto work) {
    return budget.attempt(std::min(most_steps, budget.left() - reserve), [&](Budget& share) {
      for (const Chance chance : work(problem, share)) answers.push_back({chance, technique});
    });
  };
  const auto eliminate = [](const Problem& rest, Budget& share) {
    return std::vector{chance_all_attacked(rest.model, share)};
  };
  const Query& query = problem.query;
  const bool asks_all_attacked =
      query.kind == Kind::set && query.arguments.empty() &&
      (query.semantics == Semantics::complete || query.semantics == Semantics::grounded);
  const double for_worlds = steps_for_worlds(problem.model);
  if (for_worlds <= few_steps && succeeds(Technique::worlds, steps, sum_over_worlds))
    return answers;
  if (asks_all_attacked && succeeds(Technique::elimination, steps, eliminate)) return answers;
  // Where the worlds are within reach, diagrams get only a try that costs no more than they would.
  // Where elimination has failed, diagrams, which need a narrower graph, would only waste time.
  const bool worlds_fit = for_worlds > few_steps && for_worlds <= steps;
  const double for_diagrams =
      worlds_fit ? std::min(4 * for_worlds, (steps - for_worlds) / 2) : steps;
  if (!asks_all_attacked && succeeds(Technique::diagrams, for_diagrams, compile)) return answers;
  if (worlds_fit) succeeds(Technique::worlds, steps, sum_over_worlds);
  return answers;
}

Answer answer_set(const Problem& problem, const Settings& settings, Budget& budget) {
  const auto [factor, rest] = factor_out(problem);
  if (rest.model.size() == 0) return {factor};
  Answers answers = search(rest, budget.left(), budget);
  if (answers.empty()) {
    if (settings.method == Method::exact) Budget::refuse();
    answers = sample(rest, settings, budget.control());
  }
  Answer answer = answers.front();
  answer.chance *= factor;
  if (answer.sample) {
    answer.sample->low *= factor;
    answer.sample->high *= factor;
  }
  return answer;
}

/// Answers arguments as well as it can: at a glance, all in one search, one by one, or by sampling.
class Acceptance {
 public:
  explicit Acceptance(const Problem& problem)
      : problem_(problem), answers_(problem.query.arguments.size()) {
    for (std::size_t place = 0; place < answers_.size(); ++place) {
      const auto chance = acceptance_chance(problem, problem.query.arguments[place]);
      if (chance) {
        answers_[place] = {*chance};
      } else {
        open_.push_back(place);
      }
    }
  }

  Answers answer(const Settings& settings, Budget& budget) && {
    if (open_.empty()) return std::move(answers_);
    settle(search(part_for(open_), budget.left() / (open_.size() > 1 ? 1.5 : 1), budget));
    if (open_.size() > 1) search_one_by_one(budget);
    if (!open_.empty()) {
      if (settings.method == Method::exact) Budget::refuse();
      settle(sample(part_for(open_), settings, budget.control()));
    }
    return std::move(answers_);
  }

 private:
  Problem part_for(std::span<const std::size_t> places) const {
    Query query{problem_.query.semantics, problem_.query.kind};
    for (const std::size_t place : places)
      query.arguments.push_back(problem_.query.arguments[place]);
    return reduce(problem_.model, std::move(query));
  }

  /// Takes an answer for each open argument, or none.
  void settle(const Answers& found) {
    if (found.empty()) return;
    for (std::size_t next = 0; next < open_.size(); ++next) answers_[open_[next]] = found[next];
    open_.clear();
  }

  /// One argument may depend on far less than all of them do. Each gets an equal share, and what
  /// the easy ones leave goes to the hard ones in a second pass.
  void search_one_by_one(Budget& budget) {
    const double cutting = 20 + static_cast<double>(problem_.model.element_count()) / 8;
    for (int pass = 0; pass < 2; ++pass) {
      if (budget.left() < cutting * static_cast<double>(open_.size())) return;
      const std::vector<std::size_t> places = std::exchange(open_, {});
      for (const std::size_t& place : places) {
        const double steps = budget.left() / static_cast<double>(&places.back() + 1 - &place);
        budget.spend(std::min(cutting, budget.left()));
        const Answers found = search(part_for({&place, 1}), steps - cutting, budget);
        if (found.empty()) {
          open_.push_back(place);
        } else {
          answers_[place] = found.front();
        }
      }
      if (open_.size() * 2 > places.size()) return;
    }
  }

  const Problem& problem_;
  Answers answers_;
  /// The places of the answers that are still missing.
  std::vector<std::size_t> open_;
};

}  // namespace

Answers infer(const Framework& framework, const Query& query, const Settings& settings,
              const Control& control) {
  if (!(settings.precision >= Settings::finest_precision)) {
    throw InputError("the precision must be 1e-6 or more");
  }
  if (query.answer_count() == 0) return {};
  Constellation model(framework);
  if (settings.method == Method::sample) return sample(reduce(model, query), settings, control);
  Budget budget(settings.budget * 1e6, control);
  if (query.kind == Kind::set) return {answer_set({std::move(model), query}, settings, budget)};
  return Acceptance(reduce(model, query)).answer(settings, budget);
}

}  // namespace arguarena::probabilistic
