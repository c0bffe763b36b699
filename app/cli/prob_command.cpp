#include <cmath>

#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/probabilistic/inference.hpp"
#include "core/probabilistic/wording.hpp"
#include "core/support/error.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::cli {
namespace {

using probabilistic::Answer;
using probabilistic::Chance;
using probabilistic::Kind;
using probabilistic::Query;

struct ProbOptions {
  std::string file;
  std::string semantics;
  std::optional<std::string> set;
  std::optional<std::string> credulous;
  std::optional<std::string> skeptical;
  bool all = false;
  std::string method = "auto";
  probabilistic::Settings settings;
  std::optional<double> timeout;
  bool json = false;
};

/// Drops the last digits, which hold only rounding errors: 0.308, not 0.30799999999999994.
double tidy(double number) {
  return parse_number(fmt::format("{:.15g}", number)).value();
}

Json logarithm_of(Chance chance) {
  return chance.is_zero() ? Json() : Json(tidy(chance.log10()));
}

Json json_of(const Answer& answer) {
  Json result{
      {"probability", answer.is_only_a_bound() ? Json() : Json(tidy(answer.chance.value()))},
      {"log10", logarithm_of(answer.chance)},
      {"exact", !answer.sample}};
  if (const auto& sample = answer.sample) {
    const double high = std::max(tidy(sample->high.value()), std::numeric_limits<double>::min());
    result["interval"] = {tidy(sample->low.value()), high};
    result["log10_interval"] = {logarithm_of(sample->low), logarithm_of(sample->high)};
    result["samples"] = sample->worlds;
  }
  result["method"] = name_of(answer.technique);
  return result;
}

std::vector<Answer> ask(const Framework& framework, const Query& query, const ProbOptions& options,
                        const Control& control) {
  probabilistic::Settings settings = options.settings;
  if (options.method == "exact") settings.method = probabilistic::Method::exact;
  if (options.method == "sample") settings.method = probabilistic::Method::sample;
  try {
    return infer(framework, query, settings, control);
  } catch (const BudgetExceeded&) {
    throw BudgetExceeded(fmt::format(
        "an exact answer needs more than the budget of {} million steps; raise --budget, or use "
        "--method auto for an estimate",
        settings.budget));
  }
}

void print_all(const Framework& framework, const std::vector<Answer>& credulous,
               const std::vector<Answer>& skeptical, bool as_json) {
  if (as_json) {
    Json rows = Json::array();
    for (const Argument argument : framework.graph().arguments()) {
      rows.push_back({{"argument", framework.name(argument)},
                      {"credulous", json_of(credulous[argument])},
                      {"skeptical", json_of(skeptical[argument])}});
    }
    print(json_text({{"arguments", std::move(rows)}}));
    return;
  }
  const auto is_sampled = [](const Answer& answer) { return answer.sample.has_value(); };
  const bool sampled =
      std::ranges::any_of(credulous, is_sampled) || std::ranges::any_of(skeptical, is_sampled);
  std::vector<std::vector<std::string>> rows{{"argument"}};
  for (const Argument argument : framework.graph().arguments()) {
    rows.push_back({framework.name(argument)});
  }
  for (const auto* answers : {&credulous, &skeptical}) {
    auto row = rows.begin();
    row->emplace_back(answers == &credulous ? "credulous" : "skeptical");
    if (sampled) row->emplace_back("95% interval");
    for (const Answer& answer : *answers) {
      (++row)->push_back(short_text(answer, 6));
      if (sampled) row->push_back(answer.sample ? interval_text(*answer.sample) : "exact");
    }
  }
  print(format_table(rows));
  print(sampled ? "Values with ~ or < are estimated from sampled worlds.\n"
                : "All values are exact.\n");
}

void run_prob(const ProbOptions& options) {
  const Semantics semantics = semantics_named(options.semantics);
  const std::array asked{options.set.has_value(), options.credulous.has_value(),
                         options.skeptical.has_value(), options.all};
  if (std::ranges::count(asked, true) != 1) {
    throw InputError("give one of --set, --credulous, --skeptical and --all");
  }
  const Framework framework = load_framework(options.file);
  const LongWork work("Sampling");
  const Control control =
      options.timeout ? work.control().within(*options.timeout) : work.control();
  if (options.all) {
    const auto all = framework.graph().arguments();
    Query query{semantics, Kind::credulous, {all.begin(), all.end()}};
    const std::vector<Answer> credulous = ask(framework, query, options, control);
    query.kind = Kind::skeptical;
    const bool same = semantics == Semantics::grounded || semantics == Semantics::ideal;
    print_all(framework, credulous, same ? credulous : ask(framework, query, options, control),
              options.json);
    return;
  }
  const Query query =
      options.set
          ? Query{semantics, Kind::set, parse_argument_set(framework, *options.set)}
          : Query{semantics,
                  options.credulous ? Kind::credulous : Kind::skeptical,
                  {framework.at(options.credulous ? *options.credulous : *options.skeptical)}};
  const Answer answer = ask(framework, query, options, control).front();
  print(options.json ? json_text(json_of(answer))
                     : fmt::format("{} with probability {}\n{}\n", describe_event(framework, query),
                                   short_text(answer), describe_technique(answer)));
}

}  // namespace

Command prob_command() {
  Command command{"prob", "Find how likely a set or an argument is to stand"};
  auto& options = command.runs(run_prob);
  command.add("FILE", options.file, "A framework with probabilities, such as att(a,b):-0.6.")
      .required();
  command.add("--semantics", options.semantics, "One of those below").shown_as("S").required();
  command.add("--set", options.set, "The chance that this set is an extension; '' is the empty set")
      .shown_as("A,B");
  command.add("--credulous", options.credulous, "The chance that it is in some extension")
      .shown_as("ARG");
  command.add("--skeptical", options.skeptical, "The chance that it is in every extension")
      .shown_as("ARG");
  command.add("--all", options.all, "Both of those chances, for every argument");
  command.add("--method", options.method, "auto samples only past the budget, and exact never")
      .shown_as("M")
      .one_of({"auto", "exact", "sample"});
  command.add("--precision", options.settings.precision, "Half-width of a sampled 95% interval")
      .range(probabilistic::Settings::finest_precision, 0.5);
  command
      .add("--samples", options.settings.samples, "Sample this many worlds, whatever the precision")
      .range(1, 1e15);
  command.add("--budget", options.settings.budget, "Millions of steps that exact methods may take")
      .range(0, 1e6);
  command.add("--seed", options.settings.seed, "Seed of the sampled worlds");
  command.add("--timeout", options.timeout, "Fail after this time").shown_as("SECONDS").range(0);
  command.add("--json", options.json, "Print the result as JSON");
  command.more_help = [] {
    std::string help = "Semantics:\n";
    for (const Semantics semantics : all_semantics) {
      help += fmt::format("  {:<15}{}\n", name_of(semantics), definition_of(semantics));
    }
    return help;
  };
  return command;
}

}  // namespace arguarena::cli
