#include <QPlainTextEdit>

#include "tests/app/gui/journey.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

class AbaJourney : public Journey {
 protected:
  /// The extensions follow the text after a pause.
  void expect_soon(const QString& name, const std::string& words) {
    wait_until([&] { return shows(name) && text(name).find(words) != std::string::npos; });
    EXPECT_THAT(text(name), HasSubstr(words));
  }
};

TEST_F(AbaJourney, LearnsNixonAndAnswersTheAgent) {
  click("Assumptions view");
  EXPECT_EQ(text("Summary"), "16 stable extensions. None fits the examples.");
  click_tab("Learning");
  click("Learn");
  EXPECT_THAT(text("Trace"), HasSubstr("folding|pacifist(X) :- quaker(X).\n% from pacifist(a)"));

  click_tab("Agent");
  click("Start");
  EXPECT_THAT(text("Question"), HasSubstr("Does voted(nixon,against_war) hold?"));
  EXPECT_THAT(text("Account"), HasSubstr("militarist(nixon) is undecided"));
  photograph("aba-question");
  click("Yes");
  EXPECT_THAT(text("Account"), HasSubstr("pacifist(nixon) is accepted"));
  click("Take back");
  click("No");
  EXPECT_THAT(text("Account"), HasSubstr("militarist(nixon) is accepted"));
  EXPECT_FALSE(shows("Yes"));
  photograph("aba-settled");
  give_file(folder / "settled.aba");
  click("Save framework");
  EXPECT_THAT(test::run_arguarena(
                  {"aba", "extensions", folder / "settled.aba", "--skeptical", "militarist(nixon)"})
                  .out,
              HasSubstr(": yes"));

  click("Start");
  click("Unknown");
  click("Unknown");
  EXPECT_THAT(text("Account"), HasSubstr("does not know about"));
}

TEST_F(AbaJourney, KeepsLearntRulesAndShowsADerivation) {
  click("Assumptions view");
  choose("Story", "Birds: exceptions to exceptions");
  click_tab("Learning");
  click("Learn");
  EXPECT_THAT(text("Outcome"), HasSubstr("Learnt 4 rules with 2 new assumptions"));
  photograph("aba-learning");
  click("Add to the rules");
  EXPECT_EQ(text("Summary"), "1 stable extension, which fits the examples.");
  click_row("Accepted atoms", "flies(pilot)");
  EXPECT_THAT(text("Derivation"), HasSubstr("normal_1(pilot)  assumed"));
  photograph("aba-extensions");
  fill("Filter", "adelie");
  EXPECT_THAT(text("Accepted atoms"),
              testing::AllOf(HasSubstr("bird(adelie)"), Not(HasSubstr("flies"))));
  click("Open as framework");
  EXPECT_THAT(with(Tone::in), HasSubstr("flies_wren"));
  EXPECT_THAT(with(Tone::out), HasSubstr("flies_adelie"));
}

TEST_F(AbaJourney, FollowsEditsMarksFaultsAndLosesNothing) {
  const std::string file =
      folder.write("own.aba", "assumption(a). assumption(b).\ncontrary(a,b).\n");
  drop(file);
  EXPECT_EQ(text("Examples"), "");
  EXPECT_THAT(text("Fault"), HasSubstr("Rules:1: the assumption b has no contrary"));
  EXPECT_EQ(find<QPlainTextEdit>("Rules").extraSelections().size(), 1);
  photograph("aba-fault");
  click("Rules");
  press("Ctrl+End");
  type("contrary(b,a).");
  expect_soon("Summary", "2 stable extensions");
  EXPECT_FALSE(shows("Fault"));
  const std::string first = text("Accepted atoms");
  click("Next extension");
  EXPECT_NE(text("Accepted atoms"), first);

  answer("Save the changes to the rules", "Cancel");
  choose("Story", "Fever: a three-way conflict");
  EXPECT_THAT(text("Rules"), HasSubstr("contrary(b,a)."));
  click("Rules");
  press("Ctrl+S");
  EXPECT_THAT(test::read_file(file), HasSubstr("contrary(b,a)."));
}

}  // namespace
}  // namespace arguarena::gui
