#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace arguarena::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

std::string nixon(const std::string& part) {
  return source_path("experiments/examples/aba/nixon/" + part + ".aba").string();
}

json json_of(std::vector<std::string> words, const std::string& input = {}) {
  words.emplace_back("--json");
  const Finished run = run_arguarena(std::move(words), input);
  EXPECT_EQ(run.status, 0) << run.err;
  return json::parse(run.out);
}

std::vector<std::string> agent_with(const std::string& source) {
  return {"aba",
          "agent",
          nixon("background"),
          "--examples",
          nixon("examples"),
          "--cases",
          nixon("cases"),
          "--ask",
          "militarist(nixon)",
          "pacifist( nixon )",
          "--source",
          source};
}

/// 1 and 2 attack each other, each derives 4, and 3 attacks itself.
constexpr const char* odd_loop =
    "p aba 5\na 1\na 2\na 3\nc 1 2\nc 2 1\nc 3 3\nr 4 1\nr 4 2\nr 5 5\n";

TEST(AbaCommands, SolveAnswersTheCompetitionsTasks) {
  const TemporaryFolder folder;
  const std::string file = folder.write("instance", odd_loop);
  const auto answer = [&](const char* task, const char* atom) {
    return run_arguarena({"solve", "-p", task, "-f", file, "-a", atom}).out;
  };
  EXPECT_EQ(answer("DC-CO", "4") + answer("DC-CO", "5") + answer("DC-ST", "4"), "YES\nNO\nNO\n");
  EXPECT_EQ(answer("DS-PR", "4") + answer("DS-PR", "1") + answer("DS-ST", "5"), "YES\nNO\nYES\n");
  EXPECT_EQ(run_arguarena({"solve", "-p", "SE-ST", "-f", file}).out, "NO\n");
  EXPECT_THAT(run_arguarena({"solve", "-p", "SE-PR", "-f", file}).out,
              testing::AnyOf("w 1\n", "w 2\n"));
  EXPECT_THAT(run_arguarena({"solve", "-p", "DC-CO", "-f", file, "-a", "4", "--explain"}).out,
              HasSubstr("2. 4  from 1"));
  EXPECT_THAT(run_arguarena({"solve", "-p", "SE-ID", "-f", file}).err, HasSubstr("DC-CO, DC-PR"));

  const Finished refused = run_arguarena({"solve", "-p", "SE-ST", "-f", nixon("background")});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("background.aba:5: the assumption voted("));
}

TEST(AbaCommands, ConvertMakesAFrameworkThatAgentsPlayOn) {
  const TemporaryFolder folder;
  const std::string file = folder.write("x.aba", odd_loop);
  EXPECT_EQ(json_of({"convert", file, "-o", folder / "x.apx"})["arguments"], 5);
  EXPECT_EQ(run_arguarena({"play", folder / "x.apx", "--pro", "random", "--opp", "random"}).status,
            0);
  EXPECT_EQ(run_arguarena({"convert", nixon("background"), "-o", folder / "y.apx"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(folder / "y.apx"));
}

TEST(AbaCommands, LearnsSavesAndAnswersQueries) {
  const TemporaryFolder folder;
  const std::string saved = folder / "learnt.aba";
  EXPECT_EQ(json_of({"aba", "extensions", nixon("background")})["extensions"].size(), 8);
  EXPECT_EQ(json_of({"aba", "extensions", nixon("background"), "--limit", "3"})["complete"], false);
  EXPECT_EQ(json_of({"aba", "learn", nixon("background"), "--examples", nixon("examples"), "--save",
                     saved})["rules"],
            json({"pacifist(X) :- quaker(X).", "militarist(X) :- republican(X)."}));
  EXPECT_EQ(json_of({"aba", "extensions", saved, "--examples", nixon("examples")}),
            json({{"some_fits", true}, {"all_fit", true}}));
  EXPECT_EQ(json_of({"aba", "extensions", saved, "--skeptical", "pacifist(a)"}),
            json({{"accepted", true}}));
  EXPECT_EQ(json_of({"aba", "extensions", saved, "--credulous", "pacifist(c)"}),
            json({{"accepted", false}}));
  EXPECT_EQ(json_of({"aba", "extensions", saved, nixon("cases")})["extensions"], json::array());
}

TEST(AbaCommands, WritesNothingWithoutASolutionOrOverItsInput) {
  const TemporaryFolder folder;
  const std::string examples = folder.write("examples.aba", "neg(quaker(a)).");
  const Finished run = run_arguarena(
      {"aba", "learn", nixon("background"), "--examples", examples, "--save", folder / "out.aba"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("there is no solution"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out.aba"));
  folder.write("examples.aba", "pos(pacifist(a)).");
  EXPECT_EQ(run_arguarena(
                {"aba", "learn", nixon("background"), "--examples", examples, "--save", examples})
                .status,
            2);
  EXPECT_EQ(read_file(examples), "pos(pacifist(a)).");
}

TEST(AbaCommands, LearnsFromATable) {
  const TemporaryFolder folder;
  const std::string table =
      folder.write("days.csv", "play;sky\nyes;sun\nno;rain\nyes;sun\nno;rain\n");
  EXPECT_EQ(json_of({"aba", "learn", "--table", table, "--class", "play", "--save",
                     folder / "out.aba", "--save-examples", folder / "examples.aba"})["rules"],
            json({"play_yes(X) :- sky(X,sun).", "play_no(X) :- sky(X,rain)."}));
  EXPECT_EQ(json_of({"aba", "extensions", folder / "out.aba", "--examples",
                     folder / "examples.aba"})["all_fit"],
            true);
}

TEST(AbaCommands, TheAgentAsksAFileAPersonOrAProgram) {
  const TemporaryFolder folder;
  const std::string program = folder.write("clerk.sh", R"sh(while read -r line; do
  case $line in *'"assumption":"voted(nixon,pro_war)"'*) seen=true ;; *) seen=false ;; esac
  echo "{\"observed\": $seen}"
done)sh");
  const json expected{{"militarist(nixon)", "accepted"}, {"pacifist(nixon)", "rejected"}};
  for (const std::string& source :
       {"file:" + nixon("record"), "exec:sh " + program, std::string("human")}) {
    const json result = json_of(agent_with(source), "what?\r\nNo\r\n");
    EXPECT_EQ(result["claims"], expected) << source;
    EXPECT_EQ(result["actions"],
              json::parse(R"*([{"assumption": "voted(nixon,against_war)", "observed": false}])*"));
  }
  EXPECT_TRUE(json_of(agent_with("human"), "u\nu\n")["actions"][0]["observed"].is_null());
}

TEST(AbaCommands, TheAgentReportsASourceThatFails) {
  for (const auto& [source, status, cause] :
       {std::tuple{"exec:sleep 30,timeout=0.2", 1, "within 0.2 s"},
        {"exec:cat", 1, "was due"},
        {"exec:no-such-program", 2, "no-such-program"},
        {"human", 2, "the input ended"},
        {"oracle", 2, "file, human, exec"}}) {
    const Finished run = run_arguarena(agent_with(source));
    EXPECT_EQ(run.status, status) << source;
    EXPECT_THAT(run.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace arguarena::test
