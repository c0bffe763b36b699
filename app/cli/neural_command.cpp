#include <sstream>
#include <utility>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/pictures.hpp"
#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/formats/json.hpp"
#include "core/neural/dialogue.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"
#include "core/support/output.hpp"

namespace arguarena::cli {
namespace {

using namespace neural;

/// Whole rounds of a larger framework could take space quadratic in its size.
constexpr Argument most_listed_whole = 1'000;

struct NeuralOptions {
  std::string file;
  std::string set;
  bool neurons = false;
  std::optional<std::string> picture;
  std::size_t round = 1;
  std::optional<double> timeout;
  bool json = false;
};

/// Calls visit(round, columns, shown) after each round, with the arguments to show.
template <class Visit>
void replay(const Run& run, Visit visit) {
  std::vector<Column> columns(run.last.size());
  Extension shown;
  for (const Round& round : run.rounds) {
    advance(columns, round);
    shown.clear();
    if (columns.size() > most_listed_whole) {
      for (const auto& change : round.changes) shown.push_back(change.argument);
    } else {
      for (Argument argument = 0; argument < columns.size(); ++argument) shown.push_back(argument);
    }
    visit(round, columns, shown);
  }
}

/// Prints as it goes, for a tree of a long run would take twenty times the memory of its text.
void print_rounds_as_json(const Framework& framework, const Run& run) {
  std::string text;
  const auto list = [&](std::string_view opening, const Extension& arguments, auto word_for) {
    text.append(opening).append(": [");
    for (const Argument& argument : arguments) {
      text.append(&argument == arguments.data() ? "" : ", ").append(word_for(argument));
    }
    text += ']';
  };
  const auto name = [&](Argument argument) { return json_string(framework.name(argument)); };
  const bool whole = framework.size() <= most_listed_whole;
  replay(run, [&](const Round& round, const std::vector<Column>& columns, const Extension& shown) {
    const auto sums = [&](std::string_view opening, Layer layer) {
      list(opening, shown,
           [&](Argument each) { return std::to_string(columns[each].sums[layer]); });
    };
    text = &round == run.rounds.data() ? "\n    {" : ",\n    {";
    list("\n      \"proponent\"", whole ? proponent_in(columns) : round.gained, name);
    list(",\n      \"opponent\"", whole ? opponent_in(columns) : round.opposed, name);
    if (!whole) {
      list(",\n      \"lost\"", round.lost, name);
      list(",\n      \"changed\"", shown, name);
    }
    sums(",\n      \"sums\": {\n        \"first_hidden\"", first_hidden);
    sums(",\n        \"second_hidden\"", second_hidden);
    sums(",\n        \"output\"", output);
    print(text += "\n      }\n    }");
  });
}

void print_json(const Framework& framework, const Run& run, const std::vector<Finding>& verdicts,
                const std::vector<Line>& dialogue) {
  std::vector<std::string> members;
  members.reserve(verdicts.size());
  for (const auto& [semantics, flaw] : verdicts) {
    members.push_back(fmt::format("\n    \"{}\": {}", name_of(semantics), !flaw));
  }
  print("{\n  \"is\": {" + join(members, ",") + "\n  },\n  \"rounds\": [");
  print_rounds_as_json(framework, run);
  print("\n  ],\n  \"dialogue\": [");
  for (const Line& line : dialogue) {
    print(&line == dialogue.data() ? "" : ", ");
    print(json_string(fmt::format("{}: {}", name_of(line.speaker), line.text)));
  }
  print("]\n}\n");
}

void print_neurons(const Framework& framework, const Run& run) {
  std::size_t number = 0;
  replay(run, [&](const Round&, const std::vector<Column>& columns, const Extension& shown) {
    std::vector<std::vector<std::string>> rows{{fmt::format("round {}", ++number), "input"}};
    for (const Layer layer : {first_hidden, second_hidden, output}) {
      rows.front().insert(rows.front().end(), {"sum", std::string(name_of(layer))});
    }
    for (const Argument argument : shown) {
      auto& row = rows.emplace_back(1, framework.name(argument));
      for (const Layer layer : all_layers) {
        if (layer != input) row.push_back(std::to_string(columns[argument].sums[layer]));
        row.push_back(std::to_string(columns[argument].outputs[layer]));
      }
    }
    print(format_table(rows) + '\n');
  });
}

void print_text(const Run& run, const std::vector<Finding>& verdicts,
                const std::vector<Line>& dialogue) {
  std::size_t round = 0;
  for (const Line& line : dialogue) {
    if (line.round != std::exchange(round, line.round)) {
      print(round > run.rounds.size() ? "\nVerdict\n" : fmt::format("\nRound {}\n", round));
    }
    print(fmt::format("{:<11}{}\n", fmt::format("{}:", name_of(line.speaker)), line.text));
  }
  std::vector<std::vector<std::string>> rows{{"semantics", "holds"}};
  for (const auto& [semantics, flaw] : verdicts) {
    rows.push_back({std::string(name_of(semantics)), flaw ? "no" : "yes"});
  }
  print('\n' + format_table(rows));
}

void draw(const Framework& framework, const Run& run, const NeuralOptions& options) {
  if (options.round > run.rounds.size()) {
    throw InputError("--round is too high: this run has " + counted(run.rounds.size(), "round"));
  }
  check_writable(*options.picture);
  std::ostringstream input;
  input << options.round;
  for (const Argument member : run.set) input << ' ' << member;
  input << '\n';
  write_json(framework, input);
  if (!draw_network(input.str(), *options.picture)) {
    throw std::runtime_error("--draw needs arguarena-gui beside this program");
  }
}

void run_neural(const NeuralOptions& options) {
  const Framework framework = load_framework(options.file);
  const LongWork work("Running");
  const Control control =
      options.timeout ? work.control().within(*options.timeout) : work.control();
  const Run run(framework.graph(), parse_argument_set(framework, options.set), control);
  if (options.picture) draw(framework, run, options);
  const std::vector<Finding> verdicts = verdicts_of(framework.graph(), run, control);
  const std::vector<Line> dialogue = dialogue_of(framework, run, verdicts, control);
  if (options.json) return print_json(framework, run, verdicts, dialogue);
  if (options.neurons) print_neurons(framework, run);
  print_text(run, verdicts, dialogue);
}

}  // namespace

Command neural_command() {
  Command command{"neural",
                  "Run a set through the argumentation network, and read out the dialogue"};
  auto& options = command.runs(run_neural);
  command.add("FILE", options.file, "The framework to read").required();
  command.add("--set", options.set, "The set that the proponent declares; '' is the empty set")
      .shown_as("A,B")
      .required();
  command.add("--neurons", options.neurons, "Also list each neuron's sum and output in each round");
  command.add("--draw", options.picture, "Also draw the network, as .png, .svg or .pdf")
      .shown_as("PICTURE");
  command.add("--round", options.round, "The round to draw; 0 shows only the input");
  command.add("--timeout", options.timeout, "Fail after this time").shown_as("SECONDS").range(0);
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

}  // namespace arguarena::cli
