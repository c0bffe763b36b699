// Every command, on small and large inputs of shapes that the other benchmarks do not use.

#include <csignal>
#include <list>
#include <thread>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/core.h>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "tests/bench/commands/cases.hpp"
#include "tests/bench/commands/inputs.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

using Words = std::vector<std::string>;

struct Options {
  std::string only;
  std::string program = test::program_path("arguarena").string();
  std::optional<std::string> inputs;
  unsigned limit = 10;
  std::uint64_t seed = 9;
};

struct Cost {
  double seconds = 0;
  double megabytes = 0;
  /// Empty where it ended well.
  std::string failure;
};

Words words_of(const std::string& command, const Options& options,
               const test::TemporaryFolder& outputs) {
  // The shell's limit counts processor time, so other load on the machine does not matter.
  Words words{"sh", "-c", fmt::format(R"(ulimit -St {}; exec "$@" >/dev/null)", options.limit),
              "sh", options.program};
  for (std::string word : split(command, ' ')) {
    const std::string name = word.substr(1);
    if (word[0] == '@') word = input_file(*options.inputs, name, options.seed);
    if (word[0] == '^') word = test::source_path("experiments/examples/" + name).string();
    if (word[0] == '>') word = outputs / name;
    words.push_back(word);
  }
  return words;
}

/// Waits for the process to say where it listens.
std::string port_of(const test::Process& listener) {
  const std::string sign = "Listening on 127.0.0.1:";
  for (int tries = 0; tries < 3000; ++tries) {
    const std::string said = listener.err();
    if (const std::size_t place = said.find(sign); place != std::string::npos) {
      return std::to_string(std::stoi(said.substr(place + sign.size())));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw std::runtime_error("the listener did not start: " + listener.err());
}

Cost cost_of(const std::string& line, const Options& options) {
  const test::TemporaryFolder outputs;
  std::list<test::Process> running;
  for (const std::string& command : split(line, '&')) {
    Words words = words_of(command, options, outputs);
    if (!running.empty()) words.insert(words.end(), {"--connect", port_of(running.front())});
    running.emplace_back(words);
  }
  Cost cost;
  for (test::Process& process : running) {
    const test::Finished finished = process.wait(20.0 * options.limit);
    cost.seconds += finished.cpu_seconds;
    cost.megabytes = std::max(cost.megabytes, finished.peak_megabytes);
    if (finished.timed_out || finished.status == 128 + SIGXCPU) {
      cost.failure = "stopped at the limit";
    } else if (finished.status != 0) {
      cost.failure = fmt::format("status {}: {}", finished.status, quote(trim(finished.err)));
    }
  }
  return cost;
}

void run_benchmark(const Options& given) {
  const test::TemporaryFolder folder;
  Options options = given;
  if (!options.inputs) options.inputs = folder.path().string();
  constexpr std::size_t width = 88;
  cli::print(fmt::format("{:{}} {:>7} {:>5}\n", "command", width, "CPU s", "MB"));
  int failures = 0;
  for (const Case& each : cases()) {
    for (const std::string& filling : split(each.fillings, ' ')) {
      std::string line = boost::replace_all_copy(std::string(each.command), "{}", filling);
      if (line.find(options.only) == std::string::npos) continue;
      const Cost cost = cost_of(line, options);
      failures += cost.failure.starts_with("status") ? 1 : 0;
      std::erase_if(line, [](char mark) { return mark == '@' || mark == '^' || mark == '>'; });
      cli::print(fmt::format("{:{}} {:7.3f} {:5.0f}{}\n", line.substr(0, width), width,
                             cost.seconds, cost.megabytes,
                             cost.failure.empty() ? "" : "  " + cost.failure));
      cli::flush_output();
    }
  }
  if (failures > 0) throw std::runtime_error(counted(failures, "command") + " failed");
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_commands", "Time every command on small and large inputs"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--only", options.only, "Commands that hold this").shown_as("TEXT");
  command.add("--limit", options.limit, "CPU seconds for each").range(1, 3600);
  command.add("--program", options.program, "Another build of arguarena").shown_as("PATH");
  command.add("--inputs", options.inputs, "Keep the inputs here, and reuse them").shown_as("DIR");
  command.add("--seed", options.seed, "Seed of the inputs");
  return cli::run_command_line(command, {words + 1, words + count});
}
