#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

/// Runs the competition's entry point on the text, in a file whose ending says nothing.
test::Finished solve(std::string_view text, std::string_view options) {
  const test::TemporaryFolder folder;
  std::vector<std::string> words = split(options, ' ');
  words.insert(words.begin(), {test::program_path("arguarena-iccma").string(), "-f",
                               folder.write("instance.txt", text)});
  return test::Process(words).wait();
}

constexpr std::string_view mutual = "p af 2\n1 2\n2 1\n";
constexpr std::string_view named = "arg(a). arg(b). arg(c). att(a,b). att(b,a). att(b,c).";

TEST(Solve, GetsRightWhatOtherSolversHaveGotWrong) {
  const std::string_view no_stable = "p af 3\n1 2\n2 1\n2 3\n3 3\n";
  const std::string_view odd_cycle = "p af 6\n1 2\n2 3\n3 1\n4 5\n5 4\n5 5\n";
  const std::string_view hidden = "p af 4\n1 1\n1 2\n2 1\n1 3\n3 4\n4 3\n";
  const std::vector<std::array<std::string_view, 3>> cases{
      {"p af 3\n1 2\n", "-p SE-ST", "w 1 3\n"},
      {"p af 2\n", "-p SE-ID", "w 1 2\n"},
      {"p af 0\n", "-p SE-ST", "w\n"},
      {"p af 0\n", "-p CE-PR", "1\n"},
      {"p af 2\n1 2\n1 2\n", "-p DS-PR -a 2", "NO\nw 1\n"},
      {"p af 2\n1 1\n1 2\n", "-p SE-PR", "w\n"},
      {"p af 2\n1 1\n1 2\n", "-p DS-ST -a 1", "YES\n"},
      {"p af 2\n1 1\n1 2\n", "-p SE-ST", "NO\n"},
      {hidden, "-p DS-PR -a 2", "YES\n"},
      {hidden, "-p DS-PR -a 3", "NO\nw 2 4\n"},
      {hidden, "-p DS-PR -a 4", "NO\nw 2 3\n"},
      {mutual, "-p DC-SST -a 2", "YES\nw 2\n"},
      {mutual, "-p DS-SST -a 2", "NO\nw 1\n"},
      {no_stable, "-p EE-SST", "w 2\n"},
      {odd_cycle, "-p SE-ST", "NO\n"},
      {odd_cycle, "-p SE-SST", "w 4 6\n"},
      {odd_cycle, "-p SE-ID", "w 4 6\n"},
  };
  for (const auto& [text, options, answer] : cases) {
    const auto solved = solve(text, options);
    EXPECT_EQ(solved.out, answer) << options << "\n" << text;
    EXPECT_EQ(solved.status, 0);
    EXPECT_EQ(solved.err, "");
  }
}

TEST(Solve, SpeaksTheOlderProtocol) {
  EXPECT_EQ(solve(named, "-fo apx -p DC-PR -a c").out, "YES\n");
  EXPECT_EQ(solve(named, "-p DS-PR -a c -fo apx").out, "NO\n");
  EXPECT_EQ(solve("a\nb\n#\n", "-fo tgf -p SE-ST").out, "[a,b]\n");
  EXPECT_EQ(solve(named, "-fo apx -p SE-GR").out, "[]\n");
  EXPECT_EQ(solve(named, "-fo apx -p EE-ST").out, "[[a,c],[b]]\n");
  EXPECT_EQ(solve("arg(a). att(a,a).", "-fo apx -p EE-ST").out, "[]\n");
}

TEST(Solve, DescribesItself) {
  const std::string program = test::program_path("arguarena-iccma").string();
  EXPECT_THAT(test::Process({program}).wait().out, testing::StartsWith("arguarena 0."));
  EXPECT_THAT(test::Process({program, "--formats"}).wait().out, testing::StartsWith("[apx,tgf"));
  EXPECT_EQ(split(test::Process({program, "--problems"}).wait().out, ',').size(), 45);
}

