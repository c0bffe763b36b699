#include <fstream>

#include <gmock/gmock.h>

#include "experiments/folder/journal.hpp"
#include "experiments/folder/stored_results.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class StoredFolders : public testing::TestWithParam<const char*> {
 protected:
  StoredFolders() {
    fs::copy(test::source_path("tests/fixtures/learning"), copy.path(),
             fs::copy_options::recursive);
  }

  test::TemporaryFolder copy;
  const std::string folder = copy / GetParam();
};

TEST_P(StoredFolders, Open) {
  const StoredResults results = load_results(folder);
  ASSERT_EQ(results.figure.panels.size(), 2);
  EXPECT_THAT(results.figure.panels[0].series.at(0).x, ElementsAre(0, 50, 100));
  EXPECT_THAT(results.sections.at(0).table.at(1).at(3), testing::StartsWith("83.2 ["));
  EXPECT_THAT(results.inputs.at(1), ElementsAre("framework.json", "cd63d41e059e6945"));
}

TEST_P(StoredFolders, GetAReportAndKeepTheirTables) {
  const std::string summary = test::read_file(folder + "/summary.csv");
  const test::Finished report = test::run_arguarena({"report", folder});
  EXPECT_EQ(report.status, 0) << report.err;
  EXPECT_THAT(test::read_file(folder + "/report.html"), HasSubstr("83.2 ["));
  EXPECT_EQ(test::read_file(folder + "/summary.csv"), summary);
}

TEST_P(StoredFolders, RepeatFromTheirManifestAndTheirConfig) {
  const std::string curves = test::read_file(folder + "/curves.csv");
  EXPECT_EQ(test::run_arguarena({"run", folder + "/manifest.json", "--out", copy / "again"}).status,
            0);
  EXPECT_EQ(test::read_file(copy / "again/curves.csv"), curves);
  fs::remove(folder + "/curves.csv");
  EXPECT_EQ(test::run_arguarena({"run", copy / "config.json", "--out", folder}).status, 0);
  EXPECT_EQ(test::read_file(folder + "/curves.csv"), curves);
}

INSTANTIATE_TEST_SUITE_P(EachVersion, StoredFolders, testing::Values("results", "results-v2"));

TEST(StoredRuns, OfVersionOneOpen) {
  std::ifstream file(test::source_path("tests/fixtures/learning/results-v2/runs.bin"),
                     std::ios::binary);
  const JournalScan scan = scan_journal(file);
  ASSERT_EQ(scan.entries.size(), 2);
  EXPECT_EQ(scan.stamp->release, "0.2.0");
  EXPECT_EQ(read_journal_entry(file, scan.entries[1].offset).rows.at(2).at(0), 100);
}

}  // namespace
}  // namespace arguarena
