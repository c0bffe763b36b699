#include <algorithm>

#include <gtest/gtest.h>

#include "core/framework/generators.hpp"
#include "core/semantics/check.hpp"
#include "core/semantics/engine/patchwork.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/error.hpp"

namespace arguarena {
namespace {

/// Each argument attacks the next.
std::vector<Attack> chain(Argument size) {
  std::vector<Attack> attacks;
  for (Argument argument = 1; argument < size; ++argument) {
    attacks.push_back({argument - 1, argument});
  }
  return attacks;
}

Graph mutual_pairs(Argument pairs) {
  std::vector<Attack> attacks;
  attacks.reserve(2 * pairs);
  for (Argument argument = 0; argument < 2 * pairs; ++argument) {
    attacks.push_back({argument, argument ^ 1});
  }
  return {2 * pairs, std::move(attacks)};
}

TEST(Scale, AnUndecidedChainOfAMillionOverflowsNoStack) {
  constexpr Argument size = 1'000'000;
  std::vector<Attack> attacks = chain(size);
  attacks.push_back({1, 0});
  const Graph graph(size, attacks);
  for (const Semantics semantics :
       {Semantics::preferred, Semantics::stable, Semantics::semi_stable, Semantics::stage}) {
    EXPECT_EQ(Solver(graph, semantics).some_extension()->size(), size / 2) << name_of(semantics);
  }
  EXPECT_EQ(Solver(graph, Semantics::ideal).some_extension(), Extension());
  attacks.back() = {0, 0};
  EXPECT_EQ(Solver({size, attacks}, Semantics::preferred).some_extension(), Extension());
}

TEST(Scale, PatchworkGivesOnlyStableExtensionsAsWished) {
  const Control control;
  const engine::Context context{control};
  Random random;
  int found = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const char* family = seed % 2 == 0 ? "components:size=12,density=0.7,sources=1"
                                       : "communities:size=12,density=0.7,link=0.05";
    const Graph graph = generate(families().parse(family), {600}, seed).graph();
    const engine::Wish wish{random.below(graph.size()), seed % 3 == 0};
    const auto set = engine::patch_together(graph, wish, context);
    if (!set) continue;
    ++found;
    ASSERT_FALSE(find_flaw(graph, Semantics::stable, *set)) << seed;
    ASSERT_TRUE(wish.is_met_by(*set)) << seed;
  }
  EXPECT_GT(found, 30);
}

TEST(Scale, CountsPassSixtyFourBits) {
  const Graph pairs = mutual_pairs(100);
  EXPECT_EQ(Solver(pairs, Semantics::preferred).count(), "1267650600228229401496703205376");
  EXPECT_EQ(Solver(pairs, Semantics::complete).count(),
            "515377520732011331036461129765621272702107522001");
  // A path of n has as many independent sets as the Fibonacci number n + 2.
  EXPECT_EQ(Solver({198, chain(198)}, Semantics::conflict_free).count(),
            "280571172992510140037611932413038677189525");
}

TEST(Scale, EnumerationStreamsAndStopsWhenAsked) {
  const Graph pairs = mutual_pairs(5000);
  for (const Semantics semantics :
       {Semantics::admissible, Semantics::preferred, Semantics::stage}) {
    std::vector<Extension> seen;
    Solver(pairs, semantics).for_each_extension([&](const Extension& set) {
      seen.push_back(set);
      return seen.size() < 100;
    });
    std::ranges::sort(seen);
    EXPECT_EQ(std::unique(seen.begin(), seen.end()) - seen.begin(), 100);
  }
}

TEST(Scale, EveryMethodStopsAtItsDeadline) {
  const Framework hard = generate(families().parse("random"), {1500, 30}, 1);
  for (const Method method : {Method::automatic, Method::search, Method::sat}) {
    const Solver solver(hard.graph(), Semantics::stable, Control().within(0.05), method);
    EXPECT_THROW(solver.some_extension(), TimedOut);
    EXPECT_THROW(solver.count(), TimedOut);
  }
}

void expect_methods_to_agree(const Graph& graph, Semantics semantics, Argument query) {
  const Solver sat(graph, semantics, {}, Method::sat);
  const Solver usual(graph, semantics);
  const Verdict some = usual.credulous(query);
  const Verdict every = usual.skeptical(query);
  EXPECT_EQ(some.accepted, sat.is_credulous(query));
  EXPECT_EQ(every.accepted, sat.is_skeptical(query));
  for (const auto& witness : {some.witness, every.witness}) {
    EXPECT_FALSE(witness && find_flaw(graph, semantics, *witness));
  }
}

/// Brute force cannot reach the sizes where rows span several blocks and the methods take turns.
TEST(Scale, MethodsAgreeOnLargerFrameworks) {
  const std::vector<std::pair<std::string, Shape>> shapes{
      {"random", {70, 8}},   {"random", {90, 45}},    {"small-world", {120, 5}},
      {"grid", {700, 2.6}},  {"random", {600, 3}},    {"communities:size=20", {620}},
      {"grid", {2300, 2.8}}, {"components", {100, 5}}};
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const auto& [family, shape] = shapes[seed % shapes.size()];
    const Framework framework = generate(families().parse(family), shape, seed);
    for (const Semantics semantics : all_semantics) {
      if (semantics == Semantics::stage && shape.arguments > 100) continue;
      SCOPED_TRACE(family + " " + std::to_string(seed) + " " + std::string(name_of(semantics)));
      expect_methods_to_agree(framework.graph(), semantics, Random(seed).below(shape.arguments));
    }
  }
}

}  // namespace
}  // namespace arguarena
