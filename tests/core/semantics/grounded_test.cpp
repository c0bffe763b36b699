#include "core/semantics/grounded.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

/// By the definition: the least fixed point of Dung's characteristic function.
Labelling least_fixed_point(Argument size, const std::vector<Attack>& attacks) {
  Labelling labels(size, Label::undecided);
  for (Argument round = 0; round <= size; ++round) {
    for (Argument argument = 0; argument < size; ++argument) {
      const bool defended = std::ranges::all_of(attacks, [&](Attack attack) {
        return attack.to != argument || labels[attack.from] == Label::out;
      });
      if (defended) labels[argument] = Label::in;
    }
    for (const Attack attack : attacks) {
      if (labels[attack.from] == Label::in) labels[attack.to] = Label::out;
    }
  }
  return labels;
}

TEST(Grounded, EqualsTheLeastFixedPoint) {
  Random random;
  for (int trial = 0; trial < 5000; ++trial) {
    const Graph graph = test::random_graph(random, 12);
    ASSERT_EQ(grounded_labelling(graph), least_fixed_point(graph.size(), graph.attack_list()))
        << test::show(graph);
  }
}

TEST(Grounded, MaskedViewEqualsTheSmallerFramework) {
  Random random;
  GroundedLabeller labeller;
  for (int trial = 0; trial < 5000; ++trial) {
    const Graph graph = test::random_graph(random, 12);
    const std::uint64_t present = random.bits() | random.bits();
    const auto keeps = [&](Argument from, Argument to) {
      return (present >> from & present >> to & 1) != 0 && mix(present, from * 12 + to) % 5 != 0;
    };
    std::vector<Argument> members;
    for (const Argument argument : graph.arguments()) {
      if ((present >> argument & 1) != 0) members.push_back(argument);
    }
    std::vector<Attack> attacks = graph.attack_list();
    std::erase_if(attacks, [&](Attack attack) { return !keeps(attack.from, attack.to); });
    const Labelling expected = least_fixed_point(graph.size(), attacks);
    labeller.label(graph, members, keeps);
    for (const Argument member : members) {
      ASSERT_EQ(labeller[member], expected[member]) << test::show(graph);
    }
  }
}

TEST(Grounded, LabelsAChainOfAMillion) {
  constexpr Argument size = 1'000'000;
  std::vector<Attack> attacks;
  for (Argument argument = 1; argument < size; ++argument) {
    attacks.push_back({argument, argument - 1});
  }
  const Labelling labels = grounded_labelling(Graph(size, attacks));
  EXPECT_EQ(labels.front(), Label::out);
  EXPECT_EQ(std::ranges::count(labels, Label::in), size / 2);
}

}  // namespace
}  // namespace arguarena
