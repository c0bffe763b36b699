#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "core/aba/ground/iccma.hpp"
#include "tests/bench/aba/parts.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

/// Random rules and contraries, in the ranges of ICCMA 2023.
std::string random_framework(std::uint32_t atoms, double share, std::uint32_t most_rules,
                             std::uint32_t longest_body, Random& random) {
  const auto assumptions = static_cast<std::uint32_t>(atoms * share);
  std::string text = fmt::format("p aba {}\n", atoms);
  for (std::uint32_t atom = 1; atom <= assumptions; ++atom) {
    text += fmt::format("a {0}\nc {0} {1}\n", atom, 1 + random.below(atoms));
  }
  for (std::uint32_t head = assumptions + 1; head <= atoms; ++head) {
    for (auto rules = 1 + random.below(most_rules); rules > 0; --rules) {
      text += fmt::format("r {}", head);
      for (auto left = 1 + random.below(longest_body); left > 0; --left) {
        text += fmt::format(" {}", 1 + random.below(atoms));
      }
      text += '\n';
    }
  }
  return text;
}

std::map<std::string, std::string> instances(std::uint64_t seed) {
  std::map<std::string, std::string> texts;
  Random random(seed);
  for (const std::uint32_t atoms : {1000, 5000}) {
    for (const double share : {0.1, 0.3}) {
      for (const std::uint32_t rules : {5, 10}) {
        for (const std::uint32_t body : {5, 10}) {
          texts[fmt::format("new_{}_{}_{}_{}", atoms, share, rules, body)] =
              random_framework(atoms, share, rules, body, random);
        }
      }
    }
  }
  std::error_code absent;
  for (const auto& entry :
       std::filesystem::directory_iterator(test::data_path("aba/flat"), absent)) {
    const std::string name = entry.path().stem().stem().string();
    if (name.starts_with("aba_500_") || name.starts_with("aba_2000_")) {
      texts[name] = Input::open(entry.path()).text();
    }
  }
  return texts;
}

std::string facts_of(const aba::Framework& framework) {
  std::string text;
  for (const auto& [assumption, contrary] : framework.ingredients().contraries) {
    text += fmt::format("assumption({0}). contrary({0},{1}).\n", assumption + 1, contrary + 1);
  }
  for (const aba::RuleId rule : framework.rules()) {
    text += fmt::format("head({},{}).\n", rule, framework.head(rule) + 1);
    for (const aba::Atom atom : framework.body(rule))
      text += fmt::format("body({},{}).\n", rule, atom + 1);
  }
  return text;
}

/// After Lehtonen, Wallner and Järvisalo (2021). For DS-PR it is only the first call of their
/// loop, a search for a complete extension without the claim, which flatters clingo.
std::string encoding_of(const std::string& task, const std::string& claim) {
  std::string text = R"({ in(A) } :- assumption(A).
holds(A) :- in(A).
holds(H) :- head(R,H), holds(B) : body(R,B).
out(A) :- contrary(A,C), holds(C).
:- in(A), out(A).
#show in/1.
)";
  text += task.ends_with("ST") ? ":- assumption(A), not in(A), not out(A).\n"
                               : R"(looms(A) :- assumption(A), not out(A).
looms(H) :- head(R,H), looms(B) : body(R,B).
threatened(A) :- contrary(A,C), looms(C).
:- in(A), threatened(A).
)";
  if (task == "SE-PR") return text + "#heuristic in(A) : assumption(A). [1,true]\n";
  if (task == "DS-PR") text += ":- assumption(A), not in(A), not threatened(A).\n";
  if (task == "SE-ST") return text;
  return text + fmt::format(":- {}holds({}).\n", task.starts_with("DC") ? "not " : "", claim);
}

std::string milliseconds(const test::Finished& run) {
  return fmt::format("{}{:.0f}", run.timed_out ? ">" : "", 1000 * run.cpu_seconds);
}

