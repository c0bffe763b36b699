#include <cmath>

#include <gmock/gmock.h>

#include "agents/induction/data/schema.hpp"
#include "experiments/induction/comparison.hpp"
#include "experiments/induction/default_table.hpp"
#include "experiments/induction/walkthrough.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::induction {
namespace {

Study study_of(Table table, const char* learners, const char* methods, std::size_t repeats = 1) {
  Study study{std::make_shared<Dataset>(prepare(std::move(table)))};
  study.learners = parse_learners(learners, *study.data);
  study.methods = parse_methods(methods);
  study.repeats = repeats;
  study.complete();
  return study;
}

std::vector<Result> results_on(const std::string& file, const char* learners, const char* methods,
                               std::size_t repeats) {
  return compare(study_of(load_table({test::data_path(file)}), learners, methods, repeats)).results;
}

void expect_as_good_as_pooling(const std::vector<Result>& results) {
  for (const Result& result : results) {
    EXPECT_EQ(result.train_accuracy, 100) << result.learner << " " << result.method;
    EXPECT_GE(result.test_accuracy.mean, results[0].test_accuracy.mean - 1.5)
        << result.learner << " " << result.method;
  }
}

struct Published {
  const char* file;
  double least_accuracy;
  double most_disclosed;
  /// For the default learner and method, or 0.
  double least_by_default;
  std::size_t cn2_repeats;
};

TEST(PublishedTables, ArguingIsAsGoodAsPoolingAndDisclosesLittle) {
  SKIP_WITHOUT_DATA("tables");
  for (const Published& table : {Published{"tables/soybean307.csv", 81, 33, 88.5, 3},
                                 {"tables/zoo.arff", 93.5, 10, 0, 10},
                                 {"tables/car.arff", 88, 10, 97.5, 1},
                                 {"tables/sponge280-flat.csv", 80, 12, 0, 4}}) {
    SCOPED_TRACE(table.file);
    const auto id3 = results_on(table.file, "id3", "centralized,adi,radi", 5);
    expect_as_good_as_pooling(id3);
    expect_as_good_as_pooling(
        results_on(table.file, "cn2", "centralized,adi,radi", table.cn2_repeats));
    EXPECT_GE(id3[1].test_accuracy.mean, table.least_accuracy);
    EXPECT_LE(id3[1].disclosed_percent, table.most_disclosed);
    if (table.least_by_default == 0) continue;
    const Result usual = results_on(table.file, "", "", 5)[0];
    EXPECT_GE(usual.test_accuracy.mean, table.least_by_default);
    EXPECT_LE(usual.disclosed_percent, id3[1].disclosed_percent / 2);
  }
}

TEST(PublishedTables, IndieArguesAboutSponges) {
  SKIP_WITHOUT_DATA("relational");
  EXPECT_GE(results_on("relational/sponge280.json", "", "radi", 1)[0].test_accuracy.mean, 93);
  EXPECT_EQ(results_on("relational/trains10.json", "", "adi", 1)[0].train_accuracy, 100);
}

TEST(PublishedTables, AmailCopesWithNoise) {
  SKIP_WITHOUT_DATA("tables/adult.data.xz");
  Study study = study_of(load_table({test::data_path("tables/adult.data.xz")}, Header::absent),
                         "tree:prune=true", "centralized,amail");
  study.folds = 3;
  const auto results = compare(study).results;
  EXPECT_GT(results[0].test_accuracy.mean, 85);
  EXPECT_GE(results[1].test_accuracy.mean, results[0].test_accuracy.mean - 1.5);
  EXPECT_THAT(results[1].disclosed_percent_by_agent, testing::Each(testing::Lt(10)));
}

TEST(Study, TestsEachRowOnceAndNeverLearnsFromIt) {
  const Study study = study_of(default_table(), "", "");
  std::vector<int> tested(study.data->size());
  for (std::size_t fold = 0; fold < study.rounds(); ++fold) {
    const Round round = make_round(study, fold);
    std::vector<int> used(tested.size());
    for (const Row row : round.test) tested[row] += ++used[row];
    for (const auto& share : round.shares) {
      for (const Row row : share) ++used[row];
    }
    EXPECT_THAT(used, testing::Each(1));
  }
  EXPECT_THAT(tested, testing::Each(1));
}

TEST(Study, CurvesRunFromNoDisclosureToTheResult) {
  Study study = study_of(default_table(), "id3", "union,adi");
  study.curves = true;
  const auto results = compare(study).results;
  const Series& curve = results[1].curve;
  EXPECT_EQ(curve.x.front(), 0);
  EXPECT_NEAR(curve.y.front(), results[0].test_accuracy.mean, 1);
  EXPECT_DOUBLE_EQ(curve.y.back(), results[1].test_accuracy.mean);
  EXPECT_EQ(results[1].confusion.total(), 683);
}

TEST(Study, FoldsThatAgreeStillLeaveAnInterval) {
  const Table table = read_table(Input::from_text("a,k\nx,p\nx,p\nx,p\nx,p\n", "t"));
  const Estimate accuracy = compare(study_of(table, "", "centralized")).results[0].test_accuracy;
  EXPECT_EQ(accuracy.mean, 100);
  EXPECT_NEAR(accuracy.low, 51.0, 0.1);  // Wilson's bound for 4 of 4.
}

TEST(Walkthrough, ShowsARuleFallToItsCounterExample) {
  const Study study = study_of(default_table(), "tree", "radi");
  const Walkthrough walk(study, study.learners[0], study.methods[0]);
  const auto attacked = walk.step(1).agents[0].rules.front();
  EXPECT_FALSE(attacked.stands);
  ASSERT_EQ(attacked.attackers.size(), 1);
  EXPECT_EQ(attacked.attackers[0].agent, 1);
  EXPECT_EQ(walk.framework(1).graph().attack_count(), 1);
  const auto last = walk.step(walk.turns() - 1);
  EXPECT_EQ(last.agents[1].disclosed, walk.debate().disclosed()[1]);
  EXPECT_THAT(last.agents[0].rules,
              testing::Each(testing::Field(&Walkthrough::ShownRule::stands, true)));
}

TEST(Confusion, GivesPrecisionAndRecall) {
  Confusion confusion;
  confusion.add("a", "a", 3);
  confusion.add("a", "b", 1);
  confusion.add("c", "a", 2);
  EXPECT_EQ(confusion.accuracy(), 50);
  EXPECT_EQ(confusion.table()[1], (std::vector<std::string>{"a", "3", "1", "0", "60.0", "75.0"}));
  EXPECT_EQ(confusion.table()[2], (std::vector<std::string>{"b", "0", "0", "0", "0.0", "-"}));
}

}  // namespace
}  // namespace arguarena::induction
