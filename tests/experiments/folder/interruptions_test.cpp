#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/support/random.hpp"
#include "tests/support/folders.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using test::Finished;
using test::Process;
using test::same_files;
using testing::HasSubstr;
using Words = std::vector<std::string>;

/// Real processes, broken off in the ways that real ones are.
class Interruptions : public testing::Test {
 protected:
  Interruptions() {
    // A copy with no painter beside it, as drawing would take most of the time.
    fs::copy(test::program_path("arguarena"), folder / "arguarena");
    folder.write("config.json",
                 R"({"frameworks": {"generate": "random", "arguments": 10, "count": 2},
        "learners": "q", "seeds": 30, "episodes": 100, "checkpoints": 3, "evaluation_games": 20})");
  }

  Words command(const std::string& out, const Words& more = {}) const {
    Words words{folder / "arguarena", "run", folder / "config.json", "--out", folder / out};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  Finished run(const std::string& out, const Words& more = {}) const {
    return Process(command(out, more)).wait();
  }

  void wait_until_exists(const std::string& file) const {
    for (int tries = 0; tries < 100'000 && !fs::exists(folder / file); ++tries)
      std::this_thread::sleep_for(1ms);
  }

  test::TemporaryFolder folder;
  /// With one job, the short runs of the first variant finish, and the next takes for ever.
  const Words endless{"--set", "episodes=[10,1e14]", "--set", "seeds=2", "--jobs", "1"};
};

TEST_F(Interruptions, WithoutThePainterAllButThePictureIsWritten) {
  const Finished finished = run("a");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("curves.png was not drawn"));
  for (const char* file : {"curves.csv", "summary.csv", "manifest.json", "report.html"})
    EXPECT_TRUE(fs::exists(folder.path() / "a" / file)) << file;
}

TEST_F(Interruptions, KillsAtAnyMomentEndInTheSameBytes) {
  const Words saving{"--set", "save_policies=true"};
  const Finished whole = run("whole", saving);
  ASSERT_EQ(whole.status, 0) << whole.err;
  Random random(7);
  int broken = 0;
  for (int trial = 0; trial < 12; ++trial) {
    fs::remove_all(folder / "a");
    for (const int signal : {SIGKILL, SIGINT, SIGTERM}) {
      Process process(command("a", saving));
      std::this_thread::sleep_for(
          std::chrono::duration<double>(0.7 * random.real() * whole.wall_seconds));
      process.send(signal);
      broken += process.wait().status != 0 ? 1 : 0;
    }
    ASSERT_EQ(run("a", saving).status, 0);
    ASSERT_TRUE(same_files(folder / "whole", folder / "a")) << trial;
  }
  EXPECT_GT(broken, 0);
}

TEST_F(Interruptions, AFullDiskLosesNoFinishedRun) {
  ASSERT_EQ(run("whole").status, 0);
  std::string said;
  // Limits on a file's size, in blocks, that stop it at one stage after another.
  for (const char* blocks : {"1", "5", "20", "46", "48"}) {
    Words words = command("a");
    words.insert(words.begin(), {"sh", "-c", R"(trap "" XFSZ; ulimit -f $0; exec "$@")", blocks});
    said += Process(words).wait().err;
  }
  EXPECT_THAT(said, HasSubstr("shard-0-of-1.bin: cannot be written: File too large"));
  EXPECT_THAT(said, HasSubstr("manifest.json: cannot be written: File too large"));
  EXPECT_THAT(said, testing::ContainsRegex("holds [1-9] of the 60 runs already"));
  EXPECT_THAT(said, HasSubstr("the same command goes on"));
  ASSERT_EQ(run("a").status, 0);
  EXPECT_TRUE(same_files(folder / "whole", folder / "a"));
}

TEST_F(Interruptions, ABusyFolderIsRefusedUntilCtrlCFreesIt) {
  Process first(command("a", endless));
  wait_until_exists("a/parts/shard-0-of-1.bin");
  Words shard = endless;
  shard.insert(shard.end(), {"--shard", "0/2"});
  for (const Finished& second : {run("a", endless), run("a", shard),
                                 Process({folder / "arguarena", "report", folder / "a"}).wait()}) {
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.err, HasSubstr("another process is still at work"));
  }
  first.send(SIGINT);
  const Finished stopped = first.wait();
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("of the 8 runs, and the same command goes on from there"));

  Process one(command("b", shard));
  wait_until_exists("b/parts/shard-0-of-2.bin");
  EXPECT_THAT(run("b", shard).err, HasSubstr("another process is running shard 0/2"));
}

TEST_F(Interruptions, RacesForANewFolderHaveOneWinner) {
  ASSERT_EQ(run("whole").status, 0);
  ASSERT_EQ(run("other", {"--set", "seeds=2"}).status, 0);
  for (int trial = 0; trial < 10; ++trial) {
    fs::remove_all(folder / "a");
    Process first(command("a", {"--shard", "0/2"}));
    Process rival(command("a", {"--shard", "0/1", "--set", "seeds=2"}));
    Process second(command("a", {"--shard", "1/2"}));
    const int status = first.wait().status;
    EXPECT_EQ(second.wait().status, status);
    EXPECT_EQ(rival.wait().status, 2 - status);
    ASSERT_EQ(Process({folder / "arguarena", "report", folder / "a"}).wait().status, 0);
    ASSERT_TRUE(same_files(folder / (status == 0 ? "whole" : "other"), folder / "a"));
  }
}

TEST_F(Interruptions, ADryRunCountsWhatIsLeftAndWritesNothing) {
  EXPECT_EQ(run("a", {"--dry-run"}).out,
            "60 runs: 1 opponent × 1 reward × 1 learner × 2 frameworks × 30 seeds\n");
  EXPECT_FALSE(fs::exists(folder / "a"));
  ASSERT_EQ(run("a", {"--shard", "1/7"}).status, 0);
  EXPECT_EQ(nlohmann::json::parse(run("a", {"--dry-run", "--json"}).out)["to_do"], 51);
  const Finished report = Process({folder / "arguarena", "report", folder / "a"}).wait();
  EXPECT_EQ(report.status, 1);
  EXPECT_THAT(report.err, HasSubstr("shards 0/7, 2/7, 3/7, 4/7, 5/7, 6/7 are missing"));
  for (const char* shard : {"7/7", "1", "-1/2", "0/0", "a/b"})
    EXPECT_EQ(run("a", {"--shard", shard}).status, 2) << shard;
}

}  // namespace
}  // namespace arguarena
