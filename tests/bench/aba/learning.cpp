#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "agents/aba/learning/validation.hpp"
#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "agents/induction/rules/model.hpp"
#include "app/cli/console.hpp"
#include "core/aba/logic/reader.hpp"
#include "tests/bench/aba/parts.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

namespace fs = std::filesystem;

/// A problem whose background is facts about the cases, as a table with a column for each
/// predicate.
std::string as_table(const aba::Program& program, const aba::Folds& folds) {
  std::set<aba::Pattern> holding;
  std::set<aba::Predicate> columns;
  for (const auto* clauses : {&program.rules, &program.positives}) {
    for (const aba::Clause& clause : *clauses) {
      holding.insert(clause.head);
      columns.insert(clause.head.predicate);  // The examples' predicate was read last.
    }
  }
  std::string text;
  for (const aba::Predicate column : columns)
    text += fmt::format("{},", program.symbols.name(column));
  for (const aba::Terms& row : folds.cases) {
    text.back() = '\n';
    for (const aba::Predicate column : columns)
      text += holding.contains({column, row}) ? "yes," : "no,";
  }
  text.back() = '\n';
  return text;
}

double tree_accuracy(const aba::Program& program, const aba::Folds& folds) {
  using namespace induction;
  const auto data = std::make_shared<Dataset>(
      prepare(read_table(Input::from_text(as_table(program, folds), "table"))));
  double right = 0;
  for (const std::vector<Row>& test : folds.shares) {
    std::vector<Row> training = data->all_rows();
    std::erase_if(training, [&](Row row) { return std::ranges::count(test, row) > 0; });
    const auto premises = std::make_shared<Premises>(data);
    const Model model{premises, learn_rules(learners().parse("tree"), {*premises}, training)};
    right += model.accuracy(test) * static_cast<double>(test.size());
  }
  return right / static_cast<double>(data->size());
}

/// With the settings of its paper. It writes beside its input, so it gets a copy of itself.
test::Finished run_abalearn(const AbaOptions& options, const fs::path& goal) {
  const test::TemporaryFolder folder;
  fs::copy(*options.abalearn, folder.path(), fs::copy_options::recursive);
  const std::string script =
      R"*(cd "$1" && exec swipl -q -g "[aba_asp,configs/ecai2024_config,'$2']" -t halt)*";
  test::Finished run =
      test::Process({"sh", "-c", script, "sh", folder.path().string(), goal.string()})
          .wait(options.timeout);
  const fs::path solution =
      folder.path() / "ecai2024/ASP-ABAlearn_B" / (goal.stem().string() + ".sol.aba");
  if (!run.timed_out && !fs::exists(solution))
    throw std::runtime_error("ABALearn failed: " + run.err);
  return run;
}

}  // namespace

bool measure_learning(const AbaOptions& options) {
  std::set<fs::path> problems;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(test::data_path("aba/learning"), absent)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(".aba") && name.find(options.only) != std::string::npos)
      problems.insert(entry.path());
  }
  if (problems.empty()) cli::note("The outside test data has no such learning problems.");
  const test::TemporaryFolder folder;
  bool met = true;
  std::vector<std::vector<std::string>> rows{{"problem", "ms", "brave ms", "MB", "ABALearn ms",
                                              "speed-up", "rules", "test %", "tree's %"}};
  for (const fs::path& problem : problems) {
    const fs::path goal = fs::path(problem).replace_extension(".goal");
    std::vector<std::string> words{"aba",         "learn",  problem.string(),  "--examples",
                                   goal.string(), "--save", folder / "out.aba"};
    const test::Finished ours = test::run_arguarena(words);
    words.emplace_back("--brave");
    const test::Finished brave = test::run_arguarena(words);
    if (ours.status != 0 || brave.status != 0) throw std::runtime_error(ours.err + brave.err);
    const double seconds = std::max(ours.cpu_seconds, brave.cpu_seconds);
    const double megabytes = std::max(ours.peak_megabytes, brave.peak_megabytes);
    met = met && seconds < 2 && megabytes < 500;
    const std::string name = problem.filename().string();
    auto& row = rows.emplace_back(std::vector{
        name.substr(0, name.find('.')), fmt::format("{:.1f}", 1000 * ours.cpu_seconds),
        fmt::format("{:.1f}", 1000 * brave.cpu_seconds), fmt::format("{:.0f}", megabytes)});
    if (options.abalearn) {
      const test::Finished theirs = run_abalearn(options, goal);
      const char* over = theirs.timed_out ? ">" : "";
      row.push_back(fmt::format("{}{:.0f}", over, 1000 * theirs.cpu_seconds));
      row.push_back(fmt::format("{}{:.0f}", over, theirs.cpu_seconds / seconds));
      met = met && theirs.cpu_seconds >= 10 * seconds;
    }
    row.resize(6);
    const aba::Program program = aba::read_program({Input::open(problem), Input::open(goal)});
    row.push_back(std::to_string(aba::learn(program).rules().size()));
    if (name >= "08") {
      const aba::Folds folds = aba::make_folds(program, 10, options.seed);
      row.push_back(
          fmt::format("{:.1f}", aba::test_accuracy(program, folds, aba::Caution::every_extension)));
      row.push_back(fmt::format("{:.1f}", tree_accuracy(program, folds)));
    }
    row.resize(rows[0].size());
  }
  cli::print("Learning (targets: 10 times as fast as ABALearn, under 2 s and 500 MB)\n" +
             cli::format_table(rows) + '\n');
  return met;
}

}  // namespace arguarena::bench
