#include "core/semantics/solver.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/semantics/check.hpp"
#include "tests/core/semantics/brute_force.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using Extensions = std::vector<Extension>;

void expect_acceptance(const Solver& solver, const Extensions& truth, Argument argument) {
  const auto holds = [&](const Extension& set) {
    return std::ranges::binary_search(set, argument);
  };
  const Verdict some = solver.credulous(argument);
  const Verdict every = solver.skeptical(argument);
  ASSERT_EQ(some.accepted, std::ranges::any_of(truth, holds)) << "DC " << argument + 1;
  ASSERT_EQ(every.accepted, std::ranges::all_of(truth, holds)) << "DS " << argument + 1;
  ASSERT_EQ(solver.is_credulous(argument), some.accepted) << argument + 1;
  ASSERT_EQ(solver.is_skeptical(argument), every.accepted) << argument + 1;
  ASSERT_EQ(some.witness.has_value(), some.accepted);
  ASSERT_EQ(every.witness.has_value(), !every.accepted);
  if (some.witness) {
    ASSERT_TRUE(holds(*some.witness) && std::ranges::binary_search(truth, *some.witness));
  }
  if (every.witness) {
    ASSERT_TRUE(!holds(*every.witness) && std::ranges::binary_search(truth, *every.witness));
  }
}

void expect_every_task(const Graph& graph, Method method, const Extension& queries) {
  const test::BruteForce brute_force(graph);
  for (const Semantics semantics : all_semantics) {
    SCOPED_TRACE(std::string(name_of(semantics)) + "\n" + test::show(graph));
    const Extensions truth = brute_force.extensions(semantics);
    const Solver solver(graph, semantics, {}, method);
    Extensions listed;
    solver.for_each_extension([&](const Extension& set) {
      listed.push_back(set);
      return true;
    });
    std::ranges::sort(listed);
    ASSERT_EQ(listed, truth);
    ASSERT_EQ(solver.count(), std::to_string(truth.size()));
    const auto some = solver.some_extension();
    ASSERT_TRUE(some ? std::ranges::binary_search(truth, *some) : truth.empty());
    for (const Argument argument : queries) {
      ASSERT_NO_FATAL_FAILURE(expect_acceptance(solver, truth, argument));
    }
  }
}

/// Small clusters with attacks mostly one way between them, and many mutual attacks within.
Graph layered_graph(Random& random) {
  const Argument size = 6 + random.below(7);
  const Argument width = 2 + random.below(3);
  const double mutual = random.real();
  std::vector<Attack> attacks;
  for (Argument from = 0; from < size; ++from) {
    for (Argument to = 0; to < size; ++to) {
      const bool near = from / width == to / width;
      if (!random.chance(from == to ? 0.08 : near ? 0.5 : from < to ? 0.12 : 0.005)) continue;
      attacks.push_back({from, to});
      if (near && random.chance(mutual)) attacks.push_back({to, from});
    }
  }
  return {size, std::move(attacks)};
}

class EachMethod : public testing::TestWithParam<Method> {};

TEST_P(EachMethod, EqualsBruteForceOnAllFrameworksOfUpToThreeArguments) {
  for (Argument size = 0; size <= 3; ++size) {
    for (std::uint32_t relation = 0; relation < 1U << size * size; ++relation) {
      std::vector<Attack> attacks;
      for (const Argument pair : test::members_of(relation)) {
        attacks.push_back({pair / size, pair % size});
      }
      ASSERT_NO_FATAL_FAILURE(
          expect_every_task({size, attacks}, GetParam(), test::members_of((1U << size) - 1)));
    }
  }
}

TEST_P(EachMethod, EqualsBruteForceOnRandomFrameworks) {
  Random random(static_cast<std::uint64_t>(GetParam()));
  for (int trial = 0; trial < 3000; ++trial) {
    const Graph graph = trial % 2 == 0 ? test::random_graph(random, 12) : layered_graph(random);
    const Extension queries{random.below(graph.size()), random.below(graph.size())};
    ASSERT_NO_FATAL_FAILURE(expect_every_task(graph, GetParam(), queries));
  }
}

INSTANTIATE_TEST_SUITE_P(Solver, EachMethod,
                         testing::Values(Method::automatic, Method::search, Method::sat));

TEST(Check, FindsAFlawInJustTheSetsThatAreNoExtensions) {
  Random random;
  for (int trial = 0; trial < 400; ++trial) {
    const Graph graph = test::random_graph(random, 7);
    const test::BruteForce brute_force(graph);
    for (const Semantics semantics : all_semantics) {
      const Extensions truth = brute_force.extensions(semantics);
      for (std::uint32_t bits = 0; bits < 1U << graph.size(); ++bits) {
        const Extension set = test::members_of(bits);
        ASSERT_EQ(!find_flaw(graph, semantics, set), std::ranges::binary_search(truth, set))
            << name_of(semantics) << " " << bits << "\n"
            << test::show(graph);
      }
    }
  }
}

}  // namespace
}  // namespace arguarena
