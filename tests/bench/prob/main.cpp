#include <algorithm>
#include <cmath>
#include <ostream>

#include <nlohmann/json.hpp>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/output.hpp"
#include "core/support/random.hpp"
#include "tests/bench/prob/problog.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

using cli::print;
using Words = std::vector<std::string>;
using Rows = std::vector<Words>;

struct Options {
  std::optional<std::string> problog;
  double timeout = 20;
  Words only;
};

struct Task {
  std::string file;
  std::string semantics;
  /// A set or, under grounded semantics, an argument.
  std::string arguments;

  bool is_set() const { return semantics != "grounded"; }
  std::string title() const {
    return std::filesystem::path(file).stem().string() + ' ' + semantics;
  }
};

/// Asks about the set or argument that the table of answers lists for the file.
Task listed(const std::string& name, const std::string& semantics) {
  Task task{test::data_path("probabilistic/" + name + ".apx").string(), semantics};
  const std::string table = test::read_file(test::data_path("probabilistic/ANSWERS.tsv"));
  for (const std::string& line : split(table, '\n')) {
    const Words cells = split(line, '\t');
    if (cells.size() > 3 && cells[0] == name + ".apx" && (cells[2] == "set") == task.is_set()) {
      task.arguments = cells[3];
    }
  }
  return task;
}

/// The listed sets leave out unattacked arguments, so they are never complete, which shows at once.
/// The grounded extension of the whole graph has a chance, and leaves the most undecided.
Task about_grounded_set(const std::string& name) {
  Task task = listed(name, "complete");
  const Framework framework = load_framework(task.file);
  GroundedLabeller grounded;
  grounded.label(framework.graph());
  Words names;
  for (const Argument member : grounded.extension()) names.push_back(framework.name(member));
  task.arguments = join(names, ",");
  return task;
}

struct Measured {
  test::Finished run;
  nlohmann::json answer;
};

/// The whole process: the middle one of five runs, or one that takes long.
Measured ours(const Task& task, const Words& more) {
  Words words{"prob",         task.file, "--semantics",
              task.semantics, "--json",  task.is_set() ? "--set" : "--credulous",
              task.arguments};
  words.insert(words.end(), more.begin(), more.end());
  std::vector<test::Finished> runs{test::run_arguarena(words)};
  if (runs.front().status != 0) throw std::runtime_error(task.title() + ": " + runs.front().err);
  while (runs.size() < 5 && runs.front().cpu_seconds < 0.2)
    runs.push_back(test::run_arguarena(words));
  std::ranges::sort(runs, {}, &test::Finished::cpu_seconds);
  return {runs[runs.size() / 2], nlohmann::json::parse(runs.front().out)};
}

test::Finished theirs(const Task& task, Words words, const std::string& program, double timeout) {
  const Framework framework = load_framework(task.file);
  const probabilistic::Query query{
      semantics_named(task.semantics),
      task.is_set() ? probabilistic::Kind::set : probabilistic::Kind::credulous,
      parse_argument_set(framework, task.arguments)};
  const test::TemporaryFolder folder;
  words.insert(words.begin(), program);
  words.push_back(folder.write("query.pl", problog_program(framework, query)));
  return test::Process(words).wait(timeout);
}

std::string against(double ratio, double target) {
  return fmt::format("{:.0f}x{}", ratio, ratio < target ? " MISSED" : "");
}

