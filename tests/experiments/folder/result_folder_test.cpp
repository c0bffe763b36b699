#include "experiments/folder/result_folder.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "experiments/folder/report_page.hpp"
#include "experiments/folder/stored_results.hpp"
#include "tests/support/experiments.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using test::experiment_of;
using test::input_error_of;
using test::same_files;
using test::with_frameworks;
using testing::HasSubstr;

const std::string small = with_frameworks(
    R"("learners": "q", "seeds": 3, "episodes": 20, "checkpoints": 1, "evaluation_games": 10)");

Results fill(const fs::path& path, const Experiment& experiment,
             const ResultFolder::Options& options = {}) {
  ResultFolder folder(path, experiment, options);
  folder.run(2, {});
  if (options.shard) return {};
  Results results = folder.finish({});
  results.files.clear();
  return results;
}

std::string merge_failure(const fs::path& path, const Experiment& experiment) {
  try {
    ResultFolder(path, experiment, {.merges_only = true}).finish({});
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "none";
}

class ResultFolderTest : public testing::Test {
 protected:
  test::TemporaryFolder folder;
  std::unique_ptr<Experiment> experiment = experiment_of(small);
};

TEST_F(ResultFolderTest, OpensWhatWasSaved) {
  const Results results = fill(folder / "a", *experiment);
  const StoredResults stored = load_results(folder / "a");
  EXPECT_EQ(stored.figure, experiment->figure(test::records_of(*experiment)));
  EXPECT_EQ(stored.sections, results.sections);
  EXPECT_EQ(stored.config, json_text(experiment->resolved()));
  EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *experiment, {}), 0);
}

TEST_F(ResultFolderTest, ShardsOfEveryKindMergeToTheSameBytes) {
  int number = 0;
  for (
      const std::string& config :
      {with_frameworks(
           R"("learners": "q", "episodes": [9, 20], "seeds": 2, "checkpoints": 2, "save_policies": true)"),
       with_frameworks(
           R"("kind": "tournament", "agents": ["random", "q", "optimal"], "games": 3, "episodes": 50)"),
       std::string(R"({"kind": "induction", "folds": 3, "methods": ["union", "adi"]})")}) {
    experiment = experiment_of(config);
    const std::string whole = folder / std::to_string(++number);
    const std::string merged = whole + "-merged";
    fill(whole, *experiment);
    for (const std::size_t index : {4, 0, 2, 1, 3}) {
      // Each on a machine of its own, and copied together afterwards.
      const std::string apart = whole + "-" + std::to_string(index);
      fill(apart, *experiment, {Shard{index, 5}});
      fs::copy(apart, merged, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }
    EXPECT_EQ(merge_failure(merged, *experiment), "none");
    EXPECT_TRUE(same_files(whole, merged));
  }
}

TEST_F(ResultFolderTest, NamesMissingShardsAndGoesOnUnderAnotherCount) {
  fill(folder / "whole", *experiment);
  fill(folder / "a", *experiment, {Shard{0, 4}});
  fill(folder / "a", *experiment, {Shard{2, 4}});
  EXPECT_THAT(merge_failure(folder / "a", *experiment),
              HasSubstr("shards 1/4, 3/4 are missing or unfinished, with 3 of 6 runs"));
  EXPECT_FALSE(fs::exists(folder / "a/summary.csv"));
  EXPECT_THAT(input_error_of([&] { load_results(folder / "a"); }), HasSubstr("not finished"));
  EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *experiment, {Shard{0, 2}}), 0);
  EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *experiment, {}), 3);
  fill(folder / "a", *experiment);
  EXPECT_TRUE(same_files(folder / "whole", folder / "a"));
}

TEST_F(ResultFolderTest, AJournalCutOrDamagedAnywhereLosesOnlyWhatFollows) {
  fill(folder / "whole", *experiment);
  fill(folder / "start", *experiment, {Shard{0, 1}});
  const std::string journal = test::read_file(folder / "start/parts/shard-0-of-1.bin");
  const std::size_t entry = journal_entry(0, experiment->run(0, {})).size();
  const std::size_t first = journal.size() - 6 * entry;
  for (std::size_t place = 0; place < journal.size(); place += 29) {
    std::string damaged = journal;
    damaged[place] ^= 0x10;
    for (const std::string& bytes : {journal.substr(0, place), damaged}) {
      if (bytes == damaged && place < journal.find('\n')) continue;
      fs::remove_all(folder / "a");
      fs::copy(folder / "start", folder / "a", fs::copy_options::recursive);
      folder.write("a/parts/shard-0-of-1.bin", bytes);
      folder.write("a/.arguarena-0badc0de.part", "half a table");
      EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *experiment, {}),
                place < first ? 6 : 6 - (place - first) / entry);
      fill(folder / "a", *experiment, {Shard{0, 1}});
      EXPECT_EQ(merge_failure(folder / "a", *experiment), "none") << place;
      ASSERT_TRUE(same_files(folder / "whole", folder / "a")) << place;
    }
  }
}

