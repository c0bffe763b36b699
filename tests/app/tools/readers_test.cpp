#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "tests/support/process.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using test::Finished;
using test::Process;
using testing::HasSubstr;

/// The one that Debian's packages install into.
constexpr const char* python = "/usr/bin/python3";

std::string output_of(const std::vector<std::string>& words, const std::string& input = {}) {
  const Finished finished = Process(words, input).wait();
  EXPECT_EQ(finished.status, 0) << words.front() << ": " << finished.err;
  return finished.out;
}

/// By python-jsonschema, for each config.
json verdicts_on(const json& configs) {
  return json::parse(
      output_of({python, "-c", R"(
import json, sys, jsonschema
schema, configs = json.load(sys.stdin)
jsonschema.Draft7Validator.check_schema(schema)
print(json.dumps([jsonschema.Draft7Validator(schema).is_valid(config) for config in configs])))"},
                json::array({json::parse(test::run_arguarena({"schema"}).out), configs}).dump()));
}

TEST(Schema, AgreesWithTheReader) {
  const test::TemporaryFolder folder;
  const json base =
      json::parse(R"({"frameworks": {"generate": "random", "arguments": 5}, "learners": "q"})");
  const json good = json::parse(R"([
      {"$schema": "schema.json", "version": 1, "kind": "learning", "name": "n", "episodes": 1e4},
      {"episodes": [10, 20], "knowledge": {"from": 0, "to": 1, "step": 0.5}, "spacing": ["log", "linear"]},
      {"seeds": {"from": 0, "to": 3}, "states": "last", "opponents": ["self", "mcts:simulations=5"]},
      {"learners": [{"name": "q", "alpha": {"from": 0.01, "to": 1, "count": 3, "spacing": "log"}}, "linear"]},
      {"learners": "q:state=last, alpha=1e-1", "rewards": {"name": "outcome", "loss": [-1, 0]}},
      {"frameworks": null, "suite": "small-v1", "game": ["grounded", "preferred"]},
      {"frameworks": {"generate": ["grid:columns=2", "acyclic"], "arguments": [4, 6]}},
      {"kind": "tournament", "learners": null, "agents": ["q", {"name": "mcts"}], "games": [1, 2]},
      {"kind": "induction", "frameworks": null, "learners": "all", "methods": [{"name": "amail", "tau": [0.6, 0.9]}],
       "split": "skewed:skew=0.5", "folds": {"from": 2, "to": 3}, "data": [{"files": []}]}])");
  const json bad = json::parse(R"([
      {"episode": 5}, {"episodes": 0}, {"episodes": 1.5}, {"episodes": []}, {"episodes": [5, 5]},
      {"version": 2}, {"kind": "other"}, {"learners": null}, {"frameworks": null}, {"suite": "small-v1"},
      {"learners": "qq"}, {"learners": "q:alfa=1"}, {"learners": "q:state=some"}, {"learners": "q:alpha=x"},
      {"learners": {"name": "q", "alpha": 2}}, {"learners": {"name": "policy"}}, {"learners": {"alpha": 1}},
      {"knowledge": {"from": 0, "to": 1}}, {"knowledge": {"from": 0, "to": 2, "step": 1}},
      {"knowledge": {"from": 0, "to": 1, "step": 1, "count": 2}}, {"seeds": 0}, {"states": "some"},
      {"frameworks": {"generate": "some"}}, {"frameworks": {"arguments": null}}, {"games": 5},
      {"kind": "tournament"}, {"kind": "induction", "frameworks": null},
      {"kind": "induction", "frameworks": null, "learners": "id3", "folds": -1}])");
  json configs = json::array();
  json expected = json::array();
  for (const json* patches : {&good, &bad}) {
    for (const json& patch : *patches) {
      json config = base;
      config.merge_patch(patch);
      const Finished read = test::run_arguarena(
          {"run", folder.write("config.json", config.dump()), "--dry-run", "--json"});
      ASSERT_EQ(read.status, patches == &good ? 0 : 2) << patch << read.err;
      configs.push_back(config);
      if (read.status == 0) configs.push_back(json::parse(read.out)["config"]);
      expected.insert(expected.end(), configs.size() - expected.size(), read.status == 0);
    }
  }
  for (const fs::path& file : fs::directory_iterator(test::source_path("experiments/examples"))) {
    if (file.extension() != ".json") continue;
    configs.push_back(json::parse(test::read_file(file)));
    configs.push_back(
        json::parse(test::run_arguarena({"run", file, "--dry-run", "--json"}).out)["config"]);
    expected.insert(expected.end(), 2, true);
  }
  const json verdicts = verdicts_on(configs);
  for (std::size_t index = 0; index < configs.size(); ++index)
    EXPECT_EQ(verdicts.at(index), expected[index]) << configs[index];
}

