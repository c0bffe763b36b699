#include <csignal>
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/frameworks.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using nlohmann::json;
using test::run_arguarena;
using testing::HasSubstr;

class GameCommands : public testing::Test {
 protected:
  static json json_of(std::vector<std::string> arguments, const std::string& input = {}) {
    arguments.emplace_back("--json");
    const test::Finished finished = run_arguarena(arguments, input);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return json::parse(finished.out);
  }

  std::string generated(const std::string& arguments) const {
    run_arguarena(
        {"generate", "random", "--arguments", arguments, "--degree", "3", "-o", folder / "g.af"});
    return folder / "g.af";
  }

  test::TemporaryFolder folder;
  std::string chain = folder.write("chain.apx", "arg(a). arg(b). arg(c). att(b,a). att(c,b).");
};

TEST_F(GameCommands, PlayListsMovesWithTheirKinds) {
  const json played =
      json_of({"play", chain, "--pro", "q", "--opp", "random", "--open", "a", "--games", "2"});
  EXPECT_EQ(played["wins"], json::parse(R"({"pro": 2, "opp": 0})"));
  EXPECT_EQ(played["games"][1]["moves"][1], json::parse(R"({"player": "opp", "argument": "b"})"));
  const json discussed = json_of(
      {"play", chain, "--pro", "optimal", "--opp", "mcts", "--open", "c", "--game", "discussion"});
  EXPECT_EQ(discussed["games"][0]["moves"][1],
            json::parse(R"({"player": "opp", "argument": "c", "kind": "concede"})"));
}

TEST_F(GameCommands, APersonIsToldWhyAMoveIsIllegal) {
  const std::vector<std::string> command{"play",  chain,    "--pro", "random", "--opp",
                                         "human", "--open", "a",     "--json"};
  const auto played = run_arguarena(command, "c\nzz\n:hint\n b\r\n");
  EXPECT_THAT(played.err, HasSubstr("'c' does not attack 'a'."));
  EXPECT_EQ(json::parse(played.out)["games"][0]["moves"].size(), 3);
  EXPECT_EQ(run_arguarena(command, "").status, 2);
}

TEST_F(GameCommands, AnalyseGivesWinnersAndMarksEstimates) {
  EXPECT_EQ(json_of({"analyse", chain})["openings"][1],
            json::parse(R"({"argument": "b", "winner": "opp", "utility": 0, "exact": true})"));
  const json hard = json_of({"analyse", generated("3000"), "--timeout", "0.5"})["openings"];
  EXPECT_TRUE(std::ranges::any_of(hard, [](const json& opening) {
    return opening["winner"].is_null() && opening["exact"] == false;
  }));
}

TEST_F(GameCommands, SolveDisregardsAttacksWithinABudget) {
  const auto answer = [&](const char* budget) {
    return run_arguarena({"solve", "-p", "DC-GR", "-f", chain, "-a", "b", "--budget", budget}).out;
  };
  EXPECT_EQ(answer("0.9"), "NO\n");
  EXPECT_EQ(answer("1"), "YES\nw b c\n");
}

TEST_F(GameCommands, TrainCountsMovesWithoutOpenings) {
  const std::string cycle = folder.write("cycle.af", "p af 3\n1 2\n2 3\n3 1\n");
  EXPECT_EQ(json_of({"train", cycle, "--agent", "q", "--episodes", "50"}),
            json::parse(R"({"episodes": 50, "moves": 100})"));
}

TEST_F(GameCommands, AFullTableStopsAndIsSaved) {
  const std::string file = generated("1000");
  const auto stopped = run_arguarena(
      {"train", file, "--agent", "q:memory=1", "--episodes", "1e9", "--save", folder / "p.json"});
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("budget of 1 MB"));
  EXPECT_GT(json::parse(test::read_file(folder / "p.json"))["values"].size(), 1000);
  EXPECT_EQ(json_of({"play", file, "--pro", "policy:file=" + folder / "p.json", "--opp",
                     "random"})["games"]
                .size(),
            1);
}

TEST_F(GameCommands, BadInputAndCtrlCLeaveOutputsAlone) {
  const std::string kept = folder.write("kept.json", "old");
  EXPECT_EQ(
      run_arguarena({"train", chain, "--agent", "q:gamma=7", "--episodes", "5", "--save", kept})
          .status,
      2);
  EXPECT_EQ(
      run_arguarena({"train", chain, "--agent", "q", "--episodes", "5", "--save", chain}).status,
      2);
  const std::string held_out = generated("5");
  EXPECT_THAT(run_arguarena({"train", chain, "--agent", "q", "--episodes", "5", "--test", held_out,
                             "--save", held_out})
                  .err,
              HasSubstr("already an input"));
  test::Process training({test::program_path("arguarena").string(), "train", chain, "--agent", "q",
                          "--episodes", "1e14", "--save", kept});
  std::this_thread::sleep_for(std::chrono::milliseconds(300));
  training.send(SIGINT);
  EXPECT_FALSE(training.wait(60).timed_out);
  EXPECT_EQ(test::read_file(kept), "old");
}

TEST_F(GameCommands, RunGivesTheSameBytesWithOneJobAndTwo) {
  const std::string config = test::source_path("experiments/examples/quickstart.json").string();
  for (const char* jobs : {"1", "2"}) {
    const json result = json_of({"run", config, "--out", folder / jobs, "--jobs", jobs, "--set",
                                 "episodes=100", "--set", "checkpoints=2"});
    EXPECT_EQ(result["summary"].size(), 12);
  }
  std::vector<std::string> files{"/curves.csv", "/summary.csv", "/manifest.json", "/figure.json"};
  if (exists(test::program_path("arguarena-gui"))) files.emplace_back("/curves.png");
  for (const std::string& file : files)
    EXPECT_TRUE(test::read_file(folder / "1" + file) == test::read_file(folder / "2" + file))
        << file;
}

TEST_F(GameCommands, ATournamentGoesOnPastABrokenBot) {
  const json result = json_of(
      {"tournament", chain, "--agents", "random", "exec:command=false", "q", "--games", "3"});
  ASSERT_EQ(result["results"].size(), 6);
  const json& pairing = result["results"][0];
  EXPECT_EQ(pairing["opp"], "exec:command=false");
  EXPECT_EQ(pairing["wins"]["pro"], 3);
  EXPECT_EQ(pairing["forfeits"].size(), 2);
  EXPECT_THAT(pairing["forfeits"][0]["reason"].get<std::string>(), HasSubstr("without an answer"));
}

TEST_F(GameCommands, TrainAndPlayRunOnEveryOutsideFramework) {
  SKIP_WITHOUT_DATA("frameworks");
  for (const auto& file : test::outside_frameworks()) {
    SCOPED_TRACE(file);
    EXPECT_EQ(json_of({"train", file, "--agent", "q", "--against", "max-utility:budget=5",
                       "--episodes", "10"})["episodes"],
              10);
    EXPECT_EQ(
        json_of({"play", file, "--pro", "min-utility:budget=5", "--opp", "random"})["games"].size(),
        1);
  }
}

}  // namespace
}  // namespace arguarena
