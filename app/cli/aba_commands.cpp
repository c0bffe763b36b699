#include "app/cli/aba_commands.hpp"

#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "core/aba/acceptance.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::cli {
namespace {

aba::Document read(const aba::Reading& reading, const Control& control) {
  aba::Document document = aba::read_document(reading, control);
  for (const std::string& line : document.notes) note(line);
  if (document.claims.size() > 1) throw InputError("ask about one atom at a time");
  return document;
}

/// An answer, as text and as members of a JSON document.
struct Report {
  std::string text;
  Json json = Json::object();

  void print(bool as_json) const { cli::print(as_json ? json_text(json) : text); }

  void add_explanation(const aba::Document& document, const aba::Acceptance& acceptance) {
    const std::string explanation = aba::explain(document, acceptance);
    text += explanation;
    json["explanation"] = split(explanation.substr(0, explanation.size() - 1), '\n');
    if (!acceptance.witness) return;
    json["witness"] = document.names(*acceptance.witness);
    for (const aba::Step& step :
         aba::derivation(document.framework, *acceptance.witness, acceptance.query.claim)) {
      Json& line = json["derivation"].emplace_back(Json{{"atom", document.name(step.atom)}});
      line["from"] = step.rule ? Json(document.names(document.framework.body(*step.rule))) : Json();
    }
  }
};

struct ExtensionsOptions {
  std::vector<std::string> files;
  std::optional<std::string> credulous;
  std::optional<std::string> skeptical;
  std::optional<std::string> examples;
  std::optional<std::uint64_t> limit;
  bool explain = false;
  bool json = false;
};

void list_extensions(const aba::Document& document, const aba::Reasoner& reasoner,
                     const ExtensionsOptions& options) {
  std::vector<std::string> names(document.framework.size());
  for (const aba::Atom atom : document.framework.assumptions()) {
    names[atom] = options.json ? json_string(document.name(atom)) : document.name(atom);
  }
  if (options.json) print("{\n  \"extensions\": [");
  std::uint64_t count = 0;
  bool complete = true;
  std::string line;
  reasoner.for_each_stable([&](const aba::Extension& extension) {
    complete = count != options.limit;
    if (!complete) return false;
    line = !options.json ? "{" : count == 0 ? "\n    [" : ",\n    [";
    for (const aba::Atom atom : extension) {
      line.append(atom == extension.front() ? "" : ", ").append(names[atom]);
    }
    print(line += options.json ? "]" : "}\n");
    ++count;
    return true;
  });
  if (options.json) {
    print(fmt::format("{}]{}\n}}\n", count > 0 ? "\n  " : "",
                      complete ? "" : ",\n  \"complete\": false"));
  } else if (count == 0) {
    print("There is no stable extension.\n");
  }
  if (!complete) note("There are more extensions than --limit lets through.");
}

void run_extensions(const ExtensionsOptions& options) {
  if (options.credulous && options.skeptical) {
    throw InputError("--credulous and --skeptical exclude each other");
  }
  const std::optional<std::string>& claim =
      options.credulous ? options.credulous : options.skeptical;
  if (options.explain && !claim) throw InputError("--explain needs --credulous or --skeptical");
  const LongWork work("Solving");
  aba::Reading reading{open_all(options.files)};
  if (options.examples) reading.examples = Input::open(*options.examples);
  if (claim) reading.claims = {*claim};
  const aba::Document document = read(reading, work.control());
  const aba::Reasoner reasoner(document.framework, work.control());
  if (!claim && !options.examples) return list_extensions(document, reasoner, options);

  Report report;
  const auto answer = [&](const char* key, std::string_view words, bool value) {
    report.text += fmt::format("{}: {}\n", words, value ? "yes" : "no");
    report.json[key] = value;
  };
  if (options.examples) {
    const aba::Fit fit = reasoner.fit(document.examples);
    answer("some_fits", "Some extension fits the examples", fit.some);
    answer("all_fit", "Every extension fits them", fit.all);
  }
  if (claim) {
    const aba::Acceptance acceptance = aba::decide(
        reasoner, {document.claims[0], Semantics::stable, options.skeptical.has_value()});
    answer("accepted",
           fmt::format("{} holds in {} stable extension", document.name(document.claims[0]),
                       options.skeptical ? "every" : "some"),
           acceptance.accepted);
    if (options.skeptical && !acceptance.witness) note("There is no stable extension at all.");
    if (options.explain) report.add_explanation(document, acceptance);
  }
  report.print(options.json);
}

Command extensions_command() {
  Command command{"extensions", "List the stable extensions, or decide a claim"};
  auto& options = command.runs(run_extensions);
  command.add("FILE", options.files, "The framework, which may be spread over files").required();
  command.add("--credulous", options.credulous, "Does some extension derive this?")
      .shown_as("ATOM");
  command.add("--skeptical", options.skeptical, "Does every extension?").shown_as("ATOM");
  command.add("--explain", options.explain, "Show a derivation, or an extension without one");
  command.add("--examples", options.examples, "Say whether the extensions fit these examples")
      .shown_as("FILE");
  command.add("--limit", options.limit, "List at most this many").range(1);
  command.add("--json", options.json, "Print the result as JSON");
  return command;
}

}  // namespace

std::vector<Input> open_all(const std::vector<std::string>& files) {
  std::vector<Input> inputs;
  inputs.reserve(files.size());
  for (const std::string& file : files) inputs.push_back(Input::open(file));
  return inputs;
}

void solve_aba(const Input& input, const AbaTask& task, const Control& control) {
  const std::vector<std::string> tasks{"DC-CO", "DC-PR", "DC-ST", "DS-PR",
                                       "DS-ST", "SE-PR", "SE-ST"};
  if (std::ranges::find(tasks, task.name) == tasks.end()) {
    throw InputError(
        input.name(), 0,
        "this framework is assumption-based; " + unknown_name("task", task.name, tasks));
  }
  const bool finds_one = task.name.starts_with("SE");
  aba::Reading reading{{input}};
  if (!finds_one) reading.claims = {task.claim.value()};
  const aba::Document document = read(reading, control);
  document.require_flat(task.name);
  const aba::Reasoner reasoner(document.framework, control);
  const Semantics semantics = semantics_named(task.name.substr(3));
  Report report{{}, {{"task", task.name}}};
  if (finds_one) {
    const auto found = semantics == Semantics::stable ? reasoner.stable() : reasoner.preferred();
    const std::vector<std::string> names = document.names(found.value_or(aba::Extension{}));
    report.text = !found ? "NO\n" : names.empty() ? "w\n" : "w " + join(names, " ") + '\n';
    if (task.json) report.json["extension"] = found ? Json(names) : Json();
    return report.print(task.json);
  }
  const aba::Acceptance acceptance = aba::decide(
      reasoner, {document.claims[0], semantics, task.name.starts_with("DS")}, task.explain);
  report.text = acceptance.accepted ? "YES\n" : "NO\n";
  report.json["argument"] = document.name(document.claims[0]);
  report.json["accepted"] = acceptance.accepted;
  if (task.explain) report.add_explanation(document, acceptance);
  report.print(task.json);
}

Command aba_command() {
  Command command{"aba", "Reason, learn and act with assumption-based frameworks"};
  command.subcommands = {extensions_command(), aba_learn_command(), aba_agent_command()};
  return command;
}

}  // namespace arguarena::cli
