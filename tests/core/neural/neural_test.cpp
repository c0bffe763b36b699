#include <algorithm>
#include <regex>

#include <gmock/gmock.h>

#include "core/formats/argument_set.hpp"
#include "core/neural/dialogue.hpp"
#include "core/support/text.hpp"
#include "tests/core/semantics/brute_force.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena::neural {
namespace {

using testing::ElementsAre;

/// Every set of every framework of up to three arguments, then random larger frameworks with a
/// random set and some admissible ones.
void for_each_case(int random_count,
                   const std::function<void(const Graph&, const Extension&)>& visit) {
  for (Argument size = 0; size <= 3; ++size) {
    for (std::uint32_t bits = 0; bits < 1U << (size * size); ++bits) {
      std::vector<Attack> attacks;
      for (const Argument bit : test::members_of(bits)) attacks.push_back({bit / size, bit % size});
      for (std::uint32_t set = 0; set < 1U << size && !testing::Test::HasFailure(); ++set) {
        visit({size, attacks}, test::members_of(set));
      }
    }
  }
  Random random(3);
  for (int count = 0; count < random_count && !testing::Test::HasFailure(); ++count) {
    const Graph graph = test::random_graph(random, 11);
    visit(graph, test::members_of(random.below(1U << graph.size())));
    for (const Semantics semantics : {Semantics::admissible, Semantics::complete}) {
      visit(graph, random.pick(test::BruteForce(graph).extensions(semantics)));
    }
  }
}

bool holds(const Extension& set, Argument argument) {
  return std::ranges::binary_search(set, argument);
}

bool is_extension(const Graph& graph, Semantics semantics, const Extension& set) {
  return std::ranges::binary_search(test::BruteForce(graph).extensions(semantics), set);
}

int weight_of(const Graph& graph, int layer, Argument from, Argument to) {
  return (from == to ? 2 : 0) - (graph.attacks(from, to) ? (layer == 1 ? 5 : 1) : 0);
}

/// A whole pass by the weight matrices, with nothing kept from earlier rounds.
std::vector<Column> whole_pass(const Graph& graph, const Extension& set) {
  std::vector<Column> columns(graph.size());
  for (const Argument member : set) columns[member] = {{2}, {2}};
  for (int layer = 1; layer < 4; ++layer) {
    for (const Argument to : graph.arguments()) {
      Signal& sum = columns[to].sums[layer];
      for (const Argument from : graph.arguments()) {
        sum += weight_of(graph, layer, from, to) * columns[from].outputs[layer - 1];
      }
      const std::array<Signal, 4> fires_at{0, 4, 5 * std::ssize(graph.attackers(to)), 1};
      if (sum >= fires_at[layer]) columns[to].outputs[layer] = 2;
      if (layer == 1 && sum <= -5) columns[to].outputs[layer] = -5;
      if (layer == 3 && sum < 0) columns[to].outputs[layer] = -2;
    }
  }
  return columns;
}

TEST(Network, GivesTheSumsOfThePapersExample) {
  const Framework framework =
      test::framework_of("arg(i). arg(k). arg(j). att(i,k). att(k,i). att(j,k).");
  const neural::Run run(framework.graph(), {0});
  ASSERT_EQ(run.rounds.size(), 2);
  EXPECT_THAT(run.columns_after(1), ElementsAre(Column{{2, 4, 9, 4}, {2, 2, 2, 2}},
                                                Column{{0, -10, -12, -4}, {0, -5, 0, -2}},
                                                Column{{0, 0, 0, 4}, {0, 0, 2, 2}}));
  EXPECT_THAT(proponent_in(run.last), ElementsAre(0, 2));
  EXPECT_THAT(opponent_in(run.last), ElementsAre(1));
}

TEST(Network, RoundsOfChangesEqualWholePasses) {
  for_each_case(2'000, [](const Graph& graph, const Extension& set) {
    const neural::Run run(graph, set);
    Extension fed = set;
    for (std::size_t count = 1; count <= run.rounds.size(); ++count) {
      const std::vector<Column> columns = whole_pass(graph, fed);
      ASSERT_EQ(run.columns_after(count), columns) << test::show(graph);
      const Extension held = proponent_in(columns);
      ASSERT_EQ(held == fed || !std::ranges::includes(held, fed), count == run.rounds.size());
      fed = held;
    }
  });
}

