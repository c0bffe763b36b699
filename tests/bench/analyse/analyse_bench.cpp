#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/support/json_reader.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

struct Options {
  std::uint64_t frameworks = 20;
  std::uint64_t seed = 1;
  double timeout = 10;
};

void run(const Options& options) {
  const test::TemporaryFolder folder;
  const std::string file = folder / "random.af";
  std::vector<std::vector<std::string>> rows{{"seed", "settled of 100", "CPU s", "MB"}};
  double settled = 0;
  for (std::uint64_t seed = options.seed; seed < options.seed + options.frameworks; ++seed) {
    test::run_arguarena({"generate", "random", "--arguments", "100", "--degree", "3.5", "--seed",
                         std::to_string(seed), "-o", file});
    const test::Finished finished =
        test::run_arguarena({"analyse", file, "--no-utility", "--json", "--timeout",
                             fmt::format("{}", options.timeout)});
    const Input output = Input::from_text(finished.out, "analyse");
    const auto count = std::ranges::count_if(
        JsonValue::parse(output).at("openings").elements(), [](const JsonValue& opening) {
          return opening.at("winner").kind() != JsonValue::Kind::null;
        });
    settled += static_cast<double>(count);
    rows.push_back({std::to_string(seed), std::to_string(count),
                    fmt::format("{:.2f}", finished.cpu_seconds),
                    fmt::format("{:.0f}", finished.peak_megabytes)});
  }
  cli::print(cli::format_table(rows));
  cli::print(fmt::format("Openings settled: {:.1f}% (target 90, in 10 s and 1 GB each)\n",
                         settled / static_cast<double>(options.frameworks)));
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  arguarena::cli::Command command{
      "bench_analyse", "Analyses random frameworks of 100 arguments and mean in-degree 3.5"};
  auto& options = command.runs(arguarena::bench::run);
  command.add("--frameworks", options.frameworks, "How many").range(1);
  command.add("--seed", options.seed, "Seed of the first");
  command.add("--timeout", options.timeout, "Seconds for each");
  return run_command_line(command, {words + 1, words + count});
}
