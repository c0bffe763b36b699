#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "core/framework/builder.hpp"
#include "core/framework/generators.hpp"
#include "core/semantics/grounded.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

TEST(Graph, SortsAndMergesAttacksBothWays) {
  Random random;
  for (int trial = 0; trial < 500; ++trial) {
    const Argument size = 1 + random.below(9);
    std::vector<Attack> attacks(random.below(40));
    for (Attack& attack : attacks) attack = {random.below(size), random.below(size)};
    const std::set<Attack> distinct(attacks.begin(), attacks.end());
    const Graph graph(size, attacks);
    ASSERT_TRUE(std::ranges::equal(graph.attack_list(), distinct));
    for (const Argument to : graph.arguments()) {
      std::vector<Argument> attackers;
      for (const Argument from : graph.arguments()) {
        ASSERT_EQ(graph.attacks(from, to), distinct.contains({from, to}));
        if (distinct.contains({from, to})) attackers.push_back(from);
      }
      ASSERT_TRUE(std::ranges::equal(graph.attackers(to), attackers));
    }
  }
}

TEST(Names, FindsShortAndLongNames) {
  Names names;
  const auto name = [](Argument index) {
    return std::string(index % 13, 'x') + std::to_string(index);
  };
  for (Argument index = 0; index < 5000; ++index) ASSERT_EQ(names.add(name(index)), index);
  for (Argument index = 0; index < 5000; ++index) {
    ASSERT_EQ(names.find(name(index)), index);
    ASSERT_EQ(names[index], name(index));
    ASSERT_FALSE(names.find(name(index) + "y"));
  }
}

TEST(Framework, NumberedNamesMatchExactly) {
  const Framework framework(Graph(10, {}));
  EXPECT_EQ(framework.at("10"), 9);
  for (const char* name : {"0", "11", "01", "1e1", "+1", ""}) EXPECT_FALSE(framework.find(name));
  EXPECT_THAT(test::input_error_of([&] { framework.at("x"); }), HasSubstr("choose from: 1, 2"));
}

TEST(Generators, GiveTheMeanDegreeWithoutSelfAttacks) {
  for (const Entry& entry : families().entries()) {
    for (const double degree : {0.5, 2.5, 3.0}) {
      const Framework made = generate(Spec(entry), {4000, degree}, 7);
      const Graph& graph = made.graph();
      ASSERT_EQ(graph.size(), 4000);
      EXPECT_NEAR(graph.attack_count() / 4000.0, degree, 0.1) << entry.name;
      for (const Argument argument : graph.arguments()) {
        ASSERT_FALSE(graph.attacks(argument, argument)) << entry.name;
      }
      EXPECT_TRUE(made == generate(Spec(entry), {4000, degree}, 7));
      EXPECT_FALSE(made == generate(Spec(entry), {4000, degree}, 8));
    }
  }
}

TEST(Generators, WorkAtEverySmallSizeByDefault) {
  for (const Entry& entry : families().entries()) {
    for (Argument size = 0; size < 12; ++size) {
      EXPECT_EQ(generate(Spec(entry), {size}, 1).size(), size) << entry.name;
    }
  }
}

TEST(Generators, AcyclicLeavesNothingUndecided) {
  const Framework made = generate(families().parse("acyclic"), {500, 20}, 3);
  EXPECT_EQ(std::ranges::count(grounded_labelling(made.graph()), Label::undecided), 0);
}

TEST(Generators, GroupsAreDenseAndAttackOnlyLaterOnes) {
  for (const std::string family : {"communities", "components"}) {
    const Framework made = generate(families().parse(family + ":size=50,density=0.3"), {1550}, 1);
    double inside = 0;
    for (const auto [from, to] : made.graph().attack_list()) {
      if (from / 50 == to / 50) {
        ++inside;
      } else {
        ASSERT_LT(from, to);
        ASSERT_TRUE(family == "components" || from / 50 == (to / 50 - 1) / 2);
      }
    }
    EXPECT_NEAR(inside / (1550 * 49), 0.3, 0.01);
    EXPECT_GT(made.graph().attack_count(), inside + 10'000);
  }
}

TEST(Generators, RandomReachesTheCompleteGraphAndNoFurther) {
  const Spec family = families().parse("random");
  EXPECT_EQ(generate(family, {10, 9}, 1).graph().attack_count(), 90);
  EXPECT_THAT(test::input_error_of([&] { generate(family, {10, 9.5}, 1); }),
              HasSubstr("at most 9"));
}

}  // namespace
}  // namespace arguarena
