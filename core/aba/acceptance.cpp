#include "core/aba/acceptance.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena::aba {

Acceptance decide(const Reasoner& reasoner, const Query& query, bool with_witness) {
  const bool stable = query.semantics == Semantics::stable;
  if (!query.skeptical) {
    auto found =
        stable ? reasoner.stable({{query.claim}, {}}) : reasoner.admissible_with(query.claim);
    return {query, found.has_value(), std::move(found)};
  }
  auto found =
      stable ? reasoner.stable({{}, {query.claim}}) : reasoner.preferred_without(query.claim);
  if (found || !with_witness) return {query, !found, std::move(found)};
  return {query, true, stable ? reasoner.stable() : reasoner.admissible_with(query.claim)};
}

std::vector<Step> derivation(const Framework& framework, const Extension& extension, Atom claim) {
  std::vector<RuleId> reasons;
  if (derive(framework, extension, &reasons)[claim] == 0) return {};
  std::vector<Step> steps;
  Marks seen(framework.size());
  // An atom comes off the stack twice: to bring up its body, and then to take its own step.
  std::vector<std::pair<Atom, bool>> stack{{claim, false}};
  while (!stack.empty()) {
    const auto [atom, ready] = stack.back();
    stack.pop_back();
    if (ready) steps.push_back({atom, reasons[atom]});
    if (std::exchange(seen[atom], 1) != 0) continue;
    if (framework.is_assumption(atom)) {
      steps.push_back({atom});
      continue;
    }
    stack.emplace_back(atom, true);
    for (const Atom needed : framework.body(reasons[atom]) | std::views::reverse) {
      stack.emplace_back(needed, false);
    }
  }
  return steps;
}

std::string derivation_text(const Document& document, const std::vector<Step>& steps) {
  std::size_t width = 0;
  for (const Step& step : steps) width = std::max(width, document.name(step.atom).size());
  const std::size_t digits = std::to_string(steps.size()).size();
  std::unordered_map<Atom, std::string> numbers;
  std::string text;
  for (const Step& step : steps) {
    std::string reason = "assumed";
    if (step.rule) {
      std::vector<std::string> body;
      for (const Atom atom : document.framework.body(*step.rule)) body.push_back(numbers[atom]);
      reason = body.empty() ? "a fact" : "from " + join(body);
    }
    numbers.emplace(step.atom, std::to_string(numbers.size() + 1));
    text += fmt::format("{:>{}}. {:{}}  {}\n", numbers.size(), digits, document.name(step.atom),
                        width, reason);
  }
  return text;
}

std::string explain(const Document& document, const Acceptance& acceptance) {
  const auto& [query, accepted, witness] = acceptance;
  const Framework& framework = document.framework;
  const std::string claim = document.name(query.claim);
  const std::string_view semantics = name_of(query.semantics);
  if (accepted && !witness) return "There is no stable extension, so none lacks it.\n";
  if (accepted) {
    return fmt::format("{} {} extension derives it{} like this:\n{}",
                       query.skeptical ? "Every" : "A", semantics,
                       query.skeptical ? ", one of them" : "",
                       derivation_text(document, derivation(framework, *witness, query.claim)));
  }
  if (derive(framework, framework.assumptions())[query.claim] == 0) {
    return fmt::format("No derivation of {} exists, whatever is assumed.\n", claim);
  }
  if (!witness) {
    return fmt::format("It has a derivation, but no {} extension holds all assumptions of one.\n",
                       semantics);
  }
  return fmt::format("A {} extension {} {{{}}}, and does not derive {}.\n", semantics,
                     query.semantics == Semantics::stable ? "is" : "holds",
                     join(document.names(*witness)), claim);
}

}  // namespace arguarena::aba