TEST(Solve, AnswersInJson) {
  const auto json = [](std::string_view options) {
    return nlohmann::json::parse(solve(named, options).out).dump();
  };
  EXPECT_EQ(json("--json -p dc-stable -a c"),
            R"({"accepted":true,"argument":"c","task":"DC-ST","witness":["a","c"]})");
  EXPECT_EQ(json("--json -p EE-ST"), R"({"extensions":[["a","c"],["b"]],"task":"EE-ST"})");
  EXPECT_EQ(json("--json -p SE-GR"), R"({"extension":[],"task":"SE-GR"})");
  EXPECT_EQ(json("--json -p CE-CO"), R"({"count":3,"task":"CE-CO"})");
  EXPECT_THAT(json("--json -p DC-PR -a c --explain"), HasSubstr("b attacks c, but a attacks b."));
  EXPECT_THAT(json("--json --check b"),
              HasSubstr(R"("grounded":false,"ideal":false,"preferred":true)"));
}

TEST(Solve, ChecksASet) {
  EXPECT_THAT(solve(named, "-p SE-ST --check a,c").out, testing::StartsWith("YES\n"));
  EXPECT_EQ(
      solve(named, "--semantics admissible --check c").out,
      "NO\n{c} is not an admissible set.\nb attacks its member c, and no member attacks b.\n");
}

TEST(Solve, BadInputExitsWithTwoAndItsCause) {
  const std::vector<std::array<std::string_view, 3>> cases{
      {mutual, "-p XX-PR", "unknown task 'XX-PR'"},
      {mutual, "", "name a task"},
      {mutual, "-p DC-PR", "name it with -a"},
      {mutual, "-p DC-PR -a 3", "unknown argument '3'"},
      {mutual, "-p SE-PR --explain", "needs a DC or DS task"},
      {mutual, "-p PR --check 7", "unknown argument '7'"},
      {"p af 2\n1 2\n1 3\n1 2\n1 2\n1 2\n1 2\n1 2\n", "-p SE-GR", "txt:3: the argument '3' is out"},
      {"p af 2000000000\n", "-p SE-GR", "more than the limit"},
  };
  for (const auto& [text, options, cause] : cases) {
    const auto failed = solve(text, options);
    EXPECT_EQ(failed.status, 2) << options;
    EXPECT_THAT(failed.err, HasSubstr(cause));
    EXPECT_EQ(failed.out, "");
  }
}

TEST(Solve, ATimeoutPrintsNoAnswer) {
  const test::TemporaryFolder folder;
  test::run_arguarena(
      {"generate", "random", "-n", "1500", "--degree", "30", "-o", folder / "a.af"});
  for (const char* task : {"SE-ST", "DS-PR", "CE-ST", "EE-ST"}) {
    const auto stopped = test::run_arguarena(
        {"solve", "-f", folder / "a.af", "-p", task, "-a", "1", "--timeout", "0.05"});
    EXPECT_EQ(stopped.status, 1);
    EXPECT_EQ(stopped.out, "");
    EXPECT_THAT(stopped.err, HasSubstr("time limit"));
  }
}

TEST(Solve, EnumerationEndsQuietlyWhenItsPipeCloses) {
  const test::TemporaryFolder folder;
  for (const std::string start : {"", "trap '' PIPE; "}) {
    const auto finished = test::Process({"sh", "-c", start + R"("$0" -p EE-CF -f "$1" | head -n 3)",
                                         test::program_path("arguarena-iccma").string(),
                                         folder.write("a.af", "p af 100\n")})
                              .wait(20);
    EXPECT_FALSE(finished.timed_out);
    EXPECT_EQ(std::ranges::count(finished.out, '\n'), 3);
    EXPECT_EQ(finished.err, "");
  }
}

}  // namespace
}  // namespace arguarena