TEST(Network, ALongChainChangesEachColumnAFewTimes) {
  constexpr Argument size = 100'000;
  std::vector<Attack> attacks;
  for (Argument from = 0; from + 1 < size; ++from) attacks.push_back({from, from + 1});
  const neural::Run run({size, attacks}, {});
  std::size_t changes = 0;
  for (const Round& round : run.rounds) changes += round.changes.size();
  EXPECT_EQ(run.rounds.size(), size / 2 + 1);
  EXPECT_LE(changes, 2 * size);
  EXPECT_EQ(proponent_in(run.last).size(), size / 2);
}

TEST(Verdicts, EqualBruteForce) {
  for_each_case(4'000, [](const Graph& graph, const Extension& set) {
    const std::vector<Finding> verdicts = verdicts_of(graph, neural::Run(graph, set));
    ASSERT_EQ(verdicts.size(), 7);
    for (const auto& [semantics, flaw] : verdicts) {
      ASSERT_EQ(!flaw, is_extension(graph, semantics, set))
          << name_of(semantics) << testing::PrintToString(set) << test::show(graph);
    }
  });
}

/// Reads a dialogue as a person would, knowing only the framework. A sentence that it cannot read
/// counts as false.
class Listener {
 public:
  Listener(const Framework& framework, Extension declared)
      : framework_(framework), declared_(std::move(declared)), held_(declared_) {}

  bool is_true(const Line& line) {
    if (line.round != std::exchange(round_, line.round)) {
      fed_ = held_;
      held_.clear();
      for (const Argument argument : framework_.graph().arguments()) {
        if (defends(fed_, argument) && !attacks(fed_, argument)) held_.push_back(argument);
      }
    }
    text_ = line.text;
    if (line.speaker == Speaker::judge) return is_true_verdict();
    return line.speaker == Speaker::proponent ? is_true_claim() : is_true_reply();
  }

  std::size_t semantics_judged = 0;

 private:
  /// In the pattern, # stands for a name and @ for a set.
  bool reads(const std::string& pattern) {
    static std::map<std::string, std::regex> compiled;
    if (!compiled.contains(pattern)) {
      const std::string names = std::regex_replace(pattern, std::regex("#"), R"((\d+))");
      compiled[pattern] = std::regex_replace(names, std::regex("@"), R"((\{[^}]*\}))");
    }
    return std::regex_match(text_, parts_, compiled[pattern]);
  }
  Argument one(int part) const { return framework_.at(parts_.str(part)); }
  Extension set(int part) const { return parse_argument_set(framework_, parts_.str(part)); }

  bool attacks(const Extension& set, Argument target) const {
    return std::ranges::any_of(
        set, [&](Argument member) { return framework_.graph().attacks(member, target); });
  }
  bool attacks_all(const Extension& set, std::span<const Argument> targets) const {
    return std::ranges::all_of(targets, [&](Argument target) { return attacks(set, target); });
  }
  bool defends(const Extension& set, Argument argument) const {
    return attacks_all(set, framework_.graph().attackers(argument));
  }
  Extension range(const Extension& set) const {
    Extension decided;
    for (const Argument argument : framework_.graph().arguments()) {
      if (holds(set, argument) || attacks(set, argument)) decided.push_back(argument);
    }
    return decided;
  }
  bool is_told_right(const std::string& verb, const Extension& set) const {
    return std::ranges::all_of(set, [&](Argument member) {
      return holds(held_, member) && holds(fed_, member) == (verb == "keep");
    });
  }

  bool is_true_defence(Argument argument, const std::string& defence) {
    std::size_t answered = 0;
    for (const std::string& clause : split(defence, ';')) {
      text_ = clause;
      if (reads(R"(# attacks it, but # attacks \1)") && attacks({one(1)}, argument) &&
          holds(fed_, one(2)) && attacks({one(2)}, one(1))) {
        ++answered;
      } else if (reads("I also answer # more attacks?")) {
        answered += std::stoul(parts_[1]);
      } else if (clause != "nothing attacks it") {
        return false;
      }
    }
    return answered == framework_.graph().attackers(argument).size();
  }

