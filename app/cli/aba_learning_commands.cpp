#include <iostream>

#include <nlohmann/json.hpp>

#include "agents/aba/acting/sources.hpp"
#include "agents/aba/learning/tables.hpp"
#include "agents/aba/learning/validation.hpp"
#include "app/cli/aba_commands.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/table_options.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena::cli {
namespace {

std::string trace_text(const aba::Trace& trace) {
  std::string text;
  for (const aba::Transformation& step : trace.steps) {
    text += fmt::format("  {:<24} {}{}\n", step.name(), step.text,
                        step.reason.empty() ? "" : "  % " + step.reason);
  }
  return text;
}

Json trace_json(const aba::Trace& trace) {
  Json steps = Json::array();
  for (const aba::Transformation& step : trace.steps) {
    steps.push_back({{"step", step.name()}, {"text", step.text}, {"reason", step.reason}});
  }
  return steps;
}

struct LearnOptions {
  std::vector<std::string> background;
  std::optional<std::string> examples;
  std::optional<std::string> table;
  TableOptions columns;
  std::optional<std::string> positive;
  std::optional<std::string> save;
  std::optional<std::string> save_examples;
  std::size_t folds = 0;
  std::uint64_t seed = default_seed;
  bool brave = false;
  bool quiet = false;
  bool json = false;
};

void run_learn(const LearnOptions& options) {
  if (options.background.empty() && !options.table) {
    throw InputError("name a background file, or a table with --table");
  }
  if (!options.table &&
      (options.positive || options.save_examples || !options.columns.target.empty())) {
    throw InputError("--class, --positive and --save-examples go with --table");
  }
  const std::string saved = options.save.value_or("");
  const std::string saved_examples = options.save_examples.value_or("");
  // The saved text holds the background, and so may replace it. It leaves out all else.
  check_outputs({saved, saved_examples},
                {options.examples.value_or(""), options.table.value_or("")});
  check_outputs({saved_examples}, options.background);
  const LongWork work("Learning");
  std::vector<Input> background = open_all(options.background);
  std::optional<aba::TableProblem> table;
  if (options.table) {
    const induction::Dataset data =
        induction::prepare(induction::load_table({*options.table}, options.columns.header()),
                           options.columns.choices());
    note_all(data.notes);
    table = aba::table_problem(data, options.positive);
    background.push_back(table->background);
  }
  aba::Program program = aba::read_program(background);
  if (table) aba::read_examples(program, table->examples);
  if (options.examples) aba::read_examples(program, Input::open(*options.examples));

  const auto caution = options.brave ? aba::Caution::some_extension : aba::Caution::every_extension;
  const aba::Learnt learnt = aba::learn(program, caution, work.control());
  std::optional<double> accuracy;
  if (options.folds > 0) {
    const aba::Folds folds = aba::make_folds(program, options.folds, options.seed);
    accuracy = aba::test_accuracy(program, folds, caution, work.control());
  }
  if (options.save)
    write_file(*options.save, aba::saved_text(background, "Learnt.", learnt.statements()));
  if (options.save_examples) write_file(*options.save_examples, table->examples.text());
  note_all(learnt.trace.notes);

  const std::vector<std::string> rules = learnt.rules();
  if (options.json) {
    Json document{{"rules", rules}, {"notes", learnt.trace.notes}};
    if (accuracy) document["test_accuracy"] = *accuracy;
    if (!options.quiet) document["trace"] = trace_json(learnt.trace);
    return print(json_text(document));
  }
  if (!options.quiet && !rules.empty()) print("Trace\n" + trace_text(learnt.trace) + '\n');
  print(learnt.summary() + '\n');
  for (const std::string& rule : rules) print("  " + rule + '\n');
  if (accuracy)
    print(fmt::format("Test accuracy over {} folds: {:.1f}%\n", options.folds, *accuracy));
}

struct AgentOptions {
  std::vector<std::string> background;
  std::optional<std::string> examples;
  std::vector<std::string> cases;
  std::vector<std::string> claims;
  std::string source = "human";
  std::optional<std::string> save;
  bool each_case = false;
  bool json = false;
};

aba::Answer ask_person(const aba::Question& question, const Control& control) {
  note(fmt::format("To decide {}:", aba::abridged(question.claims)));
  while (true) {
    note(fmt::format("Does {} hold? Type yes, no or unknown.", question.assumption));
    std::string line;
    const bool has_line = static_cast<bool>(std::getline(std::cin, line));
    control.check();
    if (!has_line) throw InputError("the input ended with no answer about " + question.assumption);
    const std::string word = lower_case(trim(line));
    for (const aba::Answer answer : {aba::Answer(true), aba::Answer(false), aba::Answer()}) {
      if (!word.empty() && aba::name_of(answer).starts_with(word)) return answer;
    }
  }
}

Json agent_json(aba::Agent& agent) {
  Json document{{"actions", Json::array()},   {"claims", Json::object()},
                {"reasons", Json::object()},  {"rules", agent.learnt_rules()},
                {"conflicts", Json::array()}, {"trace", trace_json(agent.trace())}};
  for (const auto& [assumption, observed] : agent.actions()) {
    document["actions"].push_back(
        {{"assumption", assumption}, {"observed", observed ? Json(*observed) : Json()}});
  }
  for (const auto& [claim, status, reason] : agent.conclusions()) {
    document["claims"][claim] = status;
    if (!reason.empty()) document["reasons"][claim] = reason;
  }
  for (const aba::ConflictReport& conflict : agent.conflicts()) {
    Json& entry = document["conflicts"].emplace_back(Json{{"cases", conflict.cases}});
    for (const auto& [rules, stands] : conflict.repairs) {
      entry["repairs"].push_back({{"rules", rules}, {"stands", stands}});
    }
  }
  return document;
}

std::string agent_text(aba::Agent& agent) {
  std::string text = "Trace\n" + trace_text(agent.trace());
  for (const aba::ConflictReport& conflict : agent.conflicts()) {
    text += '\n' + conflict.title() + '\n';
    for (const auto& [rules, stands] : conflict.repairs) {
      text += fmt::format("  {:<10} {}\n", stands ? "stands" : "ruled out", rules);
    }
  }
  text += agent.actions().empty() ? "\nIt asked nothing.\n" : "\nQuestions\n";
  for (const auto& [assumption, observed] : agent.actions()) {
    text += fmt::format("  {}? {}\n", assumption, aba::name_of(observed));
  }
  text += "\nClaims\n";
  for (const auto& [claim, status, reason] : agent.conclusions()) {
    text += fmt::format("  {:<10} {}{}\n", status, claim, reason.empty() ? "" : ": " + reason);
  }
  return text;
}

void run_agent(const AgentOptions& options) {
  check_outputs({options.save.value_or("")}, {options.examples.value_or(""),
                                              options.source.substr(options.source.find(':') + 1)});
  const LongWork work("Learning");
  const aba::Source source = aba::make_source(options.source, ask_person);
  aba::Story story{open_all(options.background),
                   {},
                   open_all(options.cases),
                   options.claims,
                   options.each_case ? aba::Reach::single_case : aba::Reach::general};
  if (options.examples) story.examples = Input::open(*options.examples);
  aba::Agent agent(std::move(story), work.control());
  note_all(agent.trace().notes);
  aba::consult(agent, source, work.control());
  if (options.save) write_file(*options.save, agent.framework_text());
  print(options.json ? json_text(agent_json(agent)) : agent_text(agent));
}

}  // namespace

