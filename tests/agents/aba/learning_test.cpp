#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "agents/aba/learning/tables.hpp"
#include "agents/aba/learning/validation.hpp"
#include "agents/induction/data/schema.hpp"
#include "core/aba/document.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/aba/solving/reasoner.hpp"
#include "core/support/text.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::aba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array cautions{Caution::every_extension, Caution::some_extension};

struct Checked {
  Learnt learnt;
  /// The examples' constants that learnt rules name.
  std::set<std::string> named;
};

/// Learns, saves, reads back, and checks the result against the examples.
Checked learn_and_check(const Input& background, const Input& examples, Caution caution) {
  Checked result{learn(read_program({background, examples}), caution)};
  const Program& program = result.learnt.program;
  const std::string saved = saved_text({background}, "", result.learnt.statements());
  const Document document = read_document({{Input::from_text(saved, "saved")}, examples});
  const Fit fit = Reasoner(document.framework).fit(document.examples);
  EXPECT_TRUE(caution == Caution::every_extension ? fit.all : fit.some) << saved;
  std::set<Term> individuals;
  for (const auto* side : {&program.positives, &program.negatives}) {
    for (const Clause& each : *side)
      individuals.insert(each.head.terms.begin(), each.head.terms.end());
  }
  for (const Clause& rule : std::span(program.rules).subspan(result.learnt.background.rules)) {
    Clause::for_each_term(rule, [&](Term term) {
      if (individuals.contains(term)) result.named.emplace(program.symbols.text(term));
    });
  }
  return result;
}

Checked learn_and_check(const std::string& background, const std::string& examples,
                        Caution caution = Caution::every_extension) {
  return learn_and_check(Input::from_text(background, "background"),
                         Input::from_text(examples, "examples"), caution);
}

std::vector<std::string> rules_from(const std::string& background, const std::string& examples) {
  return learn_and_check(background, examples).learnt.rules();
}

TEST(AbaLearning, SolvesThePublishedProblems) {
  SKIP_WITHOUT_DATA("aba/learning");
  const std::map<std::string, std::set<std::string>> twins{
      {"04", {"b"}}, {"05", {"b"}}, {"08", {"66"}}};
  int problems = 0;
  for (const auto& entry : std::filesystem::directory_iterator(test::data_path("aba/learning"))) {
    if (entry.path().extension() != ".aba") continue;
    ++problems;
    const std::string number = entry.path().filename().string().substr(0, 2);
    SCOPED_TRACE(number);
    const Input goal = Input::open(std::filesystem::path(entry.path()).replace_extension(".goal"));
    for (const Caution caution : cautions) {
      const Checked result = learn_and_check(Input::open(entry.path()), goal, caution);
      const bool names = caution == Caution::every_extension && twins.contains(number);
      EXPECT_EQ(result.named, names ? twins.at(number) : std::set<std::string>());
      EXPECT_EQ(result.learnt.trace.notes.empty(), !names);
      EXPECT_LE(result.learnt.rules().size(), number < "09" ? 7 : 70);
    }
  }
  EXPECT_EQ(problems, 10);
}

TEST(AbaLearning, FindsExceptionsToExceptionsAndTellsHow) {
  const auto story = test::source_path("experiments/examples/aba/birds");
  const Checked result = learn_and_check(Input::open(story / "background.aba"),
                                         Input::open(story / "examples.aba"), cautions[0]);
  EXPECT_THAT(result.learnt.rules(),
              testing::UnorderedElementsAre(
                  "flies(X) :- bird(X), normal_1(X).", "flies(X) :- bat(X).",
                  "abnormal_1(X) :- penguin(X), normal_2(X).", "abnormal_2(X) :- has_jetpack(X)."));
  std::set<std::string_view> kinds;
  for (const Transformation& step : result.learnt.trace.steps) kinds.insert(step.name());
  EXPECT_THAT(kinds,
              ElementsAre("assumption introduction", "folding", "rote learning", "subsumption"));
}

TEST(AbaLearning, LearnsRelationsLabelsAndThresholds) {
  EXPECT_THAT(rules_from("parent(a,b). parent(b,c). parent(c,d). parent(b,e).",
                         "pos(grand(a,c)). pos(grand(b,d)). pos(grand(a,e))."
                         "neg(grand(a,b)). neg(grand(a,d)). neg(grand(b,e)). neg(grand(b,c))."),
              ElementsAre("grand(X,Y) :- parent(X,Z), parent(Z,Y)."));
  EXPECT_THAT(
      rules_from("fur(a). fur(b). fins(c).",
                 "pos(kind(a,cat)). pos(kind(b,cat)). pos(kind(c,fish)). neg(kind(c,cat))."),
      ElementsAre("kind(X,cat) :- fur(X).", "kind(X,fish) :- fins(X)."));
  EXPECT_THAT(
      rules_from("age(a,3). age(b,17). age(c,18). age(d,40). age(e,71).",
                 "neg(adult(a)). neg(adult(b)). pos(adult(c)). pos(adult(d)). pos(adult(e))."),
      ElementsAre("adult(X) :- age(X,Y), Y > 17."));
}

TEST(AbaLearning, LooksFurtherBeforeItNamesAnExample) {
  const std::string background = "e(a,b). e(b,c). e(c,d). goal(d). e(k,l). e(l,m). e(m,n).";
  const Checked result = learn_and_check(background, "pos(p(a)). neg(p(k)).");
  EXPECT_THAT(result.named, IsEmpty());
}

TEST(AbaLearning, DoesNotGeneraliseIntoAConflictOverUnlabelledCases) {
  const std::string background =
      "q(a). r(c). q(n). r(n). v(X) :- pacifist(X). w(X) :- militarist(X)."
      "assumption(v(X)). assumption(w(X)). contrary(v(X),w(X)). contrary(w(X),v(X)).";
  EXPECT_THAT(learn_and_check(background, "pos(pacifist(a)). pos(militarist(c)).").named,
              IsEmpty());
}

