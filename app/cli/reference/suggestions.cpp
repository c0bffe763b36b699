#include "app/cli/reference/suggestions.hpp"

#include <algorithm>
#include <map>

#include "agents/aba/acting/sources.hpp"
#include "agents/agents.hpp"
#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/methods/shares.hpp"
#include "app/cli/reference/usage.hpp"
#include "core/framework/generators.hpp"
#include "core/semantics/semantics.hpp"
#include "experiments/suites.hpp"
#include "games/games.hpp"

namespace arguarena::cli {
namespace {

std::vector<std::string> semantics_names() {
  std::vector<std::string> names(all_semantics.size());
  std::ranges::transform(all_semantics, names.begin(),
                         [](Semantics each) { return name_of(each); });
  return names;
}

std::vector<std::string> task_names() {
  std::vector<std::string> names;
  for (const char* question : {"DC", "DS", "SE", "EE", "CE"}) {
    for (const Semantics semantics : all_semantics) {
      names.push_back(fmt::format("{}-{}", question, abbreviation_of(semantics)));
    }
  }
  return names;
}

}  // namespace

Suggestions suggestions_for(const Command& command, const Option& option) {
  if (!option.parameter.choices.empty()) return {option.parameter.choices};
  if (option.parameter.kind != Parameter::Kind::text) return {};
  // By the option's name, its placeholder or, for a positional, the command and its name.
  static const std::map<std::string, std::vector<std::string>> known{
      {"AGENT", agents().names()},
      {"GAME", games().names()},
      {"REWARD", rewards().names()},
      {"SOURCE", aba::sources().names()},
      {"SPLIT", induction::splits().names()},
      {"TASK", task_names()},
      {"--learner", induction::learners().names()},
      {"--method", induction::methods().names()},
      {"--semantics", semantics_names()},
      {"--suite", suites().names()},
      {"generate FAMILY", families().names()},
      {"suite NAME", suites().names()}};
  const std::string name = names_of(option).back();
  for (const std::string& key : {name, option.placeholder, command.name + " " + name}) {
    if (const auto found = known.find(key); found != known.end()) return {found->second};
  }
  const auto is_shown = [&](const char* word) {
    return option.placeholder.find(word) != std::string::npos;
  };
  constexpr std::array paths{"FILE", "DIR", "PATH", "PICTURE", "MODEL"};
  return {.files = is_positional(option) || std::ranges::any_of(paths, is_shown)};
}

}  // namespace arguarena::cli