/// A result folder with names that some program would take for code.
class Readers : public testing::Test {
 protected:
  Readers() {
    for (const char* name : {"=1+1", "a, \"b\" #é"}) folder.write(name, "p af 3\n1 2\n2 3\n3 2\n");
    const Finished run = test::run_arguarena({"run", folder.write("config.json", R"(
        {"name": "<script>document.title = 'taken'</script>", "frameworks": ["=1+1", "a, \"b\" #é"],
         "learners": {"name": "q", "alpha-decay": [0, 0.5], "state": ["last", "full"]},
         "seeds": 3, "episodes": 30, "checkpoints": 2})"),
                                              "--out", folder / "out"});
    EXPECT_EQ(run.status, 0) << run.err;
  }

  test::TemporaryFolder folder;
  const std::string curves = folder / "out/curves.csv";
};

TEST_F(Readers, PandasAndROpenTheTablesAsTheyAre) {
  EXPECT_EQ(output_of({python, "-X", "utf8", "-c", R"(
import sys, pandas
read = lambda name: pandas.read_csv(f"{sys.argv[1]}/{name}.csv")
curves, summary = read("curves"), read("summary")
print(len(curves), *curves.framework.unique(), curves.learner_alpha_decay.dtype, sep="|")
means = curves[curves.episodes == 30].groupby("learner").win_rate.mean()
print((means - summary.set_index("learner").win_rate).abs().max() < 1e-5)
print(read("thresholds").reached.dtype, read("comparisons").probability.dtype))",
                       folder / "out"}),
            "72|'=1+1|a, \"b\" #é|float64\nTrue\nint64 float64\n");
  EXPECT_EQ(output_of({"env", "LC_ALL=C.UTF-8", "Rscript", "--vanilla", "-", curves}, R"(
curves <- read.csv(commandArgs(TRUE)[1])
cat(nrow(curves), unique(curves$framework), class(curves$learner_alpha_decay), class(curves$win_rate), sep = "|")
)"),
            "72|'=1+1|a, \"b\" #é|numeric|numeric");
}

TEST_F(Readers, ASpreadsheetKeepsAFormulaAsText) {
  const auto as_calculated = [&](const std::string& file) {
    output_of({"env", "LC_ALL=C.UTF-8", "ssconvert", "--recalc", file, folder / "calculated.csv"});
    return test::read_file(folder / "calculated.csv");
  };
  ASSERT_THAT(as_calculated(folder.write("bare.csv", "run,framework\n0,=1+1\n")), HasSubstr("0,2"));
  EXPECT_THAT(as_calculated(curves), testing::ContainsRegex("\n0,'?=1\\+1,"));
}

TEST_F(Readers, ChromiumShowsTheReportWithNothingBesideIt) {
  fs::create_directory(folder / "alone");
  fs::copy(folder / "out/report.html", folder / "alone");
  // The report forbids scripts, so a page around it does the measuring.
  const std::string probe = folder.write("alone/probe.html", R"(<iframe src="report.html" onload="
      const page = this.contentDocument;
      document.body.textContent = JSON.stringify({
        title: page.title, scripts: page.scripts.length,
        widths: Array.from(page.images, image => image.naturalWidth),
        rows: Array.from(page.querySelectorAll('tbody'), table => table.rows.length),
        episodes: JSON.parse(page.querySelector('pre').textContent).episodes,
        loaded: this.contentWindow.performance.getEntriesByType('resource').length});
      "></iframe>)");
  std::vector<std::string> words{"chromium",
                                 "--headless",
                                 "--disable-gpu",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--allow-file-access-from-files",
                                 "--user-data-dir=" + folder / "profile",
                                 "--dump-dom",
                                 "file://" + probe};
  // Chromium's sandbox refuses to run as root.
  if (geteuid() == 0) words.emplace_back("--no-sandbox");
  const std::string page = output_of(words);
  ASSERT_THAT(page, HasSubstr("{"));
  const json seen = json::parse(page.substr(page.find('{'), page.rfind('}') - page.find('{') + 1));
  EXPECT_EQ(seen["title"], "&lt;script&gt;document.title = 'taken'&lt;/script&gt;");
  EXPECT_EQ(seen["scripts"], 0);
  EXPECT_EQ(seen["loaded"], 0);
  EXPECT_EQ(seen["rows"], json::array({4, 4, 4, 6, 2}));
  EXPECT_EQ(seen["episodes"], 30);
  EXPECT_EQ(seen["widths"],
            fs::exists(test::program_path("arguarena-gui")) ? json::array({1440}) : json::array());
}

}  // namespace
}  // namespace arguarena
