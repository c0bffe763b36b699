#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/learners/tally.hpp"
#include "agents/induction/rules/coverage.hpp"
#include "agents/induction/rules/model.hpp"
#include "agents/induction/rules/rule_text.hpp"
#include "tests/agents/induction/examples.hpp"

namespace arguarena::induction {
namespace {

using testing::UnorderedElementsAre;

Model learn(const std::string& learner, const std::shared_ptr<const Dataset>& data) {
  const auto premises = std::make_shared<Premises>(data);
  return {premises, learn_rules(learners().parse(learner), {*premises}, data->all_rows())};
}

std::vector<std::string> texts_of(const Model& model) {
  std::vector<std::string> texts;
  texts.reserve(model.rules.size());
  for (const Rule& rule : model.rules) texts.push_back(rule_text(rule, *model.premises));
  return texts;
}

TEST(Id3, FindsQuinlansTreeForSaturdayMornings) {
  const auto data = dataset_of(
      "outlook,temperature,humidity,windy,class\nsunny,hot,high,false,N\nsunny,hot,high,true,N\n"
      "overcast,hot,high,false,P\nrain,mild,high,false,P\nrain,cool,normal,false,P\n"
      "rain,cool,normal,true,N\novercast,cool,normal,true,P\nsunny,mild,high,false,N\n"
      "sunny,cool,normal,false,P\nrain,mild,normal,false,P\nsunny,mild,normal,true,P\n"
      "overcast,mild,high,true,P\novercast,hot,normal,false,P\nrain,mild,high,true,N\n");
  EXPECT_THAT(texts_of(learn("id3", data)),
              UnorderedElementsAre("IF outlook = sunny AND humidity = high THEN N",
                                   "IF outlook = sunny AND humidity = normal THEN P",
                                   "IF outlook = overcast THEN P",
                                   "IF outlook = rain AND windy = true THEN N",
                                   "IF outlook = rain AND windy = false THEN P"));
}

TEST(TableLearners, SolveParityAndPutThresholdsOnNumbers) {
  const auto parity = dataset_of("a,b,k\nx,x,even\nx,y,odd\ny,x,odd\ny,y,even\n");
  const auto numbers = dataset_of("n,k\n0.1,low\n0.1,low\n0.2,high\n9,high\n");
  for (const char* learner : {"id3", "cn2", "tree"}) {
    EXPECT_EQ(learn(learner, parity).accuracy(parity->all_rows()), 100) << learner;
    EXPECT_THAT(texts_of(learn(learner, numbers)), testing::Contains("IF n <= 0.15 THEN low"));
  }
}

TEST(Thresholds, SeparateAnyTwoNumbers) {
  for (const auto& [low, high] : {std::pair{1.0, std::nextafter(1.0, 2.0)},
                                  {-1e308, 1.7e308},
                                  {-0.0, 5e-324},
                                  {1e15, 1e15 + 1},
                                  {-3, -2}}) {
    EXPECT_LE(low, threshold_between(low, high));
    EXPECT_LT(threshold_between(low, high), high);
  }
}

/// Feeds the rows in a large batch and many small ones, and gives the rules that are left.
std::vector<Rule> learn_in_steps(const std::string& name, Premises& premises) {
  const std::vector<Row> rows = premises.data().all_rows();
  const auto learner = make_learner(learners().parse(name), {premises});
  std::vector<Rule> changes;
  for (std::size_t start = 0; start < rows.size();) {
    const std::size_t count =
        std::min(start == 0 ? rows.size() - 40 : 1 + start % 3, rows.size() - start);
    learner->learn(std::span(rows).subspan(start, count), changes);
    start += count;
  }
  std::map<std::uint64_t, Rule> held;
  for (const Rule& change : changes) held[change.key()] = change;
  std::vector<Rule> rules;
  for (const auto& [key, rule] : held) {
    if (rule.support > 0) rules.push_back(rule);
  }
  return rules;
}

TEST(TableLearners, RevisedRulesPartitionTheRowsWithTrueCounts) {
  for (const char* learner : {"id3", "cn2", "tree", "tree:prune=true"}) {
    for (const std::size_t size : {41, 150, 2400}) {
      const bool pruned = std::string_view(learner).ends_with("true");
      const auto data = random_dataset(size, size, pruned ? 0.2 : 0);
      Premises premises(data);
      Coverage coverage(premises, data->all_rows());
      std::vector<int> times_covered(size);
      for (const Rule& rule : learn_in_steps(learner, premises)) {
        Rule counted{rule.premise, rule.prediction};
        for (const Row row : coverage.rows(rule.premise)) {
          ++times_covered[row];
          ++counted.covered;
          counted.support += data->labels[row] == rule.prediction ? 1 : 0;
        }
        ASSERT_EQ(counted, rule) << learner;
        ASSERT_TRUE(pruned || rule.support == rule.covered) << learner;
      }
      EXPECT_THAT(times_covered, testing::Each(1)) << learner << " " << size;
    }
  }
}

TEST(Tree, PruningFindsTheConceptUnderNoise) {
  const auto noisy = random_dataset(3, 4000, 0.2);
  EXPECT_LT(10 * learn("tree:prune=true", noisy).rules.size(),
            2 * learn("tree", noisy).rules.size());
  EXPECT_GT(learn("tree:prune=true", noisy).accuracy(noisy->all_rows()), 85);
}

TEST(Indie, CountsMembersOfSetsAndSeesSharedNodes) {
  const auto data_with = [](const std::string& positive, const std::string& negative) {
    const auto example = [](const std::string& label, const std::string& features) {
      return R"({"class": ")" + label + R"(", "description": {"$sort": "s", )" + features + "}}";
    };
    return dataset_of(R"({"sorts": {"s": {"parent": "any"}}, "examples": [)" +
                      example("yes", positive) + "," + example("no", negative) + "]}");
  };
  EXPECT_THAT(texts_of(learn("indie", data_with(R"("f": [{"$sort": "s"}, {"$sort": "s"}], "g": 1)",
                                                R"("f": {"$sort": "s"}, "g": 1)"))),
              testing::Contains("IF s(f: {s, s}) THEN yes"));
  EXPECT_THAT(
      texts_of(learn("indie", data_with(R"("f": {"$sort": "s", "$id": 1}, "g": {"$ref": 1})",
                                        R"("f": {"$sort": "s"}, "g": {"$sort": "s"})"))),
      testing::Contains("IF s(f: #1=s, g: #1) THEN yes"));
}

}  // namespace
}  // namespace arguarena::induction
