#include <ctime>
#include <ostream>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/formats/framework_file.hpp"
#include "core/neural/dialogue.hpp"
#include "core/support/output.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

struct Options {
  Argument longest = 1'000'000;
};

double command_seconds(const std::vector<std::string>& words) {
  const test::Finished run = test::run_arguarena(words);
  if (run.status != 0) throw std::runtime_error(run.err);
  return run.cpu_seconds;
}

std::vector<std::string> row_for(Argument size) {
  const test::TemporaryFolder folder;
  const std::string file = folder / "chain.af";
  write_file(file, [&](std::ostream& out) {
    out << "p af " << size << '\n';
    for (Argument from = 1; from < size; ++from) out << from << ' ' << from + 1 << '\n';
  });
  const double text = command_seconds({"neural", file, "--set", ""});
  const double json = command_seconds({"neural", file, "--set", "", "--json"});

  const Framework framework = load_framework(file);
  const std::clock_t start = std::clock();
  const neural::Run run(framework.graph(), {});
  verdicts_of(framework.graph(), run);
  const double network = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return {std::to_string(size),           std::to_string(run.rounds.size()),
          fmt::format("{:.4f}", network), fmt::format("{:.3f}", text),
          fmt::format("{:.3f}", json),    fmt::format("{:.2f}", text * 1e6 / (size - 1))};
}

void run_benchmark(const Options& options) {
  std::vector<std::vector<std::string>> rows{{"chain", "rounds", "network and verdicts", "command",
                                              "with --json", "command, µs an attack"}};
  for (Argument size = 10'000; size <= options.longest; size *= 10) rows.push_back(row_for(size));
  cli::print(cli::format_table(rows));
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_neural",
                       "Times the network on chains from the empty set, in CPU seconds"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--longest", options.longest, "Arguments in the longest chain").range(1e4, 1e7);
  return run_command_line(command, {words + 1, words + count});
}
