
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "experiments/experiment.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

struct Options {
  std::size_t runs = 10'000;
  std::size_t episodes = 1000;
  std::string bare;
};

struct Shape {
  const char* name;
  /// A config's keys, where {} is a tenth of the runs.
  const char* keys;
};

constexpr std::array shapes{
    Shape{"one curve", R"("learners": "q", "seeds": {})"},
    Shape{
        "a sweep of curves",
        R"("learners": {{"name": "q", "alpha": {{"from": 0.1, "to": 1, "count": {}}}}}, "seeds": 10)"}};

/// The runs alone, on one thread, with their records thrown away.
void run_bare(const std::string& config) {
  const auto experiment = make_experiment(Config(std::filesystem::path(config)));
  for (std::size_t run = 0; run < experiment->run_count(); ++run) experiment->run(run, {});
}

test::Finished checked(const test::Finished& finished) {
  if (finished.status != 0) throw std::runtime_error(finished.err);
  return finished;
}

class Bench {
 public:
  explicit Bench(const Options& options) : options_(options) {
    // Where it finds no painter, whose memory would hide its own.
    std::filesystem::copy(test::program_path("arguarena"), folder_ / "arguarena");
  }

  /// Both sides run at once, so that they meet the same load. The command draws its picture too.
  std::vector<std::string> time_row(const Shape& shape) {
    const std::string config = config_of(shape, options_.runs, options_.episodes, 20, 100);
    test::Process alone({test::program_path("../tests/bin/bench_runs").string(), "--bare", config});
    const test::Finished whole =
        checked(test::Process({test::program_path("arguarena").string(), "run", config, "--out",
                               new_folder(), "--jobs", "1"})
                    .wait(3600));
    const double bare = checked(alone.wait(3600)).cpu_seconds;
    const double overhead = 100 * (whole.cpu_seconds / bare - 1);
    return {shape.name,
            std::to_string(options_.runs),
            fmt::format("{:.2f}", bare),
            fmt::format("{:.2f}", whole.cpu_seconds),
            fmt::format("{:.1f}%", overhead),
            overhead <= 10 ? "met" : "MISSED"};
  }

  std::vector<std::string> memory_row(std::size_t runs, std::size_t checkpoints) {
    const std::string out = new_folder();
    const test::Finished finished =
        checked(test::Process({folder_ / "arguarena", "run",
                               config_of(shapes[0], runs, 100, checkpoints, 2), "--out", out,
                               "--set", "knowledge=0.9"})
                    .wait(3600));
    return {std::to_string(runs), std::to_string(checkpoints),
            fmt::format("{:.1f}",
                        static_cast<double>(std::filesystem::file_size(out + "/curves.csv")) / 1e6),
            fmt::format("{:.1f}", finished.peak_megabytes)};
  }

 private:
  std::string config_of(const Shape& shape, std::size_t runs, std::size_t episodes,
                        std::size_t checkpoints, std::size_t games) const {
    return folder_.write(
        "config.json",
        fmt::format(
            R"({{"frameworks": {{"generate": "random", "arguments": 20, "degree": 2.5, "count": {}}},
                    "episodes": {}, "checkpoints": {}, "evaluation_games": {}, {}}})",
            &shape == shapes.data() ? 10 : 1, episodes, checkpoints, games,
            fmt::format(fmt::runtime(shape.keys), runs / 10)));
  }

  std::string new_folder() const {
    std::filesystem::remove_all(folder_ / "out");
    return folder_ / "out";
  }

  const Options& options_;
  test::TemporaryFolder folder_;
};

void run_benchmark(const Options& options) {
  if (!options.bare.empty()) return run_bare(options.bare);
  Bench bench(options);
  std::vector<std::vector<std::string>> times{
      {"experiment", "runs", "runs alone, CPU s", "'run', CPU s", "overhead", "at most 10%"}};
  for (const Shape& shape : shapes) times.push_back(bench.time_row(shape));
  cli::print(cli::format_table(times) + "\n");
  cli::print(cli::format_table({{"runs", "checkpoints", "curves.csv, MB", "peak memory, MB"},
                                bench.memory_row(options.runs / 10, 10),
                                bench.memory_row(options.runs, 10),
                                bench.memory_row(options.runs, 100)}));
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_runs",
                       "Measures what 'run' adds to many short runs, in time and memory"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--runs", options.runs, "Runs in each experiment").range(200, 1e6);
  command.add("--episodes", options.episodes, "Episodes in each timed run").range(1);
  command.add("--bare", options.bare, "Only do this config's runs, as the baseline")
      .shown_as("CONFIG");
  return run_command_line(command, {words + 1, words + count});
}