  bool is_true_claim() {
    if (reads("I declare @.")) return set(1) == declared_;
    if (reads("I (keep|assert) #: (.*).")) {
      return is_told_right(parts_[1], {one(2)}) && is_true_defence(one(2), parts_[3]);
    }
    if (reads("I also (keep|assert) @, with an answer to every attack.")) {
      return is_told_right(parts_[1], set(2));
    }
    if (reads("What I now hold attacks @.")) return attacks_all(held_, set(1));
    if (reads("I hold @, and can defend nothing more.")) return set(1) == held_ && held_ == fed_;
    Extension lost;
    std::ranges::set_difference(fed_, held_, std::back_inserter(lost));
    return reads("I give up @.") && set(1) == lost;
  }

  bool is_true_reply() {
    if (reads("I acknowledge that it conflicts with @.")) return attacks_all(held_, set(1));
    if (reads("You have answered every attack on it.")) {
      return is_extension(framework_.graph(), Semantics::admissible, held_);
    }
    if (reads("# attacks itself.")) return holds(declared_, one(1)) && attacks({one(1)}, one(1));
    if (reads("# attacks #, and you declared both.")) return is_attack_on_member(1, 2, true);
    return reads(R"(# attacks #, and nothing that you declared attacks \1.)") &&
           is_attack_on_member(1, 2, false);
  }

  bool is_attack_on_member(int from, int to, bool from_within) const {
    return holds(declared_, one(to)) && attacks({one(from)}, one(to)) &&
           (from_within ? holds(declared_, one(from)) : !attacks(declared_, one(from)));
  }

  bool is_true_verdict() {
    if (!reads("@ is (not )?([^:]*)(?:: (.*))?.") || set(1) != declared_) return false;
    const bool met = !parts_[2].matched;
    static const std::regex conjunction(" and | or ");
    for (const auto& name : split(std::regex_replace(parts_.str(3), conjunction, ","), ',')) {
      if (is_extension(framework_.graph(), semantics_named(name), declared_) != met) return false;
      ++semantics_judged;
    }
    text_ = parts_.str(4);
    return met || is_true_reason();
  }

  bool is_true_reason() {
    const Graph& graph = framework_.graph();
    if (reads("it holds the attack from # to #")) return is_attack_on_member(1, 2, true);
    if (reads("it cannot defend # against #")) return is_attack_on_member(2, 1, false);
    if (reads("it defends # and leaves it out")) {
      return defends(declared_, one(1)) && !holds(declared_, one(1));
    }
    if (reads("it neither holds nor attacks #")) return !holds(range(declared_), one(1));
    if (reads("from the empty set the network reaches @, without #")) {
      return is_extension(graph, Semantics::grounded, set(1)) && holds(declared_, one(2)) &&
             !holds(set(1), one(2));
    }
    const bool larger = reads("the network also keeps the larger set @, with #");
    if (!larger && !reads("the network also keeps @, which decides the same arguments and #")) {
      return false;
    }
    const Extension own = larger ? declared_ : range(declared_);
    const Extension rival = larger ? set(1) : range(set(1));
    return is_extension(graph, Semantics::admissible, set(1)) &&
           std::ranges::includes(rival, own) && holds(rival, one(2)) && !holds(own, one(2));
  }

  const Framework& framework_;
  Extension declared_;
  Extension held_;
  Extension fed_;
  std::size_t round_ = 0;
  std::string text_;
  std::smatch parts_;
};

TEST(Dialogue, EverySentenceIsTrueAndEverySemanticsIsJudged) {
  for_each_case(2'000, [](const Graph& graph, const Extension& set) {
    const Framework framework(graph);
    const neural::Run run(graph, set);
    Listener listener(framework, set);
    for (const Line& line : dialogue_of(framework, run, verdicts_of(graph, run))) {
      ASSERT_TRUE(listener.is_true(line)) << line.text << '\n' << test::show(graph);
    }
    ASSERT_EQ(listener.semantics_judged, 7);
  });
}

}  // namespace
}  // namespace arguarena::neural
