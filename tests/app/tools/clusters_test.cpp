#include <gmock/gmock.h>

#include "tests/support/folders.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using test::Finished;
using test::Process;
using testing::HasSubstr;

/// Names that a shell, GNU parallel or sbatch would take for something else.
class Clusters : public testing::Test {
 protected:
  Clusters() {
    folder.write("it's.apx", "arg(a). arg(b). arg(c). att(a,b). att(b,c). att(c,b).");
    folder.write("$(a b).json",
                 R"({"frameworks": "it's.apx", "learners": ["q", "random"], "seeds": 4})");
    EXPECT_EQ(Process(command(folder / "whole")).wait().status, 0);
  }

  std::vector<std::string> command(const std::string& results,
                                   std::vector<std::string> more = {}) const {
    more.insert(more.begin(),
                {test::program_path("arguarena").string(), "run", folder / "$(a b).json", "--out",
                 results, "--set", "episodes=50", "--set", "name=`x` \"y\" {}"});
    return more;
  }

  Finished with_slurm(std::vector<std::string> words) const {
    words.insert(words.begin(), {test::source_path("tests/app/tools/with_slurm.sh").string(),
                                 daemons.path().string()});
    return Process(words).wait();
  }

  test::TemporaryFolder folder;
  test::TemporaryFolder daemons;
  const std::string out = folder / "100%a {} 'out';";
};

TEST_F(Clusters, GnuParallelRunsThePrintedJobs) {
  const Finished jobs = Process(command(out, {"--print-jobs", "--shards", "3"})).wait();
  ASSERT_EQ(std::ranges::count(jobs.out, '\n'), 3) << jobs.err;
  const Finished parallel =
      Process({"env", "PARALLEL_HOME=" + folder.path().string(), "parallel", "--plain", "-j2"},
              jobs.out)
          .wait();
  ASSERT_EQ(parallel.status, 0) << parallel.err;
  ASSERT_EQ(test::run_arguarena({"report", out}).status, 0);
  EXPECT_TRUE(test::same_files(folder / "whole", out));
}

TEST_F(Clusters, SlurmRunsTheArrayAndThenTheReport) {
  const Finished slurm =
      with_slurm(command(out, {"--slurm", "--shards", "3", "--sbatch", "time=10"}));
  if (slurm.status == 77) GTEST_SKIP() << "Slurm cannot start here: " << slurm.err;
  ASSERT_EQ(slurm.status, 0) << slurm.err;
  EXPECT_THAT(slurm.out, HasSubstr("with 8 runs in 3 shards"));
  EXPECT_THAT(test::read_file(out + "/logs/shard-2.log"),
              HasSubstr("Shard 2/3 has finished its 2 runs"));
  EXPECT_THAT(test::read_file(out + "/logs/report.log"), HasSubstr("The results are in"));
  fs::remove_all(out + "/logs");
  EXPECT_TRUE(test::same_files(folder / "whole", out));
}

TEST_F(Clusters, SlurmsRefusalsReachTheUser) {
  std::vector<std::string> words = command(out, {"--slurm"});
  words.insert(words.begin(), {"env", "PATH=" + folder.path().string()});
  const Finished without = Process(words).wait();
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.err, HasSubstr("needs Slurm's sbatch"));
  EXPECT_FALSE(fs::exists(out));

  const Finished slurm = with_slurm(command(out, {"--slurm", "--sbatch=--partition=absent"}));
  if (slurm.status == 77) GTEST_SKIP() << "Slurm cannot start here: " << slurm.err;
  EXPECT_EQ(slurm.status, 1);
  EXPECT_THAT(slurm.err, HasSubstr("invalid partition specified: absent"));
}

}  // namespace
}  // namespace arguarena
