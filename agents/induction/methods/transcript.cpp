#include "agents/induction/methods/transcript.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/induction/methods/verdict.hpp"
#include "agents/induction/rules/rule_text.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

std::string example_line(const Objection& objection, const Dataset& data) {
  const Row row = *objection.example;
  const std::string source =
      row < data.origins.size() ? fmt::format("row {}", data.origins[row] + 1) : "a row";
  const std::string target =
      objection.rule ? rule_name(*objection.rule)
                     : fmt::format("a gap in the rules of agent {}", objection.hypothesis + 1);
  return fmt::format("objects to {} with {}: {}", target, source, example_text(row, data));
}

}  // namespace

std::vector<std::string> turn_lines(const Debate& debate, std::size_t turn,
                                    std::size_t most_exceptions) {
  const Turn& said = debate.turns()[turn];
  std::vector<std::string> lines;
  RuleId next = said.first_rule;
  const auto new_rule = [&](const Rule& rule) {
    return fmt::format("{}: {}  [{}]", rule_name(next++),
                       rule_text(rule, debate.premises(), most_exceptions), support_text(rule));
  };
  for (const Recount& recount : said.recounted) {
    const Rule counts{.support = recount.support, .covered = recount.covered};
    lines.push_back(fmt::format("keeps {}  [{}]", rule_name(recount.rule), support_text(counts)));
  }
  std::vector<std::string> withdrawn(said.withdrawn.size());
  std::ranges::transform(said.withdrawn, withdrawn.begin(), rule_name);
  if (!withdrawn.empty()) lines.push_back("withdraws " + join(withdrawn));
  for (const Rule& rule : said.asserted) lines.push_back("asserts " + new_rule(rule));
  for (const Objection& objection : said.objections) {
    lines.push_back(objection.example ? example_line(objection, debate.data())
                                      : fmt::format("objects to {} with the counter-rule {}",
                                                    rule_name(*objection.rule),
                                                    new_rule(*objection.counter_rule)));
  }
  if (said.capped) lines.emplace_back("has more to object to, but has reached its cap");
  if (lines.empty()) lines.emplace_back("passes");
  return lines;
}

std::string transcript(const Debate& debate) {
  std::string text;
  for (std::size_t turn = 0; turn < debate.turns().size(); ++turn) {
    text += fmt::format("Turn {}: agent {}\n", turn + 1, debate.turns()[turn].agent + 1);
    for (const std::string& line : turn_lines(debate, turn)) text += "  " + line + "\n";
  }
  text += fmt::format("The grounded labelling accepts {} of {}.\n", standing_rules(debate).size(),
                      counted(debate.claims().size(), "rule"));
  for (AgentId agent = 0; agent < debate.agents(); ++agent) {
    text += fmt::format("Agent {} disclosed {}.\n", agent + 1,
                        counted(debate.disclosed()[agent], "row"));
  }
  return text;
}

}  // namespace arguarena::induction
