#include <set>

#include "tests/app/gui/journey.hpp"

namespace arguarena::gui {
namespace {

class SemanticsJourney : public Journey {
 protected:
  void study(const std::string& example) {
    open_example(example);
    click("Semantics view");
  }
};

TEST_F(SemanticsJourney, StepsThroughExtensionsAndSaysWhy) {
  study("two-doctors.json");
  EXPECT_EQ(text("Position"), "Extension 1 of 2");
  std::set<std::string> seen{with(Tone::in)};
  click("Next extension");
  seen.insert(with(Tone::in));
  EXPECT_THAT(seen, testing::ElementsAre("flu home", "strep home"));
  EXPECT_FALSE(widget("Next extension").isEnabled());

  click_argument("home");
  EXPECT_THAT(text("Reason"), HasSubstr("home is in. healthy attacks home, but"));
  EXPECT_THAT(text("Reason"), HasSubstr("Skeptically accepted"));
  click_argument("flu");
  EXPECT_THAT(text("Reason"), HasSubstr("Only credulously accepted"));
  choose("Semantics", "grounded");
  EXPECT_EQ(with(Tone::undecided), "flu strep healthy home");
  EXPECT_THAT(text("Reason"), HasSubstr("flu is undecided"));
}

TEST_F(SemanticsJourney, FollowsEdits) {
  study("three-witnesses.json");
  choose("Semantics", "stable");
  EXPECT_EQ(text("Position"), "There is no stable extension");
  EXPECT_EQ(with(Tone::plain), "porter cook driver locked");
  photograph("no-extension");
  click_argument("porter");
  press("Del");
  EXPECT_EQ(with(Tone::in), "cook locked");
  press("Ctrl+Z");
  EXPECT_EQ(with(Tone::in), "");
}

TEST_F(SemanticsJourney, ShowsTheTownDebate) {
  study("car-free-centre.json");
  click_row("Extensions", "{ban");
  click_argument("ban");
  EXPECT_EQ(with(Tone::in), "ban footfall permits buses fare");
  photograph("semantics");
}

TEST_F(SemanticsJourney, PracticeSaysWhatIsWrongAndWhy) {
  study("two-doctors.json");
  click("Practice: hide the labelling");
  EXPECT_EQ(with(Tone::plain), "flu strep healthy home");
  click_argument("home");
  click("Check");
  EXPECT_THAT(text("Verdict"), HasSubstr("healthy attacks its member home"));
  EXPECT_EQ(with(Halo::fault), "healthy home");
  photograph("practice");
  click_argument("flu");
  click_argument("strep");
  click("Check");
  EXPECT_THAT(text("Verdict"), HasSubstr("both are members"));
  click_argument("strep");
  click("Check");
  EXPECT_THAT(text("Verdict"), HasSubstr("Right. {flu, home} is a preferred extension"));
  EXPECT_FALSE(document().modified());
  drop(folder.write("one.apx", "arg(a)."));
  click("Semantics view");
  EXPECT_THAT(text("Verdict"), HasSubstr("Your set is {}"));
}

TEST_F(SemanticsJourney, ListsVastlyManyExtensionsAPartAtATime) {
  drop(folder.write("free.af", "p af 60\n"));
  click("Semantics view");
  choose("Semantics", "admissible");
  EXPECT_EQ(text("Position"), "Extension 1 of at least 500");
  press("PgDown");
  click("Find more");
  EXPECT_EQ(text("Position"), "Extension 2 of at least 1000");
}

TEST_F(SemanticsJourney, MarkupInANameStaysText) {
  drop(folder.write("odd.json",
                    R"({"arguments": ["<b>", "a&lt;"], "attacks": [["<b>", "a&lt;"]]})"));
  click("Semantics view");
  click_argument("a&lt;");
  EXPECT_THAT(text("Reason"), HasSubstr("<b> is in, and attacks a&lt;."));
  EXPECT_EQ(text("Extensions"), "{<b>}\n");
}

}  // namespace
}  // namespace arguarena::gui
