#include <algorithm>
#include <cmath>

#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "core/support/json_reader.hpp"
#include "tests/bench/train/bare_loop.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

using cli::print;
using Words = std::vector<std::string>;

struct Options {
  std::string open_spiel;
  std::uint64_t episodes = 1'000'000;
  std::uint64_t seed = default_seed;
  unsigned repeats = 3;
  Words bare;
};

struct Speed {
  double million_moves = 0;
  double megabytes = 0;
};

/// The best of some runs of a program that prints {"moves": N}, by its whole CPU time.
Speed measure(const Words& command, unsigned repeats) {
  Speed best;
  for (unsigned repeat = 0; repeat < repeats; ++repeat) {
    const test::Finished finished = test::Process(command).wait(3600);
    if (finished.status != 0)
      throw std::runtime_error(command.front() + " failed: " + finished.err);
    const Input output = Input::from_text(finished.out, command.front());
    const double moves = JsonValue::parse(output).at("moves").number();
    best = {std::max(best.million_moves, moves / finished.cpu_seconds / 1e6),
            finished.peak_megabytes};
  }
  return best;
}

class Bench {
 public:
  explicit Bench(const Options& options) : options_(options) {}

  void compare_with_peers() const {
    std::vector<Words> rows{{"arguments", "state", "ours", "bare loop", "x", "OpenSpiel", "x",
                             "MB ours", "MB OpenSpiel", "grounded / outcome"}};
    std::array<double, 2> log_ratios{};
    for (const Argument size : {12, 50, 1000}) {
      for (const std::string state : {"last", "full"}) {
        const std::string file = framework(size);
        const std::string episodes = episodes_for(size, state);
        const Speed ours = train(file, state, episodes, {"--reward", "outcome"});
        const Speed grounded = train(file, state, episodes, {});
        const Speed bare = measure({test::program_path("../tests/bin/bench_train").string(),
                                    "--bare", file, state, episodes},
                                   options_.repeats);
        const bool peered = !options_.open_spiel.empty();
        const Speed peer =
            peered ? measure({options_.open_spiel, file, state, episodes}, 1) : Speed{};
        log_ratios[0] += std::log(ours.million_moves / bare.million_moves) / 6;
        if (peered) log_ratios[1] += std::log(ours.million_moves / peer.million_moves) / 6;
        const auto theirs = [&](double value) { return peered ? shown(value) : "-"; };
        rows.push_back({std::to_string(size), state, shown(ours.million_moves),
                        shown(bare.million_moves), shown(ours.million_moves / bare.million_moves),
                        theirs(peer.million_moves), theirs(ours.million_moves / peer.million_moves),
                        shown(ours.megabytes), theirs(peer.megabytes),
                        shown(grounded.million_moves / ours.million_moves)});
      }
    }
    print("Self-play at argumento, mean in-degree 3, million moves a CPU second\n" +
          cli::format_table(rows));
    print(fmt::format("Geometric mean against the bare loop: {:.2f}x (target 0.6)\n",
                      std::exp(log_ratios[0])));
    if (!options_.open_spiel.empty()) {
      print(fmt::format("Geometric mean against OpenSpiel: {:.1f}x (target 10, none under 5)\n",
                        std::exp(log_ratios[1])));
    }
  }

  void compare_games() const {
    const std::string file = framework(50);
    const std::string base =
        test::source_path("experiments/examples/debates/car-free-centre.kb").string();
    std::vector<Words> rows{{"game", "last", "share", "full", "share"}};
    std::array<double, 2> argumento{};
    for (const std::string game : {"argumento", "grounded", "preferred", "discussion", "debate"}) {
      rows.push_back({game});
      for (const std::size_t full : {0, 1}) {
        const Speed speed =
            train(game == "debate" ? base : file, full == 1 ? "full" : "last",
                  std::to_string(options_.episodes / 2), {"--game", game, "--reward", "outcome"});
        if (game == "argumento") argumento[full] = speed.million_moves;
        rows.back().insert(rows.back().end(), {shown(speed.million_moves),
                                               shown(speed.million_moves / argumento[full])});
      }
    }
    print("\nEach game on 50 arguments, and its share of argumento's speed (target 0.2)\n" +
          cli::format_table(rows));
  }

  void compare_jobs() const {
    const std::string config = folder_.write(
        "jobs.json",
        fmt::format(
            R"({{"frameworks": {{"generate": "random", "arguments": 20, "count": 4}}, "learners": "q", "seeds": 8, "episodes": {}}})",
            options_.episodes));
    const auto seconds = [&](const std::string& jobs) {
      const test::Finished finished =
          test::run_arguarena({"run", config, "--out", folder_ / jobs, "--jobs", jobs});
      if (finished.status != 0) throw std::runtime_error(finished.err);
      return finished.wall_seconds;
    };
    const double one = seconds("1");
    const double two = seconds("2");
    print(fmt::format("\n32 runs: {:.2f} s with one job, {:.2f} s with two: {:.2f}x (target 1.8)\n",
                      one, two, one / two));
  }

 private:
  static std::string shown(double value) {
    return fmt::format("{:.{}f}", value, value < 10 ? 2 : 1);
  }

  std::string framework(Argument size) const {
    std::string file = folder_ / fmt::format("random-{}.af", size);
    save_framework(generate(families().parse("random"), {size, 3}, options_.seed), file);
    return file;
  }

  /// Fewer where nearly every move adds an entry, to keep the peer within the machine's memory.
  std::string episodes_for(Argument size, const std::string& state) const {
    return std::to_string(options_.episodes / (size == 1000 && state == "full" ? 5 : 1));
  }

  Speed train(const std::string& file, const std::string& state, const std::string& episodes,
              const Words& more) const {
    Words command{test::program_path("arguarena").string(),
                  "train",
                  file,
                  "--agent",
                  "q:state=" + state,
                  "--episodes",
                  episodes,
                  "--json"};
    command.insert(command.end(), more.begin(), more.end());
    return measure(command, options_.repeats);
  }

  const Options& options_;
  test::TemporaryFolder folder_;
};

void run(const Options& options) {
  if (const Words& bare = options.bare; !bare.empty()) {
    print(fmt::format("{{\"moves\": {}}}\n",
                      run_bare_loop(load_framework(bare.at(0)).graph(), bare.at(1) == "full",
                                    std::stoull(bare.at(2)))));
    return;
  }
  const Bench bench(options);
  bench.compare_with_peers();
  bench.compare_games();
  bench.compare_jobs();
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  arguarena::cli::Command command{"bench_train", "Times training through the command line"};
  auto& options = command.runs(arguarena::bench::run);
  command.add("--open-spiel", options.open_spiel,
              "A program that takes FILE.af last|full EPISODES, runs OpenSpiel's tabular "
              "Q-learning on argumento, and prints {\"moves\": N}");
  command.add("--episodes", options.episodes, "Episodes in each case").range(5);
  command.add("--seed", options.seed, "Seed of the frameworks");
  command.add("--repeats", options.repeats, "Runs of which the best counts").range(1, 100);
  command.add("--bare", options.bare, "Only run the bare loop, on FILE last|full EPISODES");
  return run_command_line(command, {words + 1, words + count});
}
