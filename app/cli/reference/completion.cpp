#include "app/cli/reference/completion.hpp"

#include "app/cli/reference/suggestions.hpp"
#include "app/cli/reference/usage.hpp"

namespace arguarena::cli {
namespace {

/// Puts a backslash before each of the special letters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
  }
  return result;
}

/// One word for bash, zsh and fish alike.
std::string shell_word(std::string_view text, bool has_backticks = true) {
  return '"' + escaped(text, has_backticks ? "\\\"$`" : "\\\"$") + '"';
}

/// The command's options, and those that the parser adds.
std::vector<Option> options_of(const Usage& usage) {
  std::vector<Option> options(usage.command->options.begin(), usage.command->options.end());
  options.push_back({{"--help", "Print the options", Parameter::Kind::flag}});
  if (usage.words.size() == 1) {
    options.push_back({{"--version", "Print the version", Parameter::Kind::flag}});
  }
  return options;
}

constexpr std::string_view bash_frame = R"(# Completes arguarena's commands in bash.
_arguarena() {{
  local command=arguarena option= given=0 offer= files= word typed=${{COMP_WORDS[COMP_CWORD]}}
  [[ ${{COMP_WORDS[0]}} == *arguarena-iccma ]] && command="arguarena solve"
  [[ $typed == = ]] && typed=
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case "$command $word" in
      {commands}) command+=" $word" ;;
      "$command -"*) option=$word given=0 ;;
      # Bash cuts words at these two. After a colon come parameters, which may name files.
      "$command :") option= ;;
      "$command =") ;;
      *) given=$((given + 1)) ;;
    esac
  done
  if [[ $typed == -* ]]; then
    case $command in
{options}    esac
  else
    case "$command/$option/$given" in
{values}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$typed")
  [[ $files ]] || compopt +o default 2>/dev/null || true
}}
complete -o default -F _arguarena arguarena arguarena-iccma
)";

std::string bash_case(const std::vector<std::string>& patterns, const Suggestions& suggestions) {
  return fmt::format(
      "      {}) {} ;;\n", join(patterns, " | "),
      suggestions.files ? "files=yes" : "offer=" + shell_word(join(suggestions.words, " ")));
}

std::string bash_script(const Command& program) {
  std::vector<std::string> commands;
  std::string options;
  std::string values;
  for (const Usage& usage : usages_of(program)) {
    const std::string command = join(usage.words, " ");
    if (usage.command != &program) commands.push_back(shell_word(command));
    Suggestions names;
    Suggestions positional;
    for (const Command& each : usage.command->subcommands) positional.words.push_back(each.name);
    for (const Option& option : options_of(usage)) {
      const Suggestions suggestions = suggestions_for(*usage.command, option);
      if (is_positional(option)) {
        positional = suggestions;
        continue;
      }
      std::vector<std::string> patterns;
      for (const std::string& name : names_of(option)) {
        names.words.push_back(name);
        patterns.push_back(shell_word(fmt::format("{}/{}/", command, name)) +
                           (option.takes_many ? "*" : "0"));
      }
      if (!is_flag(option)) values += bash_case(patterns, suggestions);
    }
    options += bash_case({shell_word(command)}, names);
    values += bash_case({shell_word(command + "/") + "*"}, positional);
  }
  return fmt::format(bash_frame, fmt::arg("commands", join(commands, " | \\\n        ")),
                     fmt::arg("options", options), fmt::arg("values", values));
}

/// The option as _arguments takes it, once for each of its names.
std::vector<std::string> zsh_specs(const Command& command, const Option& option) {
  const Suggestions suggestions = suggestions_for(command, option);
  std::string action = suggestions.files ? "_files" : " ";
  if (!suggestions.words.empty()) action = "(" + join(suggestions.words, " ") + ")";
  const std::string repeat = option.takes_many ? "*" : "";
  if (is_positional(option)) {
    return {fmt::format("{}:{}:{}", repeat, escaped(option.parameter.help, "\\:"), action)};
  }
  const std::string value = fmt::format(":{}:{}", escaped(option.placeholder + " ", "\\:"), action);
  std::vector<std::string> specs;
  for (const std::string& name : names_of(option)) {
    const bool takes_equals = !is_flag(option) && name.starts_with("--");
    specs.push_back(fmt::format("{}{}{}[{}]{}", repeat, name, takes_equals ? "=" : "",
                                escaped(option.parameter.help, "\\[]:"),
                                is_flag(option) ? "" : value));
  }
  return specs;
}