TEST(AbaLearning, SaysWhyThereIsNoSolution) {
  const auto cause = [](const std::string& text) -> std::string {
    try {
      learn(read_program({Input::from_text(text, "x")}));
    } catch (const NoSolution& error) {
      return error.what();
    }
    return "solved";
  };
  EXPECT_THAT(cause("q(a). p(X) :- q(X). neg(p(a))."),
              HasSubstr("derives the negative example p(a)"));
  EXPECT_THAT(cause("p(X) :- q(X). pos(q(a)). neg(p(a))."), HasSubstr("q(a), p(a)"));
  EXPECT_THAT(cause("assumption(a). contrary(a,b). a. b. pos(p)."),
              HasSubstr("no stable extension exists"));
}

/// Any labelling of individuals with random traits has a solution, and only twins may be named.
TEST(AbaLearning, NamesOnlyTwinsInRandomTables) {
  Random random;
  for (int round = 0; round < 600; ++round) {
    std::string background;
    std::string examples;
    std::vector<std::uint32_t> traits(2 + random.below(14));
    std::map<std::uint32_t, int> sides;
    for (std::size_t index = 0; index < traits.size(); ++index) {
      traits[index] = random.below(16);
      for (int bit = 0; bit < 4; ++bit) {
        if ((traits[index] >> bit & 1) != 0) background += fmt::format("f{}({}). ", bit, index);
      }
      const bool positive = random.chance(0.5);
      sides[traits[index]] |= positive ? 1 : 2;
      examples += fmt::format("{}(p({})). ", positive ? "pos" : "neg", index);
    }
    if (round % 2 == 0) background += "p(X) :- f0(X), a(X). assumption(a(X)). contrary(a(X),c(X)).";
    SCOPED_TRACE(background + examples);
    for (const std::string& name : learn_and_check(background, examples).named) {
      ASSERT_EQ(sides[traits[std::stoul(name)]], 3) << name;
    }
    ASSERT_THAT(learn_and_check(background, examples, cautions[1]).named, IsEmpty());
  }
}

/// The examples are read off an extension of the background with further rules, so they can be met.
TEST(AbaLearning, SolvesRandomCyclicAndNonFlatBackgrounds) {
  Random random(2);
  const auto rules = [&](int count) {
    std::string text;
    for (; count > 0; --count) {
      text += fmt::format("{}(X) :- ", "pqrstupqrsta"[random.below(12)]);
      text += fmt::format("{}(X), ", "pqrstufgab"[random.below(10)]);
      text += fmt::format("{}(X).\n", "fghab"[random.below(5)]);
    }
    return text;
  };
  int solvable = 0;
  for (int round = 0; round < 500; ++round) {
    const std::string background =
        "f(1). f(2). f(3). g(2). g(4). h(3). h(4). h(5). f(6).\n"
        "assumption(a(X)). contrary(a(X),s(X)). assumption(b(X)). contrary(b(X),t(X)).\n" +
        rules(5);
    const Document whole = read_document({{Input::from_text(background + rules(4), "whole")}});
    const auto extension = Reasoner(whole.framework).stable();
    if (!extension) continue;
    ++solvable;
    const Marks derived = derive(whole.framework, *extension);
    std::string examples = "neg(z(1)).";
    for (const Atom atom : whole.framework.atoms()) {
      if (whole.name(atom) < "p" || random.chance(0.5)) continue;
      examples += fmt::format("{}({}). ", derived[atom] != 0 ? "pos" : "neg", whole.name(atom));
    }
    SCOPED_TRACE(background + examples);
    learn_and_check(background, examples);
    ASSERT_THAT(learn_and_check(background, examples, cautions[1]).named, IsEmpty());
  }
  EXPECT_GT(solvable, 150);
}

TEST(AbaLearning, LearnsATableWhateverItsTextsAre) {
  std::string csv = "Leaf shape,Size,pos,Ripe?\n";
  for (int row = 0; row < 60; ++row) {
    const bool round = row % 2 == 0;
    const int size = row / 2 % 6;
    csv += fmt::format("{},{}.5,{},{}\n", round ? "it's (round)." : "r1", size,
                       row % 7 == 0 ? "?" : "X", round && size > 2 ? "Yes" : "no");
  }
  const auto data = induction::prepare(induction::read_table(Input::from_text(csv, "fruit.csv")));
  const TableProblem problem = table_problem(data, "Yes");
  const Checked result = learn_and_check(problem.background, problem.examples, cautions[0]);
  ASSERT_EQ(result.learnt.rules().size(), 1);
  EXPECT_THAT(result.learnt.rules()[0],
              testing::AllOf(HasSubstr("Y > 2.5"), HasSubstr("leaf_shape(X,'it\\'s (round).')")));

  const TableProblem both = table_problem(data);
  const Program program = read_program({both.background, both.examples});
  EXPECT_EQ(test_accuracy(program, make_folds(program, 5, 1), cautions[0]), 100);
}

TEST(AbaLearning, CrossValidationHoldsTheTestCasesBack) {
  // Each case has a trait of its own, so nothing carries over, and the positives come out wrong.
  std::string text;
  for (int index = 0; index < 12; ++index) {
    text += fmt::format("f{0}({0}). {1}(p({0})).", index, index < 3 ? "pos" : "neg");
  }
  const Program program = read_program({Input::from_text(text, "x")});
  EXPECT_EQ(test_accuracy(program, make_folds(program, 3, 1), cautions[0]), 75);
}

}  // namespace
}  // namespace arguarena::aba
