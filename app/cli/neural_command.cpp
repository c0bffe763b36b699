#include <sstream>

#include <nlohmann/json.hpp>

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

Json rounds_json(const Framework& framework, const Run& run) {
  const auto names = [&](const Extension& arguments) {
    Json::array_t list;
    for (const Argument argument : arguments) list.emplace_back(framework.name(argument));
    return list;
  };
  Json rounds = Json::array();
  replay(run, [&](const Round& round, const std::vector<Column>& columns, const Extension& shown) {
    const auto sums = [&](Layer layer) {
      Json::array_t list;
      for (const Argument argument : shown) list.emplace_back(columns[argument].sums[layer]);
      return list;
    };
    const bool whole = framework.size() <= most_listed_whole;
    Json& entry = rounds.emplace_back();
    entry["proponent"] = names(whole ? proponent_in(columns) : round.gained);
    entry["opponent"] = names(whole ? opponent_in(columns) : round.opposed);
    if (!whole) {
      entry["lost"] = names(round.lost);
      entry["changed"] = names(shown);
    }
    Json& layers = entry["sums"];
    layers["first_hidden"] = sums(first_hidden);
    layers["second_hidden"] = sums(second_hidden);
    layers["output"] = sums(output);
  });
  return rounds;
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
  if (!options.json) {
    if (options.neurons) print_neurons(framework, run);
    print_text(run, verdicts, dialogue);
    return;
  }
  Json result{{"is", Json::object()}, {"rounds", {}}, {"dialogue", {}}};
  for (const auto& [semantics, flaw] : verdicts) result["is"][name_of(semantics)] = !flaw;
  result["rounds"] = rounds_json(framework, run);
  for (const Line& line : dialogue) {
    result["dialogue"].push_back(fmt::format("{}: {}", name_of(line.speaker), line.text));
  }
  print(json_text(result));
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
