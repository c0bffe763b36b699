#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

#include <nlohmann/json.hpp>

#include "app/cli/aba_commands.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/solve_output.hpp"
#include "core/aba/document.hpp"
#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/semantics/budget.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/version.hpp"

namespace arguarena::cli {
namespace {

enum class Question { credulous, skeptical, some, all, count };

/// In the order of Question.
constexpr std::array<std::string_view, 5> question_codes{"DC", "DS", "SE", "EE", "CE"};
constexpr std::array<std::string_view, 3> method_names{"auto", "search", "sat"};

struct Task {
  Question question;
  Semantics semantics;

  std::string name() const {
    return fmt::format("{}-{}", question_codes[static_cast<std::size_t>(question)],
                       abbreviation_of(semantics));
  }
  bool has_query() const {
    return question == Question::credulous || question == Question::skeptical;
  }
};

std::vector<Task> all_tasks() {
  std::vector<Task> tasks;
  for (std::size_t question = 0; question < question_codes.size(); ++question) {
    for (const Semantics semantics : all_semantics) {
      tasks.push_back({static_cast<Question>(question), semantics});
    }
  }
  return tasks;
}

std::optional<Task> find_task(std::string_view name) {
  for (const Task task : all_tasks()) {
    const std::string code = task.name();
    if (equal_ignoring_case(name, code) ||
        equal_ignoring_case(name, code.substr(0, 3).append(name_of(task.semantics)))) {
      return task;
    }
  }
  return std::nullopt;
}

Task task_named(std::string_view name) {
  if (const auto task = find_task(name)) return *task;
  throw InputError(fmt::format(
      "unknown task {}; join DC, DS, SE, EE or CE to CF, AD, CO, GR, PR, ST, SST, STG or ID, as in "
      "DC-PR",
      quote(name)));
}

struct SolveOptions {
  std::optional<std::string> task;
  std::optional<std::string> file;
  std::optional<std::string> argument;
  std::optional<std::string> format;
  std::optional<std::string> check;
  std::optional<std::string> semantics;
  std::optional<double> timeout;
  std::optional<double> budget;
  std::string method = "auto";
  bool explain = false;
  bool json = false;
  bool problems = false;
  bool formats = false;

