// Times whole processes: arguarena-iccma against the fastest peer on each task and instance.

#include <algorithm>
#include <fstream>
#include <iterator>
#include <stdexcept>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "core/semantics/grounded.hpp"
#include "tests/bench/solve/instances.hpp"
#include "tests/bench/solve/report.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

struct Options {
  std::vector<std::string> peers;
  std::vector<std::string> tasks;
  std::string only;
  std::optional<std::string> log;
  double timeout = 20;
  std::uint64_t seed = default_seed;
};

using Words = std::vector<std::string>;

test::Finished run(const std::string& program, Words words, double timeout) {
  words.insert(words.begin(), program);
  return test::Process(words).wait(timeout);
}

/// "YES", "NO" or "w", and nothing for a run that failed or does not know the task.
std::string answer_of(const test::Finished& finished) {
  const std::string word = finished.out.substr(0, finished.out.find_first_of(" \n"));
  return !finished.timed_out && (word == "YES" || word == "NO" || word == "w") ? word : "";
}

struct Peer {
  std::string path;
  std::string tasks;
};

class Comparison {
 public:
  explicit Comparison(const Options& options) : options_(options) {
    for (const std::string& path : options.peers) {
      peers_.push_back({path, run(path, {"--problems"}, 5).out});
      if (peers_.back().tasks.empty()) throw std::runtime_error(path + " lists no tasks");
    }
    if (!options.log) return;
    std::ifstream earlier(*options.log);
    runs_.assign(std::istream_iterator<Run>(earlier), {});
  }

  const std::vector<Run>& runs() const { return runs_; }

  void measure(const Instance& instance, const Words& tasks) {
    Words left = tasks;
    for (const Run& done : runs_) {
      if (done.instance == instance.name) std::erase(left, done.task);
    }
    if (left.empty()) return;
    cli::note(instance.name);
    const Framework framework(instance.make());
    // One peer reads only files with this ending.
    const std::string file = folder_ / "framework.i23";
    save_framework(framework, folder_ / "framework.af");
    std::filesystem::rename(folder_ / "framework.af", file);
    const std::string query = framework.name(query_of(framework));
    for (const std::string& task : left) {
      Words words{"-p", task, "-f", file};
      if (task.starts_with('D')) words.insert(words.end(), {"-a", query});
      runs_.push_back(
          compare({instance.family, instance.name, task, instance.is_large_and_easy}, words));
      if (options_.log) std::ofstream(*options_.log, std::ios::app) << runs_.back();
    }
  }

 private:
  /// One that the grounded labelling leaves open, where there is one.
  Argument query_of(const Framework& framework) const {
    Random random(mix(options_.seed, framework.size()));
    const Labelling labels = grounded_labelling(framework.graph());
    std::vector<Argument> open;
    for (const Argument argument : framework.graph().arguments()) {
      if (labels[argument] == Label::undecided) open.push_back(argument);
    }
    return open.empty() ? random.below(framework.size()) : random.pick(open);
  }

  Run compare(Run result, const Words& words) {
    std::string expected;
    double limit = options_.timeout;
    for (const Peer& peer : peers_) {
      if (peer.tasks.find(result.task + ',') == std::string::npos &&
          peer.tasks.find(result.task + ']') == std::string::npos) {
        continue;
      }
      const test::Finished finished = run(peer.path, words, limit);
      if (answer_of(finished).empty()) continue;
      if (!expected.empty() && finished.cpu_seconds >= result.peer_seconds) continue;
      expected = answer_of(finished);
      result.peer = std::filesystem::path(peer.path).filename().string();
      result.peer_seconds = finished.cpu_seconds;
      // Only the fastest counts. The margin allows for a busy machine.
      limit = std::min(limit, 2 * finished.wall_seconds + 0.02);
    }
    const test::Finished ours = run(test::program_path("arguarena-iccma"), words,
                                    options_.timeout * (expected.empty() ? 1 : 3));
    result.solved = !answer_of(ours).empty();
    result.seconds = ours.cpu_seconds;
    if (result.solved && !expected.empty() && answer_of(ours) != expected) {
      throw std::runtime_error(fmt::format("{} on {}: {} says {}, and arguarena {}", result.task,
                                           result.instance, result.peer, expected,
                                           answer_of(ours)));
    }
    return result;
  }

  const Options& options_;
  test::TemporaryFolder folder_;
  std::vector<Peer> peers_;
  std::vector<Run> runs_;
};

/// False where a million arguments take 300 MB or more.
bool report_scale() {
  const test::TemporaryFolder folder;
  std::vector<Words> rows{{"SE-GR, 5 attacks each", "CPU s", "MB"}};
  double megabytes = 0;
  for (const char* size : {"250000", "500000", "1000000"}) {
    test::run_arguarena(
        {"generate", "acyclic", "-n", size, "--degree", "5", "-o", folder / "a.af"});
    const auto solved = test::run_arguarena({"solve", "-p", "SE-GR", "-f", folder / "a.af"});
    if (solved.status != 0) throw std::runtime_error(solved.err);
    megabytes = solved.peak_megabytes;
    rows.push_back({fmt::format("{} arguments", size), fmt::format("{:.3f}", solved.cpu_seconds),
                    fmt::format("{:.0f}", megabytes)});
  }
  cli::print(cli::format_table(rows) + "\n");
  return megabytes < 300;
}

void run_benchmark(const Options& options) {
  const Words usual{"DC-CO",  "DC-ST",  "DS-PR",  "DS-ST",  "SE-PR", "SE-ST",
                    "DC-SST", "DS-SST", "DC-STG", "DS-STG", "SE-ID"};
  const bool scales = !options.only.empty() || report_scale();
  Comparison comparison(options);
  for (const Instance& instance : instances(options.seed)) {
    if (instance.name.find(options.only) == std::string::npos) continue;
    comparison.measure(instance, options.tasks.empty() ? usual : options.tasks);
  }
  if (!report(comparison.runs()) || !scales) throw std::runtime_error("a target is missed");
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_solve", "Time the solver, against ICCMA 2023 solvers if given"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--peers", options.peers, "Such as mu-toksia, Fudge and reducto").shown_as("PATH");
  command.add("--tasks", options.tasks, "Instead of the usual eleven").shown_as("TASK");
  command.add("--only", options.only, "Instances whose name holds this").shown_as("TEXT");
  command.add("--timeout", options.timeout, "For a peer; what one solves gets three times as long")
      .shown_as("SECONDS");
  command.add("--seed", options.seed, "Seed of the generated instances and the queries");
  command.add("--log", options.log, "Append each run to this table, and skip those already there")
      .shown_as("FILE");
  return cli::run_command_line(command, {words + 1, words + count});
}
