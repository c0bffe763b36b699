#include "agents/induction/learners/learner.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/learners/cn2.hpp"
#include "agents/induction/learners/indie.hpp"
#include "agents/induction/learners/tree.hpp"
#include "core/support/error.hpp"

namespace arguarena::induction {

const Registry<LearnerKind>& learners() {
  static const Registry<LearnerKind> registry(
      "learner",
      {
          {{"id3", "A decision tree by information gain, with a branch for each value"},
           {make_id3, false}},
          {{"cn2",
            "A decision list by beam search, made independent of its order",
            {Parameter::whole("beam", 5, 1, 100, "Rules kept at each step of the search")}},
           {make_cn2, false}},
          {{"tree",
            "A decision tree by gain ratio, with binary splits",
            {Parameter::flag("prune", false, "Cut branches that may fit noise"),
             Parameter::number("confidence", 0.25, 0.001, 0.5, "Lower values prune more")}},
           {make_tree, false}},
          {{"indie", "Patterns over relational data, by anti-unification"}, {make_indie, true}},
      });
  return registry;
}

Spec default_learner(const Dataset& data) {
  return learners().parse(data.relational() ? "indie" : "tree");
}

void check_learner(const Spec& learner, const Dataset& data) {
  if (learners()[learner].relational == data.relational()) return;
  throw InputError(fmt::format("{} cannot learn from {}, which is {}; use {}", learner.name(),
                               data.name, data.relational() ? "relational" : "a table",
                               data.relational() ? "indie" : "id3, cn2 or tree"));
}

std::unique_ptr<Learner> make_learner(const Spec& learner, const LearnerSetting& setting) {
  check_learner(learner, setting.premises.data());
  return learners()[learner].make(learner, setting);
}

std::vector<Rule> learn_rules(const Spec& learner, const LearnerSetting& setting,
                              std::span<const Row> rows) {
  std::vector<Rule> rules;
  if (!rows.empty()) make_learner(learner, setting)->learn(rows, rules);
  std::erase_if(rules, [&](const Rule& rule) { return rule.support < setting.min_support; });
  return rules;
}

Rule majority_rule(Premise premise, std::span<const Row> rows, const Dataset& data) {
  const auto size = static_cast<std::uint32_t>(rows.size());
  const ClassCode first = data.labels[rows.front()];
  if (std::ranges::all_of(rows, [&](Row row) { return data.labels[row] == first; })) {
    return {premise, first, size, size};
  }
  std::vector<std::uint32_t> counts(data.classes.size());
  for (const Row row : rows) ++counts[data.labels[row]];
  const auto most = std::ranges::max_element(counts);
  return {premise, static_cast<ClassCode>(most - counts.begin()), *most, size};
}

}  // namespace arguarena::induction