  AnswerStyle style() const {
    if (json) return AnswerStyle::json;
    return format == "apx" || format == "tgf" ? AnswerStyle::brackets : AnswerStyle::witness_lines;
  }
};

void run_check(const SolveOptions& options, const Control& control) {
  std::optional<Semantics> chosen;
  if (const auto& name = options.semantics ? options.semantics : options.task) {
    const auto task = find_task(*name);
    chosen = task ? task->semantics : semantics_named(*name);
  }
  const Framework framework = load_framework(*options.file);
  const Extension set = parse_argument_set(framework, *options.check);
  const auto check = [&](Semantics semantics) {
    SetCheck result = check_set(framework, semantics, set, control);
    control.check();
    return result;
  };
  if (chosen) {
    const SetCheck result = check(*chosen);
    return print(options.json ? json_text({{"semantics", name_of(*chosen)},
                                           {"is_extension", result.is_extension},
                                           {"explanation", result.reason}})
                              : fmt::format("{}\n{}\n", result.is_extension ? "YES" : "NO",
                                            join(result.reason, "\n")));
  }
  Json document;
  std::vector<std::vector<std::string>> rows{{"semantics", "extension", "reason"}};
  for (const Semantics semantics : all_semantics) {
    const SetCheck result = check(semantics);
    const std::string name(name_of(semantics));
    document["is"][name] = result.is_extension;
    document["reasons"][name] = result.reason.back();
    rows.push_back({name, result.is_extension ? "YES" : "NO", result.reason.back()});
  }
  print(options.json ? json_text(document) : format_table(rows));
}

void decide(const SolveOptions& options, Task task, const Framework& framework,
            const Solver& solver, const Control& control) {
  const Argument argument = framework.at(trim(*options.argument));
  const bool credulous = task.question == Question::credulous;
  Verdict verdict;
  if (options.style() == AnswerStyle::brackets && !options.explain) {
    verdict.accepted = credulous ? solver.is_credulous(argument) : solver.is_skeptical(argument);
  } else {
    verdict = credulous ? solver.credulous(argument) : solver.skeptical(argument);
  }
  Sentences explanation;
  if (options.explain) {
    explanation = (credulous ? explain_credulous : explain_skeptical)(framework, task.semantics,
                                                                      argument, verdict, control);
  }
  AnswerPrinter(framework, options.style(), task.name()).verdict(argument, verdict, explanation);
}

void decide_within_budget(const SolveOptions& options, Task task, const Framework& framework,
                          const Control& control) {
  const Argument argument = framework.at(trim(*options.argument));
  const auto found = accept_within_budget(framework, argument, *options.budget, control);
  Verdict verdict{found.has_value()};
  Sentences explanation{
      fmt::format("Disregarding attacks of total weight at most {} {} make {} grounded.",
                  *options.budget, found ? "can" : "cannot", framework.name(argument))};
  if (found) {
    verdict.witness = found->extension;
    for (const Attack attack : found->disregarded) {
      explanation.push_back(fmt::format("Disregard the attack of {} on {}, of weight {}.",
                                        framework.name(attack.from), framework.name(attack.to),
                                        framework.details(attack).weight));
    }
  }
  AnswerPrinter(framework, options.style(), task.name())
      .verdict(argument, verdict, options.explain ? explanation : Sentences());
}

void run_task(const SolveOptions& options, const Control& control) {
  if (!options.task) throw InputError("name a task with -p, such as -p SE-PR");
  if (options.semantics) throw InputError("--semantics goes with --check; a task names its own");
  const Task task = task_named(*options.task);
  if (task.has_query() && !options.argument) {
    throw InputError(task.name() + " asks about an argument; name it with -a");
  }
  if (options.explain && !task.has_query()) throw InputError("--explain needs a DC or DS task");
  if (options.budget && task.name() != "DC-GR")
    throw InputError("--budget goes with the task DC-GR");
  const Input input = Input::open(*options.file);
  if (options.budget) return decide_within_budget(options, task, read_framework(input), control);
  if (aba::is_aba(input)) {
    return solve_aba(input, {task.name(), options.argument, options.explain, options.json},
                     control);
  }
  const Framework framework = read_framework(input);
  control.check();
  const auto method = std::ranges::find(method_names, options.method) - method_names.begin();
  const Solver solver(framework.graph(), task.semantics, control, static_cast<Method>(method));
  if (task.has_query()) return decide(options, task, framework, solver, control);
  const AnswerPrinter printer(framework, options.style(), task.name());
  if (task.question == Question::some) return printer.extension(solver.some_extension());
  if (task.question == Question::count) return printer.count(solver.count());
  try {
    printer.extensions(solver);
  } catch (const TimedOut& error) {
    throw std::runtime_error(fmt::format("{}; the list of extensions is incomplete", error.what()));
  }
}

void run_solve(const SolveOptions& options) {
  if (options.problems) {
    std::vector<std::string> names;
    for (const Task task : all_tasks()) names.push_back(task.name());
    return print("[" + join(names, ",") + "]\n");
  }
  if (options.formats) return print("[apx,tgf,i23,af,json]\n");
  if (!options.file && !options.task && !options.check) {
    return print(fmt::format("arguarena {}\nThe arguarena developers\n", version()));
  }
  if (!options.file) throw InputError("name a framework with -f");
  const LongWork work("Solving");
  const Control control =
      options.timeout ? work.control().within(*options.timeout) : work.control();
  try {
    (options.check ? run_check : run_task)(options, control);
    flush_output();
  } catch (const std::system_error& error) {
    // The reader has all that it wants, as with "| head".
    if (error.code() != std::errc::broken_pipe) throw;
  }
}

}  // namespace

Command solve_command() {
  Command command{"solve", "Find extensions, or decide whether an argument is accepted"};
  auto& options = command.runs(run_solve);
  command.add("-p,--problem", options.task, "Such as DS-PR; see below").shown_as("TASK");
  command.add("-f,--file", options.file, "The framework to read").shown_as("FILE");
  command.add("-a,--argument", options.argument, "The argument that DC and DS ask about")
      .shown_as("NAME");
  command.add("--explain", options.explain, "Give the reason for a DC or DS answer");
  command.add("--check", options.check, "Say whether a set, such as a,b, is an extension, and why")
      .shown_as("SET");
  command
      .add("--semantics", options.semantics,
           "The semantics for --check (default: that of -p, or else all)")
      .shown_as("NAME");
  command.add("--timeout", options.timeout, "Give up after this time, with exit status 1")
      .range(0)
      .shown_as("SECONDS");
  command
      .add("--budget", options.budget,
           "With DC-GR, the total weight of attacks that may be disregarded")
      .range(0);
  command.add("--json", options.json, "Print the result as JSON");
  command.add("--format", options.format, "Also -fo. apx and tgf answer as before ICCMA 2023")
      .one_of({"apx", "tgf", "i23", "af", "json"})
      .shown_as("NAME");
  command.add("--method", options.method, "What does the searching")
      .one_of({method_names.begin(), method_names.end()})
      .shown_as("NAME");
  command.add("--problems", options.problems, "List the tasks");
  command.add("--formats", options.formats, "List the formats");
  command.more_help = [] {
    std::vector<std::vector<std::string>> rows{{"Semantics:", "", ""}};
    for (const Semantics semantics : all_semantics) {
      rows.push_back({fmt::format("  {}", abbreviation_of(semantics)),
                      std::string(name_of(semantics)), std::string(definition_of(semantics))});
    }
    return "A task joins a question to a semantics.\n"
           "Questions:\n"
           "  DC  Is the argument in some extension?\n"
           "  DS  Is it in every extension?\n"
           "  SE  Give some extension.\n"
           "  EE  List all extensions.\n"
           "  CE  Count them.\n" +
           format_table(rows);
  };
  return command;
}

std::vector<std::string> with_competition_words(std::string_view program,
                                                std::vector<std::string> arguments) {
  if (std::filesystem::path(program).stem() == "arguarena-iccma") {
    arguments.insert(arguments.begin(), "solve");
  }
  // The parser would read "-fo" as -f with the value "o".
  if (!arguments.empty() && arguments.front() == "solve") {
    std::ranges::replace(arguments, "-fo", "--format");
  }
  return arguments;
}

}  // namespace arguarena::cli
