#include "core/probabilistic/inference.hpp"

#include <cmath>
#include <future>

#include <gtest/gtest.h>

#include "core/formats/argument_set.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/builder.hpp"
#include "core/framework/generators.hpp"
#include "core/probabilistic/engine/compilation.hpp"
#include "core/probabilistic/engine/elimination.hpp"
#include "core/probabilistic/engine/sampling.hpp"
#include "core/probabilistic/engine/worlds.hpp"
#include "core/probabilistic/wording.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/text.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::probabilistic {
namespace {

Answer ask(const Framework& framework, const Query& query, const Settings& settings = {}) {
  return infer(framework, query, settings).front();
}

/// The graph, with each attack's probability drawn by the function.
Framework with_probabilities(const Graph& graph, const std::function<double()>& draw) {
  FrameworkBuilder builder;
  for (const Argument argument : graph.arguments()) builder.add_argument(std::to_string(argument));
  for (const Attack attack : graph.attack_list())
    builder.add_attack(attack, {.probability = draw()});
  return std::move(builder).build();
}

Framework generated(std::string_view family, Argument size, double degree, double uncertain = 1) {
  Random random(size);
  return with_probabilities(generate(families().parse(family), {size, degree}, size).graph(), [&] {
    return random.chance(uncertain) ? (1 + random.below(9)) / 10.0 : 1;
  });
}

Framework path(Argument size, bool closed, double probability) {
  std::vector<Attack> attacks;
  for (Argument from = 0; from + (closed ? 0 : 1) < size; ++from) {
    attacks.push_back({from, (from + 1) % size});
  }
  return with_probabilities({size, attacks}, [&] { return probability; });
}

Query about_all(const Framework& framework, Semantics semantics, Kind kind) {
  const auto all = framework.graph().arguments();
  return {semantics, kind, {all.begin(), all.end()}};
}

TEST(Chance, KeepsItsDigitsFarBelowTheRangeOfADouble) {
  Chance tiny = 1;
  for (int count = 0; count < 1'000; ++count) tiny *= 0.1;
  EXPECT_EQ(tiny.value(), 0);
  EXPECT_NEAR(tiny.log10(), -1'000, 1e-10);
  EXPECT_EQ(to_text(tiny + tiny * 1.5), "2.5e-1000");
  EXPECT_NEAR((tiny / (tiny + tiny)).value(), 0.5, 1e-15);
  EXPECT_EQ((tiny + 0.25).value(), 0.25);
  EXPECT_DOUBLE_EQ((Chance(0x1.8p-256) + Chance(0x1p-257)).value(), 0x1p-255);
  EXPECT_TRUE((tiny * 0).is_zero());
  EXPECT_EQ(to_text(1 - 1e-12, 4), "0.999999999999");
}

TEST(Inference, ReproducesTheKnownAnswers) {
  SKIP_WITHOUT_DATA("probabilistic");
  int checked = 0;
  const std::string table = test::read_file(test::data_path("probabilistic/ANSWERS.tsv"));
  for (const std::string& line : split(table, '\n')) {
    std::vector<std::string> cells = split(line, '\t');
    cells.resize(6);
    const auto logarithm = parse_number(cells[4]);
    const auto probability = parse_number(cells[5]);
    if (!logarithm && !probability) continue;
    const Framework framework = load_framework(test::data_path("probabilistic/" + cells[0]));
    const Answer answer =
        ask(framework,
            {semantics_named(cells[1]), cells[2] == "set" ? Kind::set : Kind::credulous,
             parse_argument_set(framework, cells[3])},
            {.method = Method::exact});
    EXPECT_NEAR(answer.chance.log10(), logarithm ? *logarithm : std::log10(*probability),
                cells[0].starts_with("paftd") ? 1e-7 : 2e-9)
        << cells[0] << ' ' << cells[1];
    ++checked;
  }
  EXPECT_EQ(checked, 35);
}

TEST(Inference, TinyProbabilitiesLoseNoDigits) {
  const Framework pair = test::framework_of("arg(a). arg(b). att(a,b):-1e-200. att(b,a):-1e-200.");
  EXPECT_NEAR(ask(pair, {Semantics::complete, Kind::set, {}}).chance.log10(), -400, 1e-12);
  EXPECT_NEAR(ask(pair, {Semantics::stable, Kind::set, {0}}).chance.log10(), -200, 1e-12);
  const Answer ring = ask(path(5'000, true, 0.1), {Semantics::complete, Kind::set, {}});
  EXPECT_EQ(ring.technique, Technique::elimination);
  EXPECT_NEAR(ring.chance.log10(), -5'000, 1e-8);
}

TEST(Inference, LongChainsHaveAClosedForm) {
  // In the limit, x = 1 - 0.25 x.
  const Answer end =
      ask(path(200'000, false, 0.25), {Semantics::stage, Kind::skeptical, {199'999}});
  EXPECT_EQ(end.technique, Technique::closed_form);
  EXPECT_NEAR(end.chance.value(), 0.8, 1e-12);
}

TEST(Inference, CertainFrameworksGetTheSolversAnswerWithNoBudget) {
  const Framework framework = generated("random", 80, 3, 0);
  for (const Semantics semantics : {Semantics::preferred, Semantics::stable, Semantics::ideal}) {
    const Query query = about_all(framework, semantics, Kind::credulous);
    const auto answers = infer(framework, query, {.method = Method::exact, .budget = 0});
    for (const Argument argument : query.arguments) {
      EXPECT_EQ(answers[argument].chance.value(),
                Solver(framework.graph(), semantics).is_credulous(argument) ? 1 : 0);
    }
  }
}

TEST(Inference, TechniquesAgreeOnFrameworksTooLargeForBruteForce) {
  for (Argument size = 12; size < 22; ++size) {
    const Constellation model(generated(size % 2 == 0 ? "grid" : "random", size, 2.5));
    Budget budget(1e8, {});
    const double by_diagram = compile({model, {Semantics::complete}}, budget).front().value();
    EXPECT_NEAR(chance_all_attacked(model, budget).value(), by_diagram, 1e-12 * by_diagram);
  }
  // Here the search for attackers goes on for several stages, and can end early.
  for (Argument size = 100; size < 130; ++size) {
    const Framework framework = generated("small-world", size, 2, 0.03);
    for (const Semantics semantics : {Semantics::grounded, Semantics::preferred}) {
      Budget budget(1e9, {});
      const Constellation model(framework);
      const auto all =
          sum_over_worlds({model, about_all(framework, semantics, Kind::skeptical)}, budget);
      for (const Argument argument : {3, 50, 99}) {
        const auto one = sum_over_worlds({model, {semantics, Kind::skeptical, {argument}}}, budget);
        EXPECT_NEAR(one.front().value(), all[argument].value(), 1e-12);
      }
    }
  }
}

TEST(Budget, RunningOutFallsBackToSamplingOrRefuses) {
  const Framework framework = generated("random", 16, 3);
  const Query query{Semantics::preferred, Kind::credulous, {5}};
  const Answer truth = ask(framework, query, {.method = Method::exact});
  // Each budget ends in the middle of another operation.
  for (int thousands = 1; thousands < 60; thousands += 3) {
    const Answer answer = ask(framework, query, {.precision = 0.02, .budget = thousands / 1e3});
    ASSERT_TRUE(answer.sample);
    EXPECT_NEAR(answer.chance.value(), truth.chance.value(), 0.05);
  }
  EXPECT_THROW(ask(framework, query, {.method = Method::exact, .budget = 0.01}), BudgetExceeded);
  EXPECT_THROW(ask(generated("random", 3'000, 6), {Semantics::grounded, Kind::credulous, {0}},
                   {.method = Method::exact, .budget = 0.3}),
               BudgetExceeded);
}

TEST(Budget, EasyArgumentsStayExactBesideHardOnes) {
  FrameworkBuilder builder;
  const Framework hard = generated("random", 40, 8);
  for (Argument argument = 0; argument < 48; ++argument)
    builder.add_argument(std::to_string(argument));
  for (const Attack attack : hard.graph().attack_list())
    builder.add_attack(attack, hard.details(attack));
  for (Argument step = 0; step < 8; ++step) {
    builder.add_attack({40 + step, 40 + (step + 1) % 8}, {.probability = 0.5});
  }
  const Framework both = std::move(builder).build();
  const auto answers = infer(both, about_all(both, Semantics::grounded, Kind::credulous),
                             {.precision = 0.02, .budget = 0.3});
  EXPECT_TRUE(answers[0].sample);
  EXPECT_FALSE(answers[47].sample);
  EXPECT_DOUBLE_EQ(answers[47].chance.value(), 0.5 + 0.125 + 0.03125 + 0.0078125);
}

TEST(Sampling, NoHitsGiveOnlyABound) {
  const Answer answer = ask(path(100, true, 0.5), {Semantics::complete, Kind::set, {}},
                            {.method = Method::sample, .samples = 6'400});
  ASSERT_TRUE(answer.is_only_a_bound());
  EXPECT_EQ(short_text(answer), "< 0.0006");
  // The roots p of (81/263 - p)^2 = 1.96^2 p (1 - p) / 263.
  EXPECT_NEAR(sample_of(81, 263).low.value(), 0.2553, 5e-5);
  EXPECT_NEAR(sample_of(81, 263).high.value(), 0.3662, 5e-5);
}

TEST(Control, StopsDiagramsAndSampling) {
  const Framework framework = generated("random", 60, 5);
  for (const Method method : {Method::exact, Method::sample}) {
    EXPECT_THROW(
        infer(framework, {Semantics::grounded, Kind::credulous, {0}},
              {.method = method, .precision = 1e-6, .budget = 1e4}, Control().within(0.05)),
        TimedOut);
  }
}

TEST(Control, ThreadsTakeTurnsWithTheDiagrams) {
  const Framework framework = generated("grid", 16, 2.5);
  const auto work = [&] { return ask(framework, {Semantics::preferred, Kind::credulous, {5}}); };
  auto first = std::async(std::launch::async, work);
  auto second = std::async(std::launch::async, work);
  const Answer answer = first.get();
  EXPECT_EQ(answer.technique, Technique::diagrams);
  EXPECT_EQ(answer.chance.value(), second.get().chance.value());
}

}  // namespace
}  // namespace arguarena::probabilistic
