#include "core/semantics/explanation.hpp"

#include <gmock/gmock.h>

#include "core/formats/argument_set.hpp"
#include "tests/support/frameworks.hpp"

namespace arguarena {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// a and b attack each other and c, which attacks d. Apart from them, e attacks f, and f attacks g.
Framework example() {
  return test::framework_of("a\nb\nc\nd\ne\nf\ng\n#\na b\nb a\na c\nb c\nc d\ne f\nf g\n");
}

TEST(CheckSet, NamesTheMostBasicFlaw) {
  const Framework framework = example();
  const std::vector<std::tuple<Semantics, std::string, std::string>> cases{
      {Semantics::stable, "a,b", "b attacks a, and both are members."},
      {Semantics::admissible, "d", "c attacks its member d, and no member attacks c."},
      {Semantics::complete, "", "It leaves out e, which nothing attacks."},
      {Semantics::complete, "e", "It defends g against every attacker, but leaves it out."},
      {Semantics::stable, "e,g", "a is outside it, and no member attacks a."},
      {Semantics::grounded, "a,d,e,g", "The smaller set {e, g}, without a, is complete too."},
      {Semantics::preferred, "e,g", "The larger set {a, d, e, g}, with a, is admissible too."},
      {Semantics::stage, "a,e,g", "holds or attacks all that it does, and d too."},
      {Semantics::ideal, "a,d,e,g", "The largest that does is {e, g}."},
  };
  for (const auto& [semantics, set, reason] : cases) {
    const SetCheck check = check_set(framework, semantics, parse_argument_set(framework, set));
    EXPECT_FALSE(check.is_extension) << set;
    EXPECT_THAT(check.reason, ElementsAre(HasSubstr(" is not "), HasSubstr(reason)));
  }
}

TEST(Explain, GivesTheDefenceOrTheCounterExtension) {
  const Framework framework = example();
  const Solver solver(framework.graph(), Semantics::preferred);
  const auto credulous = [&](std::string_view name) {
    const Argument argument = framework.at(name);
    return explain_credulous(framework, Semantics::preferred, argument, solver.credulous(argument));
  };
  EXPECT_THAT(credulous("g"), ElementsAre("g is in a preferred extension, {a, d, e, g}.",
                                          "f attacks g, but e attacks f.", "Nothing attacks e."));
  EXPECT_THAT(credulous("c"), ElementsAre("c is in no preferred extension.",
                                          HasSubstr("each attacker of a is defeated")));
  EXPECT_THAT(
      explain_skeptical(framework, Semantics::preferred, 0, solver.skeptical(0)),
      ElementsAre("The preferred extension {b, d, e, g} leaves out a.", "b is in, and attacks a."));
}

TEST(Explain, SaysWhyAnArgumentHasItsLabel) {
  const Framework framework = example();
  const Labelling labels = labelling_of(framework.graph(), parse_argument_set(framework, "e g"));
  EXPECT_THAT(explain_label(framework, labels, framework.at("f")),
              ElementsAre("f is out.", "e is in, and attacks f."));
  EXPECT_THAT(explain_label(framework, labels, framework.at("d")),
              ElementsAre("d is undecided.", HasSubstr("its attacker c is not out")));
}

TEST(Explain, EveryAnswerGetsAFewLines) {
  Random random;
  for (int trial = 0; trial < 500; ++trial) {
    const Framework framework(test::random_graph(random, 20));
    const Argument query = random.below(framework.size());
    for (const Semantics semantics : all_semantics) {
      const Solver solver(framework.graph(), semantics);
      for (const Sentences& sentences :
           {explain_credulous(framework, semantics, query, solver.credulous(query)),
            explain_skeptical(framework, semantics, query, solver.skeptical(query))}) {
        ASSERT_THAT(sentences.size(), testing::AllOf(testing::Ge(2), testing::Le(9)));
      }
    }
  }
}

TEST(ArgumentSet, ReadsWhatPeopleTypeAndSolversPrint) {
  const Framework framework = test::framework_of("arg(a). arg(b). arg(f(a,b)). arg(\"my claim\").");
  for (const char* text : {"a,b", " b  a ", "{a, b}", "[a,b,a]", "w a b", "a,\tb,", "'a' \"b\""}) {
    EXPECT_THAT(parse_argument_set(framework, text), ElementsAre(0, 1)) << text;
  }
  for (const char* text : {"f(a,b), my claim", "w f(a,b) \"my claim\""}) {
    EXPECT_THAT(parse_argument_set(framework, text), ElementsAre(2, 3)) << text;
  }
  for (const char* text : {"", "{}", "w"})
    EXPECT_THAT(parse_argument_set(framework, text), ElementsAre());
  EXPECT_THAT(test::input_error_of([&] { parse_argument_set(framework, "a,z"); }),
              HasSubstr("unknown argument 'z'"));
}

}  // namespace
}  // namespace arguarena