Words exact_row(const Task& task, const Options& options) {
  const auto [run, answer] = ours(task, {"--method", "exact"});
  Words row{task.title(), fmt::format("{:.4f}", run.cpu_seconds),
            fmt::format("{:.0f}", run.peak_megabytes), "-", "-"};
  if (run.cpu_seconds > 10 || run.peak_megabytes > 2'000) row[1] += " MISSED";
  if (!options.problog) return row;
  // Sentential diagrams are ProbLog's fastest compiler here, and need the PySDD package.
  const test::Finished peer = theirs(task, {"-k", "sdd"}, *options.problog, options.timeout);
  const std::string over = peer.timed_out ? ">" : "";
  row[3] = over + fmt::format("{:.2f}", peer.cpu_seconds);
  const double ratio = peer.cpu_seconds / run.cpu_seconds;
  row[4] = over + against(ratio, peer.cpu_seconds >= 1 && !peer.timed_out ? 100 : 0);
  if (peer.timed_out) return row;
  const auto value = parse_number(trim(peer.out.substr(peer.out.rfind(':') + 1)));
  const double own = answer["probability"];
  if (!value) {
    row[4] = "ProbLog failed";
  } else if (std::abs(*value - own) > 1e-6 * own) {
    row[4] += fmt::format(", but ProbLog says {} for {}", *value, own);
  }
  return row;
}

Words sampling_row(const Task& task, int peer_samples, const Options& options) {
  const std::string count = std::to_string(20'000 * peer_samples);
  const auto [run, answer] = ours(task, {"--method", "sample", "--samples", count});
  const double rate = answer["samples"].get<double>() / run.cpu_seconds;
  Words row{task.title(), fmt::format("{:.0f}", rate), "-", "-"};
  if (!options.problog) return row;
  const auto seconds_for = [&](int samples) {
    const test::Finished peer =
        theirs(task, {"sample", "--estimate", "-N", std::to_string(samples)}, *options.problog,
               10 * options.timeout);
    if (peer.status != 0) throw std::runtime_error("ProbLog failed: " + peer.err);
    return peer.cpu_seconds;
  };
  // Its start-up is left out, and ours is not.
  const double peer_rate = peer_samples / (seconds_for(peer_samples + 1) - seconds_for(1));
  row[2] = fmt::format("{:.1f}", peer_rate);
  row[3] = against(rate / peer_rate, 10'000);
  return row;
}

Task generated(const test::TemporaryFolder& folder, std::uint32_t attacks) {
  const std::uint32_t size = attacks / 4;
  Task task{folder / fmt::format("attacks{}.apx", attacks), {}, "a0"};
  Random random(attacks);
  write_file(task.file, [&](std::ostream& out) {
    for (std::uint32_t from = 0; from < size; ++from) {
      out << fmt::format("arg(a{}):-0.9.\n", from);
      for (std::uint32_t quarter = 0; quarter < 4; ++quarter) {
        const std::uint32_t to = quarter * (size / 4) + random.below(size / 4);
        out << fmt::format("att(a{},a{}):-0.{}.\n", from, to, 1 + random.below(9));
      }
    }
  });
  for (int count = 1; count < 5'000; ++count)
    task.arguments += fmt::format(",a{}", random.below(size));
  return task;
}

void closed_forms() {
  Rows rows{{"closed form, with reading", "seconds", "MB", "ns an attack"}};
  for (const std::uint32_t attacks : {100'000, 1'000'000, 4'000'000}) {
    const test::TemporaryFolder folder;
    Task task = generated(folder, attacks);
    for (const char* semantics : {"admissible", "stable"}) {
      task.semantics = semantics;
      const test::Finished run = ours(task, {"--method", "exact"}).run;
      rows.push_back({task.title(), fmt::format("{:.3f}", run.cpu_seconds),
                      fmt::format("{:.0f}", run.peak_megabytes),
                      fmt::format("{:.0f}", run.cpu_seconds * 1e9 / attacks)});
    }
  }
  print(cli::format_table(rows) + '\n');
}

void run_benchmark(const Options& options) {
  const auto wanted = [&](const std::string& part) {
    return options.only.empty() || std::ranges::count(options.only, part) > 0;
  };
  if (wanted("linear")) closed_forms();
  if (!exists(test::data_path("probabilistic"))) {
    cli::note("The other parts need the outside test data; set ARGUARENA_DATA in CMake.");
    return;
  }
  const std::vector<std::pair<std::string, Words>> exact{
      {"admissible", {"rnd100_2", "rnd1000_2", "grid6x150", "rnd10000_2"}},
      {"complete", {"rnd30_2", "rnd60_2", "grid3x150", "grid6x150"}},
      {"grounded",
       {"rnd12_3", "rnd20_2", "rnd25_2", "rnd30_2", "grid6x6", "grid7x7", "grid3x150"}}};
  for (const auto& [semantics, names] : exact) {
    if (!wanted(semantics)) continue;
    Rows rows{{"exact", "seconds", "MB", "ProbLog", "lead (target 100x from 1 s)"}};
    for (const std::string& name : names) {
      const Task task =
          semantics == "complete" ? about_grounded_set(name) : listed(name, semantics);
      rows.push_back(exact_row(task, options));
    }
    if (semantics == "complete") {
      rows.push_back(exact_row(listed("grid6x150", semantics), {}));
      rows.back().front() += ", listed set";
    }
    print(cli::format_table(rows) + '\n');
  }
  if (!wanted("sampling")) return;
  print(cli::format_table({{"sampling", "worlds a second", "ProbLog", "lead (target 10000x)"},
                           sampling_row(listed("rnd15_2", "admissible"), 1'000, options),
                           sampling_row(listed("rnd100_2", "admissible"), 500, options),
                           sampling_row(listed("rnd15_2", "grounded"), 400, options),
                           sampling_row(listed("rnd100_2", "grounded"), 100, options),
                           sampling_row(listed("grid6x6", "grounded"), 200, options)}));
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_prob", "Times 'arguarena prob', in CPU seconds of the whole process"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--problog", options.problog, "ProbLog 2's program, with PySDD").shown_as("PATH");
  command.add("--timeout", options.timeout, "Seconds that ProbLog gets for an exact query");
  command.add("--only", options.only, "Parts to run")
      .one_of({"linear", "admissible", "complete", "grounded", "sampling"});
  return run_command_line(command, {words + 1, words + count});
}
