#include "app/cli/reference/usage.hpp"

namespace arguarena::cli {

std::vector<Usage> usages_of(const Command& program) {
  std::vector<Usage> usages{{{program.name}, &program}};
  for (const Command& subcommand : program.subcommands) {
    for (Usage& usage : usages_of(subcommand)) {
      usage.words.insert(usage.words.begin(), program.name);
      usages.push_back(std::move(usage));
    }
  }
  return usages;
}

std::vector<std::string> names_of(const Option& option) {
  return split(option.parameter.name, ',');
}

bool is_positional(const Option& option) {
  return !option.parameter.name.starts_with('-');
}

bool is_flag(const Option& option) {
  return option.parameter.kind == Parameter::Kind::flag;
}

std::string full_help(const Option& option) {
  const Parameter& parameter = option.parameter;
  std::string help = parameter.help;
  if (!parameter.choices.empty()) help += ": " + join(parameter.choices);
  if (!option.is_required && !parameter.fallback.empty()) {
    help += " (default: " + parameter.fallback + ")";
  }
  return help;
}

}  // namespace arguarena::cli
