#include <cmath>

#include <gtest/gtest.h>

#include "core/probabilistic/engine/closed_form.hpp"
#include "core/probabilistic/engine/compilation.hpp"
#include "core/probabilistic/engine/elimination.hpp"
#include "core/probabilistic/engine/reduction.hpp"
#include "core/probabilistic/engine/worlds.hpp"
#include "core/probabilistic/inference.hpp"
#include "tests/core/probabilistic/all_worlds.hpp"
#include "tests/core/semantics/brute_force.hpp"

namespace arguarena::probabilistic {
namespace {

struct Case {
  Framework framework;
  Query query;
  std::vector<double> truth;

  Problem problem() const { return {Constellation(framework), query}; }
};

/// For each of 400 frameworks and each semantics: two possible sets and any set, and both kinds of
/// acceptance, of one argument and of all.
const std::vector<Case>& cases() {
  static const std::vector<Case> made = [] {
    std::vector<Case> list;
    Random random(7);
    for (int count = 0; count < 400; ++count) {
      const Framework framework = test::random_uncertain_framework(random, 7, 9);
      const test::AllWorlds worlds(framework);
      const auto add = [&](const Query& query) {
        list.push_back({framework, query, worlds.answers(query)});
      };
      const std::uint32_t subsets = 1U << framework.size();
      for (const Semantics semantics : all_semantics) {
        const std::vector<Extension> possible = worlds.possible_sets(semantics);
        for (int pick = 0; pick < 2 && !possible.empty(); ++pick) {
          add({semantics, Kind::set, random.pick(possible)});
        }
        add({semantics, Kind::set, test::members_of(random.below(subsets))});
        for (const Kind kind : {Kind::credulous, Kind::skeptical}) {
          add({semantics, kind, {random.below(framework.size())}});
          add({semantics, kind, test::members_of(subsets - 1)});
        }
      }
    }
    return list;
  }();
  return made;
}

/// The technique gives no answers to a query that it does not cover.
void expect_exact(std::size_t least_covered,
                  const std::function<std::vector<Chance>(const Case&, Budget&)>& technique) {
  std::size_t covered = 0;
  for (const Case& one : cases()) {
    Budget budget(1e8, {});
    const std::vector<Chance> found = technique(one, budget);
    if (found.empty()) continue;
    ++covered;
    ASSERT_EQ(found.size(), one.truth.size());
    for (std::size_t place = 0; place < found.size(); ++place) {
      ASSERT_NEAR(found[place].value(), one.truth[place], 1e-12 * one.truth[place])
          << "answer " << place << " of " << test::show(one.framework, one.query);
    }
  }
  EXPECT_GE(covered, least_covered);
}

TEST(EqualsAllWorlds, ClosedForms) {
  expect_exact(5'000, [](const Case& one, Budget&) -> std::vector<Chance> {
    if (one.query.kind == Kind::set) {
      const auto [factor, rest] = factor_out(one.problem());
      return rest.model.size() == 0 ? std::vector{factor} : std::vector<Chance>();
    }
    std::vector<Chance> chances;
    for (const Argument argument : one.query.arguments) {
      const auto chance = acceptance_chance(one.problem(), argument);
      if (!chance) return {};
      chances.push_back(*chance);
    }
    return chances;
  });
}

TEST(EqualsAllWorlds, DynamicProgramming) {
  expect_exact(1'200, [](const Case& one, Budget& budget) -> std::vector<Chance> {
    if (one.query.kind != Kind::set || one.query.semantics != Semantics::complete) return {};
    const auto [factor, rest] = factor_out(one.problem());
    return {factor * chance_all_attacked(rest.model, budget)};
  });
}

TEST(EqualsAllWorlds, DecisionDiagrams) {
  expect_exact(cases().size(),
               [](const Case& one, Budget& budget) { return compile(one.problem(), budget); });
}

TEST(EqualsAllWorlds, WorldsByTheWord) {
  expect_exact(cases().size(), [](const Case& one, Budget& budget) {
    return sum_over_worlds(one.problem(), budget);
  });
}

TEST(EqualsAllWorlds, AfterReduction) {
  expect_exact(cases().size(), [](const Case& one, Budget& budget) {
    return sum_over_worlds(reduce(Constellation(one.framework), one.query), budget);
  });
}

TEST(EqualsAllWorlds, TheAutomaticChoice) {
  expect_exact(cases().size(), [](const Case& one, Budget&) {
    std::vector<Chance> chances;
    for (const Answer& answer : infer(one.framework, one.query)) {
      if (!answer.sample) chances.push_back(answer.chance);
    }
    return chances;
  });
}

/// Counts how often intervals hold the truth, and fails at any estimate that is far off.
struct Coverage {
  double intervals = 0;
  double covering = 0;

  void add(const Case& one, const Settings& settings) {
    const std::vector<Answer> answers = infer(one.framework, one.query, settings);
    for (std::size_t place = 0; place < answers.size(); ++place) {
      const double truth = one.truth[place];
      const auto& sample = answers[place].sample;
      const double low = sample ? sample->low.value() : truth;
      const double high = sample ? sample->high.value() : truth;
      const bool is_sure = truth < 1e-12 || truth > 1 - 1e-12;
      ASSERT_NEAR(answers[place].chance.value(), truth, (is_sure ? 0 : 1.5 * (high - low)) + 1e-12)
          << test::show(one.framework, one.query);
      ASSERT_LE(high - low, 2 * settings.precision);
      if (!sample || is_sure || high - low < 1e-9) continue;
      ++intervals;
      covering += low <= truth && truth <= high ? 1 : 0;
    }
  }
};

TEST(Sampling, IntervalsCoverTheTruthNineteenTimesInTwenty) {
  Coverage coverage;
  Settings settings{.method = Method::sample, .precision = 0.02};
  for (const Case& one : cases()) {
    ++settings.seed;
    ASSERT_NO_FATAL_FAILURE(coverage.add(one, settings));
  }
  EXPECT_GT(coverage.intervals, 10'000);
  EXPECT_NEAR(coverage.covering / coverage.intervals, 0.95, 0.008);
  RecordProperty("intervals", std::to_string(coverage.intervals));
  RecordProperty("coverage", std::to_string(coverage.covering / coverage.intervals));
}

TEST(Sampling, TakesOverWhereThereIsNoBudget) {
  Coverage coverage;
  Settings settings{.precision = 0.02, .budget = 0};
  for (const Case& one : cases()) {
    ++settings.seed;
    ASSERT_NO_FATAL_FAILURE(coverage.add(one, settings));
  }
  EXPECT_GT(coverage.intervals, 2'000);
  EXPECT_NEAR(coverage.covering / coverage.intervals, 0.955, 0.02);
}

}  // namespace
}  // namespace arguarena::probabilistic
