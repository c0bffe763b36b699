#include "agents/induction/rules/rule_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

using Test = Condition::Test;

std::string condition_text(const Condition& condition, const Premises& premises) {
  const Dataset& data = premises.data();
  if (condition.test == Test::matches)
    return term_text(premises.pattern(condition), *data.ontology);
  const Column& column = data.columns[condition.column];
  return fmt::format("{} {} {}", column.name(), sign_of(condition.test),
                     condition.test <= Test::unequal ? column.text(condition.value)
                                                     : fmt::format("{}", condition.threshold));
}

std::string premise_text(Premise premise, const Premises& premises, std::size_t most_exceptions) {
  std::vector<Condition> plain;
  std::vector<Premise> exceptions;
  for (const Condition& condition : premises.conditions(premise)) {
    if (condition.test == Test::unless) {
      exceptions.push_back(condition.value);
      continue;
    }
    std::erase_if(plain, [&](const Condition& old) { return implies(condition, old, premises); });
    plain.push_back(condition);
  }
  std::vector<std::string> parts(plain.size());
  std::ranges::transform(plain, parts.begin(), [&](const Condition& condition) {
    return condition_text(condition, premises);
  });
  std::string text = parts.empty() ? "anything" : join(parts, " AND ");
  if (exceptions.empty()) return text;

  const Consequences body(premises, plain);
  std::erase_if(exceptions, [&](Premise exception) { return body.exclude(exception); });
  for (std::size_t index = 0; index < std::min(exceptions.size(), most_exceptions); ++index) {
    text += fmt::format(" {} ({})", index == 0 ? "UNLESS" : "OR",
                        premise_text(exceptions[index], premises, most_exceptions));
  }
  if (exceptions.size() > most_exceptions) {
    text += fmt::format(" OR {} more", exceptions.size() - most_exceptions);
  }
  return text;
}

}  // namespace

std::string rule_text(const Rule& rule, const Premises& premises, std::size_t most_exceptions) {
  return on_one_line(fmt::format("IF {} THEN {}",
                                 premise_text(rule.premise, premises, most_exceptions),
                                 premises.data().classes.text(rule.prediction)));
}

std::string support_text(const Rule& rule) {
  return fmt::format("support {} of {}", rule.support, counted(rule.covered, "row"));
}

std::string example_text(Row row, const Dataset& data) {
  return on_one_line(data.row_text(row) + " -> " + data.classes.text(data.labels[row]));
}

std::string on_one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

}  // namespace arguarena::induction