struct Tally {
  int runs = 0;
  int lost = 0;
  double log_ratio = 0;
  int our_timeouts = 0;
  int their_timeouts = 0;

  void add(const test::Finished& ours, const test::Finished& theirs) {
    our_timeouts += ours.timed_out ? 1 : 0;
    their_timeouts += theirs.timed_out ? 1 : 0;
    if (theirs.cpu_seconds < 0.05 || (ours.timed_out && theirs.timed_out)) return;
    ++runs;
    lost += ours.cpu_seconds > theirs.cpu_seconds ? 1 : 0;
    log_ratio += std::log(theirs.cpu_seconds / std::max(ours.cpu_seconds, 1e-3));
  }
  double ratio() const { return std::exp(log_ratio / std::max(runs, 1)); }
};

void check_agreement(const std::string& task, const test::Finished& ours,
                     const test::Finished& theirs) {
  if (ours.timed_out || theirs.timed_out) return;
  if (theirs.out.find("SATISFIABLE") == std::string::npos)
    throw std::runtime_error("clingo failed: " + theirs.err);
  const bool they_found = theirs.out.find("UNSATISFIABLE") == std::string::npos;
  const bool we_found = ours.out.starts_with("NO") == task.starts_with("DS");
  if (they_found != we_found && !(task == "DS-PR" && they_found)) {
    throw std::runtime_error("clingo disagrees on " + task);
  }
}

}  // namespace

bool measure_solving(const AbaOptions& options) {
  const test::TemporaryFolder folder;
  std::map<std::string, Tally> tallies;
  cli::print("Milliseconds, ours/clingo's. A > marks the time limit.\n");
  for (const auto& [name, text] : instances(options.seed)) {
    if (name.find(options.only) == std::string::npos) continue;
    const std::string file = folder.write("instance.aba", text);
    const aba::Framework framework = aba::read_iccma(Input::open(file)).framework;
    const std::string claim =
        std::to_string(1 + Random(mix(options.seed, text.size())).below(framework.size()));
    const std::string facts = folder.write("facts.lp", facts_of(framework));
    std::string line = fmt::format("{:22}", name);
    for (const std::string task : {"DC-CO", "DC-ST", "DS-PR", "DS-ST", "SE-PR", "SE-ST"}) {
      std::vector<std::string> words{
          test::program_path("arguarena").string(), "solve", "-p", task, "-f", file};
      if (!task.starts_with("SE")) words.insert(words.end(), {"-a", claim});
      const test::Finished ours = test::Process(words).wait(options.timeout);
      if (ours.status != 0 && !ours.timed_out) throw std::runtime_error(ours.err);
      std::string cell = milliseconds(ours);
      if (options.clingo) {
        words = {*options.clingo, facts, folder.write("task.lp", encoding_of(task, claim))};
        if (task == "SE-PR") words.emplace_back("--heuristic=Domain");
        const test::Finished theirs = test::Process(words).wait(options.timeout);
        check_agreement(task, ours, theirs);
        for (const std::string& key : {task, std::string("all")}) tallies[key].add(ours, theirs);
        cell += '/' + milliseconds(theirs);
      }
      line += fmt::format(" {} {:11}", task, cell);
    }
    cli::print(line + '\n');
    cli::flush_output();
  }
  if (!options.clingo) return true;
  std::vector<std::vector<std::string>> rows{
      {"task", "runs", "speed-up", "lost", "our timeouts", "clingo's"}};
  for (const auto& [task, tally] : tallies) {
    rows.push_back({task, std::to_string(tally.runs), fmt::format("{:.1f}", tally.ratio()),
                    std::to_string(tally.lost), std::to_string(tally.our_timeouts),
                    std::to_string(tally.their_timeouts)});
  }
  cli::print(
      "\nGeometric means where clingo needs 50 ms and one of the two finishes (target: 2)\n" +
      cli::format_table(rows));
  return tallies["all"].runs == 0 || tallies["all"].ratio() >= 2;
}

}  // namespace arguarena::bench
