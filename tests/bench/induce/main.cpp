#include <algorithm>
#include <ctime>
#include <fstream>

#include "agents/induction/data/schema.hpp"
#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "app/cli/command.hpp"
#include "app/cli/console.hpp"
#include "tests/bench/induce/weka.hpp"
#include "tests/support/process.hpp"

namespace arguarena::bench {
namespace {

using namespace induction;
using Words = std::vector<std::string>;

struct Options {
  std::string table = test::data_path("tables/connect-4.tsv.gz").string();
  std::string weka = "/usr/share/java/weka.jar";
  std::size_t times = 10;
};

/// The least CPU time of a few runs of one method with two agents.
double seconds_of(const std::string& learner, const char* method,
                  const std::shared_ptr<const Dataset>& data, int runs) {
  Random random;
  const Shares shares = deal(splits().parse("even"), *data, data->all_rows(), 2, random);
  std::vector<double> seconds;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    run_method(methods().parse(method), learners().parse(learner), data, shares);
    seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return std::ranges::min(seconds);
}

test::Finished run_command(const std::string& table, const std::string& learner,
                           const char* method) {
  test::Finished ran = test::run_arguarena({"induce", table, "--nominal", "all", "--folds", "0",
                                            "--learner", learner, "--method", method});
  if (ran.status != 0) throw std::runtime_error(ran.err);
  return ran;
}

/// Copies of each row, each with two cells changed, so that the tree grows with the table.
void write_larger(const Dataset& data, std::size_t times, const std::string& file) {
  std::ofstream out(file);
  Random random;
  for (const Column& column : data.columns) out << column.name() << ',';
  out << data.classes.name() << '\n';
  for (std::size_t count = 0; count < times * data.size(); ++count) {
    const Row row = count % data.size();
    std::vector<Code> cells(data.row(row), data.row(row) + data.columns.size());
    for (int change = 0; change < 2; ++change) {
      const std::size_t column = random.below(cells.size());
      cells[column] = data.row(random.below(data.size()))[column];
    }
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      line += data.columns[column].text(cells[column]) + ',';
    }
    out << line << data.classes.text(data.labels[row]) << '\n';
  }
}

/// False where a fit takes 200 MB or more.
bool report_commands(const std::string& title, const std::string& table) {
  std::vector<Words> rows{{title, "method", "CPU s", "MB"}};
  bool small = true;
  for (const char* learner : {"id3", "tree"}) {
    for (const char* method : {"centralized", "radi"}) {
      const test::Finished ran = run_command(table, learner, method);
      small = small && (std::string_view(method) == "radi" || ran.peak_megabytes < 200);
      rows.push_back({learner, method, fmt::format("{:.2f}", ran.cpu_seconds),
                      fmt::format("{:.0f}", ran.peak_megabytes)});
    }
  }
  cli::print(cli::format_table(rows) + "\n");
  return small;
}

/// False where a fit is under 10 times as fast as Weka's, or a debate costs over 50 fits.
bool report_fits(const std::shared_ptr<const Dataset>& data, const std::string& jar) {
  std::optional<Weka> weka;
  if (std::filesystem::exists(jar)) weka.emplace(jar, *data);
  std::vector<Words> rows{
      {"learner", "fit ms", "RADI ms", "RADI in fits", "peer", "its fit ms", "speed-up"}};
  bool fast = true;
  for (const auto& [learner, peer] : {std::pair{"id3", "Id3"}, {"tree", "J48"}}) {
    const double fit = seconds_of(learner, "centralized", data, 5);
    const double debate = seconds_of(learner, "radi", data, 2);
    const double theirs = weka ? weka->seconds_per_fit(peer) : 0;
    fast = fast && debate <= 50 * fit && (!weka || theirs >= 10 * fit);
    rows.push_back({learner, fmt::format("{:.0f}", 1000 * fit),
                    fmt::format("{:.0f}", 1000 * debate), fmt::format("{:.1f}", debate / fit),
                    fmt::format("Weka {}", peer),
                    weka ? fmt::format("{:.0f}", 1000 * theirs) : "absent",
                    weka ? fmt::format("{:.1f}", theirs / fit) : ""});
  }
  cli::print(cli::format_table(rows) + "\n");
  return fast;
}

void run_benchmark(const Options& options) {
  if (!std::filesystem::exists(options.table)) {
    return cli::note(options.table + " is absent, so induction is not timed; see --table.");
  }
  // First, because a child's peak memory is never reported as below that of its parent.
  const bool small = report_commands("whole command", options.table);
  const auto data =
      std::make_shared<const Dataset>(prepare(load_table({options.table}), {.nominal = {"all"}}));
  const bool fast = report_fits(data, options.weka);
  if (options.times > 1) {
    const test::TemporaryFolder folder;
    write_larger(*data, options.times, folder / "larger.csv");
    report_commands(counted(options.times * data->size(), "row"), folder / "larger.csv");
  }
  if (!small || !fast) throw std::runtime_error("a target is missed");
}

}  // namespace
}  // namespace arguarena::bench

int main(int count, char** words) {
  using namespace arguarena;
  cli::Command command{"bench_induce",
                       "Time learning and arguing, against Weka if it is installed"};
  auto& options = command.runs(bench::run_benchmark);
  command.add("--table", options.table, "With no missing values; every column is taken as nominal")
      .shown_as("FILE");
  command.add("--weka", options.weka, "Weka 3.6").shown_as("JAR");
  command.add("--times", options.times, "Also time a table so many times as large; 1 skips that");
  return cli::run_command_line(command, {words + 1, words + count});
}
