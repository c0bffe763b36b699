#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"

namespace arguarena {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Words = std::vector<std::string>;

class OnAFile : public testing::Test {
 protected:
  test::Finished run(const std::string& command, const std::string& content, Words words) const {
    words.insert(words.begin(), {command, folder_.write("f.apx", content)});
    return test::run_arguarena(words);
  }
  json answer(const std::string& command, const std::string& content, Words words) const {
    words.emplace_back("--json");
    return json::parse(run(command, content, words).out);
  }

  /// The arguments a0, a1 and so on, each attacking the next.
  static std::string chain(int size, const std::string& ending, bool closed = false) {
    std::string text;
    for (int from = 0; from < size; ++from) {
      text += "arg(a" + std::to_string(from) + ").\n";
      if (!closed && from + 1 == size) break;
      text += "att(a" + std::to_string(from) + ",a" + std::to_string((from + 1) % size) + ending;
    }
    return text;
  }

 private:
  test::TemporaryFolder folder_;
};

using Prob = OnAFile;
using Neural = OnAFile;

constexpr const char* rivals = "arg(a). arg(b):-0.5. att(a,b):-0.6. att(b,a):-0.7.";

TEST_F(Prob, AnswersEachKindOfQuery) {
  EXPECT_EQ(run("prob", rivals, {"--semantics", "admissible", "--set", "a"}).out,
            "{a} is admissible with probability 0.86\nExact, by closed form.\n");
  EXPECT_EQ(answer("prob", rivals, {"--semantics", "complete", "--set", ""})["probability"], 0.21);
  EXPECT_EQ(answer("prob", rivals, {"--semantics", "stable", "--skeptical", "a"})["probability"],
            0.65);
  const json all = answer("prob", rivals, {"--semantics", "preferred", "--all"})["arguments"];
  EXPECT_EQ(all[1]["argument"], "b");
  EXPECT_EQ(all[1]["credulous"]["probability"], 0.41);
  EXPECT_EQ(all[1]["skeptical"]["probability"], 0.2);
}

TEST_F(Prob, TellsZeroFromTinyFromUnseen) {
  const std::string ring = chain(400, "):-0.1.\n", true);
  const json zero = answer("prob", ring, {"--semantics", "stable", "--set", ""});
  EXPECT_EQ(zero["probability"], 0);
  EXPECT_TRUE(zero["log10"].is_null());

  Words words{"--semantics", "complete", "--set", ""};
  EXPECT_THAT(run("prob", ring, words).out, HasSubstr("probability 1e-400"));
  const json tiny = answer("prob", ring, words);
  EXPECT_EQ(tiny["probability"], 0);
  EXPECT_NEAR(tiny["log10"], -400, 1e-9);

  words.insert(words.end(), {"--method", "sample"});
  const json unseen = answer("prob", ring, words);
  EXPECT_EQ(unseen["exact"], false);
  EXPECT_TRUE(unseen["probability"].is_null() && unseen["log10"].is_null());
  EXPECT_EQ(unseen["interval"][0], 0);
  EXPECT_GT(unseen["interval"][1], 0);
}

TEST_F(Prob, SaysThatItSampledAndExactRefuses) {
  const std::string ring = chain(31, "):-0.5.\n", true);
  Words words{"--semantics", "grounded", "--credulous", "a0", "--budget", "0"};
  const auto sampled = run("prob", ring, words);
  EXPECT_THAT(sampled.out, HasSubstr("probability ~0.66"));
  EXPECT_THAT(sampled.out, HasSubstr("95% interval"));
  EXPECT_EQ(run("prob", ring, words).out, sampled.out);
  words.insert(words.end(), {"--method", "exact"});
  const auto refused = run("prob", ring, words);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("raise --budget"));
}

TEST_F(Prob, BadInputGetsItsLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"arg(a).\natt(a,a):-1.5.", "f.apx:2: a probability must be from 0 to 1"},
      {"arg(a).\natt(a,a):-0.5.\natt(a,a):-0.6.", "f.apx:3: the attack from 'a' to 'a' has two"},
      {"arg(a).\natt(a,b):-0.5.", "f.apx:2: this attack names the undeclared argument 'b'"},
      {"arg(b).", "unknown argument 'a'; choose from: b"}};
  for (const auto& [content, message] : cases) {
    const auto failed = run("prob", content, {"--semantics", "stable", "--set", "a"});
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.err, HasSubstr(message));
  }
  EXPECT_THAT(run("prob", rivals, {"--semantics", "stable"}).err, HasSubstr("give one of --set"));
}

TEST_F(Prob, SetsMayHaveBracketsSpacesAndNamesWithCommas) {
  for (const char* set : {"f(a,b),c", " c , f(a,b) ,c", "{c, f(a,b)}", "[f(a,b),c]"}) {
    EXPECT_EQ(answer("prob", "arg(f(a,b)):-0.5. arg(c):-0.5.",
                     {"--semantics", "conflict-free", "--set", set})["probability"],
              0.25);
  }
}

constexpr const char* example = "arg(i). arg(k). arg(j). att(i,k). att(k,i). att(j,k).";

TEST_F(Neural, GivesThePapersRoundsAndDialogue) {
  const json result = answer("neural", example, {"--set", "i"});
  EXPECT_EQ(result["is"], json::parse(R"({"conflict-free": true, "admissible": true,
      "complete": false, "stable": false, "grounded": false, "preferred": false,
      "semi-stable": false})"));
  EXPECT_EQ(result["rounds"][0], json::parse(R"({"proponent": ["i", "j"], "opponent": ["k"], "sums":
      {"first_hidden": [4, -10, 0], "second_hidden": [9, -12, 0], "output": [4, -4, 4]}})"));
  EXPECT_EQ(result["dialogue"][0], "Proponent: I declare {i}.");
  EXPECT_THAT(run("neural", example, {"--set", "i"}).out,
              HasSubstr("it defends j and leaves it out"));

  const auto failed = run("neural", example, {"--set", "i,x"});
  EXPECT_EQ(failed.status, 2);
  EXPECT_THAT(failed.err, HasSubstr("unknown argument 'x'; choose from: i, k, j"));
}

TEST_F(Neural, DrawsARound) {
  if (!exists(test::program_path("arguarena-gui"))) GTEST_SKIP() << "The window is not built.";
  const test::TemporaryFolder folder;
  ASSERT_EQ(run("neural", example, {"--set", "i", "--draw", folder / "n.svg"}).status, 0);
  EXPECT_THAT(test::read_file(folder / "n.svg"), HasSubstr("−12<"));
  EXPECT_THAT(
      run("neural", example, {"--set", "i", "--draw", folder / "n.svg", "--round", "3"}).err,
      HasSubstr("has 2 rounds"));
}

TEST_F(Neural, ListsOnlyChangesAboveAThousandArguments) {
  const json round = answer("neural", chain(1'001, ").\n"), {"--set", ""})["rounds"][1];
  EXPECT_EQ(round["proponent"], json{"a2"});
  EXPECT_EQ(round["changed"], (json{"a0", "a1", "a2", "a3"}));
  EXPECT_EQ(round["sums"]["first_hidden"], (json{4, -10, 0, 0}));
}

}  // namespace
}  // namespace arguarena
