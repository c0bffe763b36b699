#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/methods/verdict.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/error.hpp"
#include "tests/agents/induction/examples.hpp"

namespace arguarena::induction {
namespace {

Shares shares_of(const Dataset& data, std::size_t agents, const char* split,
                 std::uint64_t seed = 1) {
  Random random(seed);
  return deal(splits().parse(split), data, data.all_rows(), agents, random);
}

void expect_sound_disclosure(const Debate& debate, const Shares& shares) {
  std::set<Row> sent;
  for (const Turn& turn : debate.turns()) {
    for (const Objection& objection : turn.objections) {
      if (!objection.example) continue;
      const Row row = *objection.example;
      EXPECT_TRUE(sent.insert(row).second) << "a row was sent twice";
      EXPECT_EQ(std::ranges::count(shares[turn.agent], row), 1);
      if (!objection.rule) continue;
      const Rule& rule = debate.claims()[*objection.rule].rule;
      EXPECT_TRUE(debate.premises().holds(rule.premise, row));
      EXPECT_NE(debate.data().labels[row], rule.prediction);
    }
  }
}

void expect_held_rules_stand(const Debate& debate, std::uint32_t min_support) {
  const Framework framework = debate_framework(debate);
  const Labelling labels = grounded_labelling(framework.graph());
  for (RuleId id = 0; id < debate.claims().size(); ++id) {
    const Claim& claim = debate.claims()[id];
    ASSERT_EQ(labels[framework.at(rule_name(id))], claim.held() ? Label::in : Label::out) << id;
    ASSERT_GE(claim.rule.support, min_support);
  }
}

TEST(Debates, EndWithRulesThatFitEveryAgentsRows) {
  std::uint64_t seed = 0;
  for (const char* learner : {"id3", "cn2", "tree"}) {
    for (const char* method : {"adi", "radi", "radi-one-way"}) {
      for (const std::size_t agents : {2, 3, 5}) {
        const auto data = random_dataset(++seed, 120);
        const Shares shares = shares_of(*data, agents, seed % 2 == 0 ? "even" : "skewed:skew=1");
        const Outcome outcome =
            run_method(methods().parse(method), learners().parse(learner), data, shares);
        EXPECT_EQ(outcome.models[0].accuracy(data->all_rows()), 100) << learner << method << agents;
        expect_sound_disclosure(*outcome.debate, shares);
      }
    }
  }
}

TEST(Debates, TheGroundedLabellingAcceptsExactlyTheRulesStillHeld) {
  std::uint64_t seed = 0;
  std::size_t counter_rules = 0;
  for (const char* learner : {"id3", "cn2", "tree", "tree:prune=true"}) {
    for (const char* method : {"union", "adi", "radi", "radi-one-way", "amail", "amail:tau=0.6"}) {
      for (const std::uint32_t min_support : {1, 3}) {
        const auto data = random_dataset(++seed, 150, 0.3);
        const Shares shares = shares_of(*data, 2 + seed % 3, "skewed:skew=0.5");
        const Outcome outcome = run_method(methods().parse(method), learners().parse(learner), data,
                                           shares, min_support);
        SCOPED_TRACE(std::string(learner) + " " + method);
        expect_held_rules_stand(*outcome.debate, min_support);
        expect_sound_disclosure(*outcome.debate, shares);
        for (const Claim& claim : outcome.debate->claims()) counter_rules += claim.attacks ? 1 : 0;
      }
    }
  }
  EXPECT_GT(counter_rules, 20);
}

TEST(Debates, ContradictoryRowsDoNotGoOnForEver) {
  const auto data = dataset_of("a,k\nx,yes\nx,no\nx,yes\nx,no\nx,yes\n");
  for (const Entry& method : methods().entries()) {
    const Outcome outcome =
        run_method(Spec(method), learners().parse("tree"), data, {{0, 2, 4}, {1, 3}});
    EXPECT_FALSE(outcome.models[0].rules.empty()) << method.name;
  }
}

TEST(Debates, AJoinDropsOnlyRulesThatOthersSubsume) {
  const auto data = dataset_of("a,b,k\nx,p,yes\ny,p,no\nx,q,yes\ny,q,yes\ny,p,no\nx,p,yes\n");
  const Model model =
      run_method(methods().parse("union"), learners().parse("id3"), data, {{0, 1}, {2, 3, 4, 5}})
          .models[0];
  EXPECT_THAT(model.text(), testing::HasSubstr("IF a = y THEN no"));
  EXPECT_THAT(model.text(), testing::Not(testing::HasSubstr("b = p THEN no")));
  EXPECT_EQ(model.rules.size(), 3);
}

TEST(Debates, RefuseTurnsThatBreakTheProtocol) {
  Debate debate(std::make_shared<Premises>(random_dataset(1, 10)), 2);
  debate.post({.asserted = {{always, 1, 1, 1}}});
  EXPECT_THROW(Debate(debate).post({.withdrawn = {0}}), InputError);
  EXPECT_THROW(Debate(debate).post({.recounted = {{7, 1, 1}}}), InputError);
  EXPECT_THROW(Debate(debate).post({.objections = {{0, 7, 0}}}), InputError);
  EXPECT_THROW(Debate(debate).post({.objections = {{0, 0}}}), InputError);
}

TEST(Dagger, ShowsEveryValueUnderEachRule) {
  const auto data = dataset_of(
      "a,b,n,k\nx,p,5,yes\nx,p,1,yes\nx,q,9,yes\nx,p,4,yes\nx,q,6,yes\ny,p,5,no\ny,p,5,no\n");
  const Outcome outcome =
      run_method(methods().parse("dagger"), learners().parse("id3"), data, {data->all_rows()});
  EXPECT_THAT(outcome.disclosed, testing::ElementsAre(3));
}

TEST(Splits, GiveEachRowToOneAgent) {
  const auto data = random_dataset(1, 301);
  for (const char* split : {"even", "skewed", "skewed:skew=1"}) {
    std::vector<Row> rows;
    for (const auto& share : shares_of(*data, 4, split))
      rows.insert(rows.end(), share.begin(), share.end());
    EXPECT_THAT(rows, testing::UnorderedElementsAreArray(data->all_rows()));
  }
  for (const auto& share : shares_of(*data, 3, "skewed:skew=1")) {
    for (const Row row : share) EXPECT_EQ(data->labels[row], data->labels[share[0]]);
  }
}

TEST(Debates, StopWhenAsked) {
  const auto data = random_dataset(1, 500);
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(run_method(default_method(), default_learner(*data), data,
                          shares_of(*data, 2, "even"), 1, {stop.get_token()}),
               Cancelled);
}

}  // namespace
}  // namespace arguarena::induction
