#include "app/cli/command.hpp"

#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "app/cli/console.hpp"
#include "app/cli/reference/usage.hpp"
#include "core/support/error.hpp"
#include "core/support/version.hpp"

namespace arguarena::cli {
namespace {

void assign(const Option& option, const std::vector<std::string>& values) {
  Parameter parameter = option.parameter;
  parameter.name = names_of(option).back();
  for (const std::string& value : values) {
    // Text stays as typed: an empty set or a name with spaces can be meant.
    option.assign(parameter.kind == Parameter::Kind::text ? value : parameter.normalise(value));
  }
}

void declare(CLI::App& app, const Option& option) {
  const Parameter& parameter = option.parameter;
  if (is_flag(option)) {
    app.add_flag_callback(parameter.name, [&option] { option.assign({}); }, parameter.help);
    return;
  }
  const auto take = [&option](const CLI::results_t& values) {
    assign(option, values);
    return true;
  };
  CLI::Option* added = app.add_option(parameter.name, take, full_help(option));
  added->type_name(option.placeholder)->required(option.is_required);
  if (option.takes_many) added->expected(1, -1)->allow_extra_args();
}

/// Declares a command's options, and lets it note itself when it is the one chosen.
void declare(CLI::App& app, const Command& command, const Command*& chosen) {
  for (const Option& option : command.options) declare(app, option);
  if (command.more_help) app.footer(command.more_help);
  app.require_subcommand(0, 1);
  app.preparse_callback([&](std::size_t /*remaining*/) { chosen = &command; });
  for (const Command& subcommand : command.subcommands) {
    declare(*app.add_subcommand(subcommand.name, subcommand.summary), subcommand, chosen);
  }
}

/// Gives a mistyped command or option the valid ones.
[[noreturn]] void refuse_extra(const Command& command, const std::string& word) {
  std::vector<std::string> valid;
  if (word.starts_with('-')) {
    for (const Option& option : command.options) {
      if (!is_positional(option)) valid.push_back(names_of(option).back());
    }
    valid.emplace_back("--help");
    throw InputError(unknown_name("option", word, valid));
  }
  for (const Command& subcommand : command.subcommands) valid.push_back(subcommand.name);
  throw InputError(valid.empty() ? "unexpected argument " + quote(word)
                                 : unknown_name("command", word, valid));
}

void parse_and_run(const Command& program, std::vector<std::string> arguments) {
  CLI::App app(program.summary, program.name);
  app.set_version_flag("--version", fmt::format("{} {}", program.name, version()));
  const Command* chosen = &program;
  declare(app, program, chosen);
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  try {
    app.parse(arguments);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return;
  } catch (const CLI::ParseError& error) {
    const std::vector<std::string> extras = app.remaining(/*recurse=*/true);
    if (!extras.empty()) refuse_extra(*chosen, extras.front());
    throw InputError(fmt::format("{}; see --help", error.what()));
  }
  if (chosen->run) {
    chosen->run();
  } else {
    print(app.help());
  }
}

}  // namespace

int run_command_line(const Command& program, std::vector<std::string> arguments) {
  const auto fail = [&](std::string_view cause, int status) {
    note(fmt::format("{}: {}", program.name, cause));
    return status;
  };
  try {
    parse_and_run(program, std::move(arguments));
    flush_output();
    return 0;
  } catch (const InputError& error) {
    return fail(error.what(), 2);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", 1);
  } catch (const std::exception& error) {
    return fail(error.what(), 1);
  }
}

}  // namespace arguarena::cli
