#include "app/cli/reference/commands.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/cli/console.hpp"
#include "app/cli/installation.hpp"
#include "app/cli/reference/completion.hpp"
#include "app/cli/reference/man_page.hpp"
#include "core/support/error.hpp"
#include "core/support/input.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena::cli {
namespace {

namespace fs = std::filesystem;

struct ExamplesOptions {
  std::optional<std::string> out;
  bool path = false;
  bool json = false;
};

std::vector<std::string> files_under(const fs::path& folder) {
  std::vector<std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    files.push_back(entry.path().lexically_relative(folder).generic_string());
  }
  std::ranges::sort(files);
  return files;
}

void copy_example(const fs::path& from, const fs::path& to) {
  const Input example = Input::open(from);
  if (exists(to)) {
    if (Input::open(to).text() != example.text()) {
      note(fmt::format("{} differs from the example, and is left as it is.", to.string()));
    }
    return;
  }
  check_writable(to);
  write_file(to, example.text());
  permissions(to, status(from).permissions() & fs::perms::owner_exec, fs::perm_options::add);
}

void run_examples(const ExamplesOptions& options) {
  const auto installed = find_examples();
  if (!installed) throw std::runtime_error("the examples are not installed with this program");
  const std::vector<std::string> files = files_under(*installed);
  const std::string folder = options.out.value_or(installed->string());
  if (folder.empty()) throw InputError("--out needs a folder; . is the current one");
  if (options.out) {
    for (const std::string& file : files) copy_example(*installed / file, fs::path(folder) / file);
  }
  if (options.json) {
    print(json_text({{"folder", folder}, {"files", files}}));
  } else if (options.path) {
    print(folder + '\n');
  } else if (options.out) {
    print(fmt::format("{}: {}\n", folder, counted(files.size(), "file")));
  } else {
    print(fmt::format("{}:\n  {}\n", folder, join(files, "\n  ")));
    note(
        "To copy them to where the manual expects them: arguarena examples -o "
        "experiments/examples");
  }
}

Command examples_command() {
  Command command{"examples", "List or copy the example configs and inputs"};
  auto& options = command.runs(run_examples);
  command.add("-o,--out", options.out, "Copy them to this folder, replacing no file")
      .shown_as("DIR");
  command.add("--path", options.path, "Print only their folder");
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

/// The one argument of a command that describes the program.
struct Description {
  const Command* program = nullptr;
  std::string argument;
};

void run_completion(const Description& description) {
  print(completion_script(*description.program, description.argument));
}

Command completion_command(const Command& program) {
  Command command{"completion", "Print the script that completes commands in a shell"};
  auto& description = command.runs(run_completion);
  description.program = &program;
  command.add("SHELL", description.argument, "The shell").one_of(shell_names()).required();
  return command;
}

void run_manual(const Description& description) {
  const std::vector<Usage> usages = usages_of(*description.program);
  for (const Usage& usage : usages) {
    const fs::path file = fs::path(description.argument) / (join(usage.words, "-") + ".1");
    check_writable(file);
    write_file(file, man_page(usage));
  }
  print(fmt::format("{}: {}\n", description.argument, counted(usages.size(), "page")));
}

Command manual_command(const Command& program) {
  Command command{"manual", "Write a man page for each command"};
  auto& description = command.runs(run_manual);
  description.program = &program;
  command.add("-o,--out", description.argument, "The folder for them").shown_as("DIR").required();
  return command;
}

}  // namespace

void add_reference_commands(Command& program) {
  program.subcommands.push_back(examples_command());
  program.subcommands.push_back(completion_command(program));
  program.subcommands.push_back(manual_command(program));
}

}  // namespace arguarena::cli