std::string zsh_script(const Command& program) {
  std::string script = "#compdef arguarena arguarena-iccma\n";
  for (const Usage& usage : usages_of(program)) {
    const std::string function = "_" + join(usage.words, "-") + "-words";
    std::vector<std::string> specs;
    for (const Option& option : options_of(usage)) {
      for (const auto& spec : zsh_specs(*usage.command, option)) specs.push_back(shell_word(spec));
    }
    std::string commands;
    for (const Command& each : usage.command->subcommands) {
      commands += "\n    " + shell_word(each.name + ":" + each.summary);
    }
    if (commands.empty()) {
      script += fmt::format("\n{}() {{\n  _arguments \\\n    {}\n}}\n", function,
                            join(specs, " \\\n    "));
      continue;
    }
    script += fmt::format(R"(
{}() {{
  local context state state_descr line
  local -A opt_args
  local -a choices=({})
  _arguments {} '1: :->command' '*:: :->rest' && return
  case $state in
    command) _describe command choices ;;
    rest) _call_function - _{}-$line[1]-words ;;
  esac
}}
)",
                          function, commands, join(specs, " "), join(usage.words, "-"));
  }
  return script + R"(
_arguarena() {
  if [[ $service == *-iccma ]]; then _arguarena-solve-words; else _arguarena-words; fi
}
# This file is either loaded from $fpath to complete a line, or sourced.
if [[ $funcstack[1] == _arguarena ]]; then _arguarena; else compdef _arguarena arguarena arguarena-iccma; fi
)";
}

constexpr std::string_view fish_frame = R"(# Completes arguarena's commands in fish.
function __arguarena_at
    set -l at arguarena
    for word in (commandline -opc)[2..]
        contains -- "$at $word" {commands}; and set at "$at $word"
    end
    test "$at" = "$argv"
end
complete -c arguarena -f
complete -c arguarena-iccma -w "arguarena solve"
{lines})";

std::string fish_option(const Command& command, const Option& option) {
  std::string text;
  if (!is_positional(option)) {
    for (const std::string& name : names_of(option)) {
      text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    }
    text += " -d " + shell_word(option.parameter.help, false);
    if (is_flag(option)) return text;
    text += " -r";
  }
  const Suggestions suggestions = suggestions_for(command, option);
  if (suggestions.files) return text + " -F";
  return text + " -f -a " + shell_word(join(suggestions.words, " "), false);
}

std::string fish_script(const Command& program) {
  std::vector<std::string> commands;
  std::string lines;
  for (const Usage& usage : usages_of(program)) {
    commands.push_back(shell_word(join(usage.words, " ")));
    const std::string start =
        fmt::format("complete -c arguarena -n \"__arguarena_at {}\"", join(usage.words, " "));
    for (const Command& each : usage.command->subcommands) {
      lines += fmt::format("{} -a {} -d {}\n", start, each.name, shell_word(each.summary, false));
    }
    for (const Option& option : options_of(usage)) {
      lines += start + fish_option(*usage.command, option) + '\n';
    }
  }
  return fmt::format(fish_frame, fmt::arg("commands", join(commands, " ")),
                     fmt::arg("lines", lines));
}

}  // namespace

std::vector<std::string> shell_names() {
  return {"bash", "zsh", "fish"};
}

std::string completion_script(const Command& program, const std::string& shell) {
  if (shell == "bash") return bash_script(program);
  return shell == "zsh" ? zsh_script(program) : fish_script(program);
}

}  // namespace arguarena::cli
