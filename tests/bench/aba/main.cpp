// Assumption-based argumentation against clingo and ABALearn, as whole-process CPU time.

#include <stdexcept>

#include "app/cli/command.hpp"
#include "tests/bench/aba/parts.hpp"

namespace arguarena::bench {
namespace {

void run_benchmark(const AbaOptions& options) {
  const bool learns = options.part == "solving" || measure_learning(options);
  const bool solves = options.part == "learning" || measure_solving(options);
  if (!learns || !solves) throw std::runtime_error("a target was missed");
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_aba", "Time ABA reasoning and learning, against peers if given"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--part", options.part, "What to measure").one_of({"all", "solving", "learning"});
  command.add("--only", options.only, "Instances whose name holds this").shown_as("TEXT");
  command.add("--clingo", options.clingo, "The program, which Debian's gringo has")
      .shown_as("PATH");
  command.add("--abalearn", options.abalearn, "A checkout of aba_asp; it needs swipl and clingo")
      .shown_as("FOLDER");
  command.add("--timeout", options.timeout, "For each run").shown_as("SECONDS");
  command.add("--seed", options.seed, "Seed of the generated instances, queries and folds");
  return cli::run_command_line(command, {words + 1, words + count});
}
