#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/formats/framework_file.hpp"
#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using test::read_file;
using test::run_arguarena;
using testing::HasSubstr;

constexpr std::string_view weather =
    "sky,wind,play\nsun,1,yes\nsun,8,yes\nrain,2,yes\nrain,7,no\nrain,9,no\nsun,7,yes\nrain,1,"
    "yes\n";

TEST(Induce, WorksWithNoFileAndGivesTheSameBytesOnAnyThreads) {
  const auto one = run_arguarena({"induce", "--json", "--confusion", "--jobs", "1"});
  EXPECT_THAT(one.err, HasSubstr("Michalski"));
  EXPECT_EQ(one.out, run_arguarena({"induce", "--json", "--confusion", "--jobs", "3"}).out);
  const auto result = nlohmann::json::parse(one.out)["results"][0];
  EXPECT_EQ(result["learner"], "tree");
  EXPECT_EQ(result["method"], "radi-one-way");
  EXPECT_GT(result["test_accuracy"], 90);
  EXPECT_EQ(result["confusion"]["classes"].size(), 19);
}

TEST(Induce, SavesWhatPredictApplies) {
  const test::TemporaryFolder folder;
  const auto learnt = run_arguarena(
      {"induce", folder.write("w.csv", weather), "--method", "adi", "--folds", "0", "--save",
       folder / "m.json", "--rules", folder / "r.txt", "--transcript", folder / "t.txt",
       "--framework", folder / "f.json", "--curve", folder / "c.csv"});
  ASSERT_EQ(learnt.status, 0) << learnt.err;
  EXPECT_THAT(read_file(folder / "r.txt"), HasSubstr("THEN no"));
  EXPECT_THAT(read_file(folder / "t.txt"), HasSubstr("asserts r1: IF"));
  EXPECT_THAT(read_file(folder / "c.csv"), HasSubstr("adi"));
  EXPECT_TRUE(load_framework(folder / "f.json").find("r1"));

  const auto labelled = run_arguarena({"predict", folder / "m.json", folder / "w.csv"});
  EXPECT_THAT(labelled.err, HasSubstr("Accuracy: 100.0% of 7 rows"));
  const auto fresh =
      run_arguarena({"predict", folder / "m.json",
                     folder.write("n.csv", "Wind;sky;note\n8,5;rain;=1+1\n?;fog;\n")});
  EXPECT_THAT(fresh.out, HasSubstr("Wind,sky,note,prediction,rule,reason\n8.5,rain,'=1+1,no,r"));
  EXPECT_THAT(
      run_arguarena({"predict", folder / "m.json", folder.write("x.csv", "a,b\n1,2\n")}).err,
      HasSubstr("that this file lacks"));
}

TEST(Induce, OddTablesGetASensibleResult) {
  const test::TemporaryFolder folder;
  const auto few = run_arguarena(
      {"induce", folder.write("w.csv", weather), "--method", "all", "--learner", "all"});
  EXPECT_EQ(few.status, 0);
  EXPECT_THAT(few.err, HasSubstr("only 7 rows, so there are as many folds"));
  const auto same =
      run_arguarena({"induce", folder.write("s.csv", "a,k\nx,p\ny,p\nx,p\n"), "--json"});
  EXPECT_THAT(same.err, HasSubstr("every row has the same class"));
  EXPECT_EQ(nlohmann::json::parse(same.out)["results"][0]["test_accuracy"], 100);
  EXPECT_THAT(run_arguarena({"induce", folder / "w.csv", folder / "w.csv", folder / "w.csv"}).out,
              HasSubstr("3 agents, split files"));
}

TEST(Induce, MistakesExitWithTwoAndLoseNothing) {
  const test::TemporaryFolder folder;
  const std::string table = folder.write("w.csv", weather);
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--learner", "c45"}, "choose from: id3, cn2, tree, indie"},
      {{"--learner", "indie"}, "which is a table"},
      {{"--folds", "1"}, "use 2 or more"},
      {{"--agents", "9"}, "cannot be shared among 9 agents"},
      {{"--split", "files"}, "needs a file for each agent"},
      {{"--save", table}, "already an input"},
      {{"--method", "all", "--save", folder / "m.json"}, "choose one learner and one method"},
      {{"--method", "dagger", "--transcript", folder / "t.txt"}, "do not take turns"},
      {{"--min-support", "50", "--save", folder / "m.json"}, "lower --min-support"},
  };
  for (auto [arguments, message] : cases) {
    arguments.insert(arguments.begin(), {"induce", table});
    const auto failed = run_arguarena(arguments);
    EXPECT_EQ(failed.status, 2) << message;
    EXPECT_THAT(failed.err, HasSubstr(message));
  }
  EXPECT_EQ(read_file(table), weather);
}

TEST(Run, TheExampleConfigAgreesWithInduceAndItsManifestRepeatsIt) {
  const test::TemporaryFolder folder;
  const std::string config = test::source_path("experiments/examples/induction.json").string();
  const auto ran = run_arguarena(
      {"run", config, "--out", folder / "out", "--set", "learners=id3", "--set", "repeats=1"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  const auto direct = nlohmann::json::parse(
      run_arguarena({"induce", "--learner", "id3", "--method", "radi", "--json"})
          .out)["results"][0];
  const std::string summary = read_file(folder / "out/summary.csv");
  const std::size_t row = summary.find("soybean.arff,id3,radi,");
  ASSERT_NE(row, std::string::npos);
  EXPECT_THAT(summary.substr(row), HasSubstr(direct["test_accuracy"].dump()));

  folder.write("soybean.arff", read_file(test::source_path("experiments/examples/soybean.arff")));
  const auto manifest = nlohmann::json::parse(read_file(folder / "out/manifest.json"));
  const auto again = run_arguarena(
      {"run", folder.write("again.json", manifest["config"].dump()), "--out", folder / "again"});
  ASSERT_EQ(again.status, 0) << again.err;
  EXPECT_EQ(read_file(folder / "again/summary.csv"), summary);
}

}  // namespace
}  // namespace arguarena
