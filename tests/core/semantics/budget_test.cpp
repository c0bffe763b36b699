#include "core/semantics/budget.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/framework/builder.hpp"
#include "core/semantics/grounded.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

Framework with_random_weights(const Graph& graph, Random& random) {
  FrameworkBuilder builder;
  for (const Argument argument : graph.arguments()) builder.add_argument(std::to_string(argument));
  for (const Attack attack : graph.attack_list())
    builder.add_attack(attack, {.weight = 1.0 * random.below(6)});
  return std::move(builder).build();
}

/// For each argument, by trying every set of attacks.
std::vector<double> least_budgets(const Framework& framework) {
  const std::vector<Attack> attacks = framework.graph().attack_list();
  std::vector<double> least(framework.size(), 1e9);
  for (std::uint32_t dropped = 0; dropped < 1U << attacks.size(); ++dropped) {
    std::vector<Attack> kept;
    double weight = 0;
    for (std::size_t index = 0; index < attacks.size(); ++index) {
      if ((dropped >> index & 1) == 0) kept.push_back(attacks[index]);
      weight += (dropped >> index & 1) * framework.details(attacks[index]).weight;
    }
    const Labelling labels = grounded_labelling(Graph(framework.size(), kept));
    for (Argument argument = 0; argument < framework.size(); ++argument) {
      if (labels[argument] == Label::in) least[argument] = std::min(least[argument], weight);
    }
  }
  return least;
}

TEST(Budget, EqualsBruteForceAtTheThreshold) {
  Random random;
  for (int trial = 0; trial < 3000; ++trial) {
    const Graph graph = test::random_graph(random, 7);
    if (graph.attack_count() > 11) continue;
    const Framework framework = with_random_weights(graph, random);
    const std::vector<double> least = least_budgets(framework);
    for (const Argument argument : graph.arguments()) {
      const auto found = accept_within_budget(framework, argument, least[argument]);
      ASSERT_TRUE(found) << argument << test::show(graph);
      ASSERT_EQ(found->weight, least[argument]);
      ASSERT_TRUE(std::ranges::binary_search(found->extension, argument));
      if (least[argument] > 0) {
        ASSERT_FALSE(accept_within_budget(framework, argument, least[argument] - 0.5));
      }
    }
  }
}

TEST(Budget, DecimalWeightsAddUpAsWritten) {
  const Framework framework = test::framework_of(R"({"arguments": ["a", "b", "c"], "attacks": [
      {"from": "b", "to": "a", "weight": 0.1}, {"from": "c", "to": "a", "weight": 0.2}]})");
  EXPECT_TRUE(accept_within_budget(framework, 0, 0.3));
  EXPECT_FALSE(accept_within_budget(framework, 0, 0.2999));
}

}  // namespace
}  // namespace arguarena