Command aba_learn_command() {
  Command command{"learn", "Learn rules and their exceptions from examples or a table"};
  auto& options = command.runs(run_learn);
  command.add("BACKGROUND", options.background, "What is known already");
  command
      .add("--examples", options.examples, "pos(ATOM). and neg(ATOM). lines, or an ABALearn goal")
      .shown_as("FILE");
  command.add("--save", options.save, "Write the background and what was learnt").shown_as("FILE");
  command.add("--brave", options.brave, "Ask only that some extension fits, and name no example");
  command.add("--table", options.table, "Learn the class of a table's rows").shown_as("FILE");
  options.columns.add_to(command);
  command.add("--positive", options.positive, "Learn only this class").shown_as("VALUE");
  command.add("--save-examples", options.save_examples, "Write the table's examples")
      .shown_as("FILE");
  command.add("--folds", options.folds, "Also measure test accuracy by cross-validation");
  command.add("--seed", options.seed, "Seed of the folds");
  command.add("--no-trace", options.quiet, "Print only the result");
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

Command aba_agent_command() {
  Command command{"agent", "Learn, meet new cases, and ask what settles the claims"};
  auto& options = command.runs(run_agent);
  command.add("BACKGROUND", options.background, "What is known already").required();
  command.add("--examples", options.examples, "What to learn from").shown_as("FILE");
  command.add("--cases", options.cases, "Facts that it meets after learning").shown_as("FILE");
  command.add("--ask", options.claims, "The claims to settle").shown_as("ATOM").required();
  command.add("--source", options.source, "Who answers; see below").shown_as("SOURCE");
  command.add("--each-case", options.each_case, "Do not let one case decide others like it");
  command.add("--save", options.save, "Write the framework that it ends with").shown_as("FILE");
  command.add("--json", options.json, "Print the result as JSON");
  command.more_help = [] { return "Sources:\n" + aba::sources().help(); };
  return command;
}

}  // namespace arguarena::cli
