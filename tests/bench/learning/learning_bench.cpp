#include "agents/agents.hpp"
#include "agents/examiner.hpp"
#include "agents/learning/warm_up.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "experiments/suites.hpp"
#include "games/games.hpp"

namespace arguarena::bench {
namespace {

struct Options {
  std::vector<std::string> suites;
  std::vector<std::string> agents;
  std::uint64_t episodes = usual_episodes;
  std::uint64_t seed = default_seed;
};

/// The mean score against `optimal` on a suite's test frameworks, with ~ where any was sampled.
/// A table carries nothing over, so it gets its episodes on each test framework itself.
std::string score(const Spec& agent, const Suite& suite, const Options& options) {
  const Spec game = games().parse("argumento");
  const auto trained_on = [&](const std::vector<Topic>& topics) {
    return make_ready_agent(agent, game, topics, options.episodes, options.seed).agent;
  };
  const bool tabular = agents()[agent].tabular;
  auto player = tabular ? nullptr : trained_on(TopicSet(suite.training).topics());
  double sum = 0;
  double count = 0;
  bool exact = true;
  const TopicSet tests(suite.test);
  for (const Topic& topic : tests.topics()) {
    if (tabular) player = trained_on({topic});
    const auto rules = make_game(game, topic);
    if (const auto found =
            Examiner(rules->clone(), set_exam(*rules, {})).score(*player, options.seed, {})) {
      sum += found->value;
      exact &= found->exact;
      ++count;
    }
  }
  return fmt::format("{}{:.1f}", exact ? "" : "~", 100 * sum / count);
}

/// These use up a whole budget on most of a suite's frameworks.
bool takes_minutes(const std::string& agent, const std::string& suite) {
  if (agent == "max-utility") return suite != "small-v1";
  return suite == "dense-v1" && (agent == "random" || agent == "mcts");
}

void run(const Options& options) {
  const std::vector<std::string> usual{"random",       "max-utility",   "q:state=last",
                                       "q:state=pair", "q:state=level", "q",
                                       "linear",       "mcts"};
  const std::vector<std::string> chosen =
      options.suites.empty() ? suites().names() : options.suites;
  std::vector<std::vector<std::string>> rows{chosen};
  rows.front().insert(rows.front().begin(), "agent");
  for (const std::string& agent : options.agents.empty() ? usual : options.agents) {
    rows.push_back({agent});
    for (const std::string& suite : chosen) {
      const bool skipped = options.agents.empty() && takes_minutes(agent, suite);
      rows.back().push_back(skipped ? "" : score(agents().parse(agent), suites()[suite], options));
    }
  }
  cli::print("Score against optimal, in percent. Targets on small-v1: q 99, linear 90, mcts 97.\n" +
             cli::format_table(rows));
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  arguarena::cli::Command command{"bench_learning", "Scores the agents on the benchmark suites"};
  auto& options = command.runs(arguarena::bench::run);
  command.add("--suites", options.suites, "Only these");
  command.add("--agents", options.agents, "Only these, also where that takes minutes");
  command.add("--episodes", options.episodes, "Self-play for each learner");
  command.add("--seed", options.seed, "Seed of the random draws");
  return run_command_line(command, {words + 1, words + count});
}