TEST_F(ResultFolderTest, RefusesWhatIsNotThisExperimentAndChangesNothing) {
  fill(folder / "finished", *experiment);
  fill(folder / "started", *experiment, {Shard{0, 2}});
  for (const char* name : {"curves.csv", "report.html", "manifest.json"}) {
    fs::create_directory(folder / name);
    folder.write(std::string(name) + "/" + name, "{}");
  }
  const auto before = test::files_in(folder.path());
  const auto other = experiment_of(small, {{"episodes=21"}});
  for (const char* name : {"finished", "started"}) {
    EXPECT_THAT(input_error_of([&] { fill(folder / name, *other, {Shard{1, 2}}); }),
                HasSubstr("a different experiment, with other episodes"));
  }
  for (const char* name : {"curves.csv", "report.html", "manifest.json"})
    EXPECT_THAT(input_error_of([&] { fill(folder / name, *other); }),
                HasSubstr("that is not ours"));
  EXPECT_TRUE(test::files_in(folder.path()) == before);

  fill(folder / "other", *other, {Shard{1, 2}});
  fs::copy(folder / "other/parts", folder / "started/parts");
  EXPECT_THAT(merge_failure(folder / "started", *experiment),
              HasSubstr("shard-1-of-2.bin: these runs are of a different experiment"));
  folder.write("started/parts/shard-1-of-2.bin",
               journal_start({Manifest(*experiment).identity(), "0.0.1"}));
  EXPECT_THAT(merge_failure(folder / "started", *experiment), HasSubstr("by release '0.0.1'"));
}

TEST_F(ResultFolderTest, AnotherThresholdNeedsNoNewRuns) {
  const auto lower = experiment_of(small, {{"threshold=0.2"}});
  fill(folder / "fresh", *lower);
  fill(folder / "a", *experiment);
  EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *lower, {}), 0);
  fill(folder / "a", *lower);
  EXPECT_TRUE(same_files(folder / "fresh", folder / "a"));
}

TEST_F(ResultFolderTest, FinishedRunsOfAnOutsideProgramAreNotReused) {
  experiment = experiment_of(small, {{"learners=exec:command=q_learner.py", "seeds=1"}});
  fill(folder / "a", *experiment);
  EXPECT_EQ(ResultFolder::runs_to_do(folder / "a", *experiment, {}), 2);
  EXPECT_EQ(merge_failure(folder / "a", *experiment), "none");
}

TEST_F(ResultFolderTest, AScriptBehindItsInterpreterIsFoundBesideTheConfigAndHashed) {
  experiment = experiment_of(small, {{"learners=exec:command=python3 -u q_learner.py", "seeds=1"}});
  EXPECT_EQ(experiment->inputs().back().name, "q_learner.py");
  EXPECT_EQ(experiment->run(0, {}).rows.size(), 2);
}

TEST_F(ResultFolderTest, AManifestRepeatsItAndNoticesAChangedInput) {
  fs::create_directory(folder / "project");
  for (const char* file : {"framework.json", "linear.json.gz"})
    fs::copy(test::source_path("tests/fixtures/learning") / file, folder / "project");
  const auto run = [&](const std::string& file, const char* out,
                       const ConfigOptions& options = {}) {
    const Config config(folder / file, options);
    experiment = make_experiment(config);
    fill(folder / out, *experiment, {.input_folder = config.input_folder()});
  };
  folder.write("project/config.json", R"({"frameworks": "framework.json", "learners": "q",
      "opponents": "policy:file=linear.json.gz", "episodes": 20, "seeds": 2})");
  run("project/config.json", "first");
  run("first/manifest.json", "second");
  EXPECT_TRUE(same_files(folder / "first", folder / "second"));

  fs::copy(folder / "project", folder / "original");
  fs::copy(test::source_path("tests/fixtures/learning/q-full.json.gz"),
           folder / "project/linear.json.gz", fs::copy_options::overwrite_existing);
  EXPECT_THAT(input_error_of([&] { run("first/manifest.json", "third"); }),
              HasSubstr("'linear.json.gz' has changed since"));
  EXPECT_THAT(input_error_of([&] { run("project/config.json", "first"); }),
              HasSubstr("other content of 'linear.json.gz'"));
  fs::remove_all(folder / "project");
  EXPECT_THAT(input_error_of([&] { run("first/manifest.json", "third"); }),
              HasSubstr("'framework.json' was not found; name its folder with --inputs"));
  run("first/manifest.json", "third", {.input_folders = {folder / "original"}});
  EXPECT_EQ(test::read_file(folder / "third/curves.csv"),
            test::read_file(folder / "first/curves.csv"));
}

TEST_F(ResultFolderTest, TheReportKeepsNamesAsText) {
  fill(folder / "a", *experiment_of(small, {{"name=</title><script>&"}}));
  write_report(folder / "a");
  const std::string page = test::read_file(folder / "a/report.html");
  EXPECT_THAT(page, HasSubstr("<h1>&#60;/title&#62;&#60;script&#62;&#38;</h1>"));
  EXPECT_THAT(page, testing::Not(HasSubstr("<script")));
  EXPECT_THAT(page, HasSubstr("There is no plot"));
}

}  // namespace
}  // namespace arguarena
