#include "tests/bench/solve/report.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

#include <fmt/core.h>

#include "app/cli/console.hpp"

namespace arguarena::bench {
namespace {

constexpr double least_peer_seconds = 0.05;

/// Of speed-ups, or of times where there is no peer.
struct Summary {
  std::vector<double> values;

  double mean() const {
    double sum = 0;
    for (const double value : values) sum += std::log(value);
    return std::exp(sum / static_cast<double>(values.size()));
  }
};

using Summaries = std::map<std::string, Summary>;

void print_summaries(const std::string& title, const std::string& unit, const Summaries& groups) {
  std::vector<std::vector<std::string>> rows{{title, "runs", unit, "least", "most"}};
  for (const auto& [name, summary] : groups) {
    const auto [least, most] = std::ranges::minmax(summary.values);
    rows.push_back({name, std::to_string(summary.values.size()),
                    fmt::format("{:.1f}", summary.mean()), fmt::format("{:.1f}", least),
                    fmt::format("{:.1f}", most)});
  }
  cli::print(cli::format_table(rows) + "\n");
}

const char* outcome_of(bool by_us, bool by_peer) {
  if (by_us) return by_peer ? "solved by both" : "solved only by arguarena";
  return by_peer ? "solved only by a peer" : "solved by none";
}

bool meets(const std::string& target, bool met) {
  cli::print(fmt::format("{}: {}\n", met ? "met" : "MISSED", target));
  return met;
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Run& run) {
  return stream << fmt::format("{}\t{}\t{}\t{:d}\t{:d}\t{:.6f}\t{}\t{:.6f}\n", run.family,
                               run.instance, run.task, run.is_large_and_easy, run.solved,
                               run.seconds, run.peer, run.peer_seconds);
}

std::istream& operator>>(std::istream& stream, Run& run) {
  return stream >> run.family >> run.instance >> run.task >> run.is_large_and_easy >> run.solved >>
         run.seconds >> run.peer >> run.peer_seconds;
}

bool report(const std::vector<Run>& runs) {
  const bool compares = std::ranges::any_of(runs, [](const Run& run) { return run.peer != "-"; });
  Summaries tasks;
  Summaries families;
  Summaries totals;
  std::map<std::string, int> outcomes;
  for (const Run& run : runs) {
    const bool has_peer = run.peer != "-";
    ++outcomes[outcome_of(run.solved, has_peer)];
    if (compares ? !has_peer || run.peer_seconds < least_peer_seconds : !run.solved) continue;
    const double value = compares ? run.peer_seconds / run.seconds : 1000 * run.seconds;
    for (Summary* summary : {&tasks[run.task], &families[run.family], &totals["all"]}) {
      summary->values.push_back(value);
    }
    if (run.is_large_and_easy) totals["large and easy"].values.push_back(value);
    if (compares && value < 1) {
      cli::print(fmt::format("Loss: {} on {}, {}{:.3f} s against {:.3f} s for {}\n", run.task,
                             run.instance, run.solved ? "" : "over ", run.seconds, run.peer_seconds,
                             run.peer));
    }
  }
  const std::string unit = compares ? "speed-up" : "ms";
  cli::print("\nGeometric means");
  cli::print(compares ? ", over the runs where the best peer needs 50 ms\n\n" : "\n\n");
  print_summaries("task", unit, tasks);
  print_summaries("family", unit, families);
  print_summaries("runs", unit, totals);
  for (const auto& [outcome, count] : outcomes) cli::print(fmt::format("{} {}\n", count, outcome));
  if (!compares || totals.empty()) return true;
  bool met = meets("2x over all", totals["all"].mean() >= 2);
  if (totals.contains("large and easy")) {
    met &= meets("10x on the large, easy instances", totals["large and easy"].mean() >= 10);
  }
  met &=
      meets("no task slower than the peers",
            std::ranges::all_of(tasks, [](const auto& task) { return task.second.mean() >= 1; }));
  return meets("all solved that a peer solves", !outcomes.contains("solved only by a peer")) && met;
}

}  // namespace arguarena::bench
