#include <QPlainTextEdit>

#include "app/gui/canvas/canvas.hpp"
#include "tests/app/gui/journey.hpp"

namespace arguarena::gui {
namespace {

class ProbabilityJourney : public Journey {
 protected:
  void study(const std::string& facts) {
    drop(folder.write("f.apx", facts));
    click("Probability view");
  }
  void finish_typing() {
    wait_until([this] { return !window->findChild<QTimer*>("Typing pause")->isActive(); });
    settle();
  }
};

TEST_F(ProbabilityJourney, ShadesArgumentsAndWeighsASet) {
  study(
      "arg(a). arg(b):-0.5. arg(c). arg(d). att(a,b):-0.6. att(b,a):-0.7. att(a,c):-0.9. "
      "att(c,d):-0.8.");
  EXPECT_EQ(canvas().styling().look_of(0).tag, "0.86");
  EXPECT_EQ(with(Tone::even), "b c");
  choose("Shading", "skeptical acceptance");
  EXPECT_EQ(canvas().styling().look_of(0).tag, "0.65");

  choose("Semantics", "admissible");
  click_argument("a");
  click("Use selection");
  EXPECT_THAT(text("Chance of the set"),
              HasSubstr("{a} is admissible with probability 0.86 Exact"));
  choose("Method", "sample");
  EXPECT_THAT(text("Chance of the set"), HasSubstr("~0.8"));
  EXPECT_THAT(text("Chance of the set"), HasSubstr("95% interval"));
  fill("Set", "a, x");
  EXPECT_THAT(text("Chance of the set"), HasSubstr("argument 'x'"));
  fill("Set", "a, d");
  choose("Semantics", "preferred");
  choose("Method", "automatic");
  EXPECT_EQ(with(Halo::offer), "a d");
  photograph("probability");
}

TEST_F(ProbabilityJourney, EditsReachTheTextAndTheAnswers) {
  study("arg(a). arg(b). att(a,b):-0.5.");
  click_argument("a");
  fill("Probability", "0.4");
  press("Return");
  EXPECT_THAT(text("Text"), HasSubstr("arg(a):-0.4."));
  click_argument("b");
  EXPECT_THAT(text("Chance of acceptance"), HasSubstr("probability 0.8 Exact"));
  fill("Probability", "1.4");
  press("Return");
  EXPECT_EQ(framework().details(Argument{1}).probability, 1);
}

TEST_F(ProbabilityJourney, TypedTextReachesTheDrawingAndKeepsClaims) {
  open_example("two-doctors.json");
  click("Probability view");
  const std::string claim = framework().details(framework().at("flu")).text;
  const auto add_text = [this](const QString& letters) {
    find<QPlainTextEdit>("Text").moveCursor(QTextCursor::End);
    find<QPlainTextEdit>("Text").insertPlainText(letters);
    finish_typing();
  };
  add_text("att(swab,flu):-0.3.");
  EXPECT_THAT(text("Text fault"), HasSubstr("undeclared argument 'swab'"));
  add_text(" arg(swab).");
  EXPECT_FALSE(shows("Text fault"));
  EXPECT_EQ(framework().details(Attack{framework().at("swab"), framework().at("flu")}).probability,
            0.3);
  EXPECT_EQ(framework().details(framework().at("flu")).text, claim);
  EXPECT_THAT(text("Text"), HasSubstr("0.3. arg(swab)."));
  photograph("probability-text");
  document().history().undo();
  settle();
  EXPECT_THAT(text("Text"), Not(HasSubstr("swab)")));
}

using NetworkJourney = Journey;

TEST_F(NetworkJourney, StepsThroughTheRoundsAndExports) {
  drop(folder.write("f.apx", "arg(i). arg(k). arg(j). att(i,k). att(k,i). att(j,k)."));
  click("Network view");
  click_argument("i");
  EXPECT_THAT(text("Dialogue"), HasSubstr("{i} is conflict-free and admissible."));
  click("Start again");
  EXPECT_EQ(text("Dialogue"), "Proponent: I declare {i}.");
  EXPECT_EQ(with(Tone::proponent), "");
  click("Next round");
  EXPECT_EQ(text("Position"), "Round 1 of 2");
  EXPECT_EQ(with(Tone::proponent), "i j");
  EXPECT_EQ(with(Tone::opponent), "k");
  EXPECT_THAT(text("Dialogue"), HasSubstr("I assert j: nothing attacks it."));
  photograph("network");
  give_file(folder / "network.svg");
  click("Export network");
  EXPECT_THAT(test::read_file(folder / "network.svg"), HasSubstr("−12<"));
  fill("Set", "i, x");
  EXPECT_THAT(text("Dialogue"), HasSubstr("argument 'x'"));
}

TEST_F(NetworkJourney, FollowsTheDocument) {
  open_example("two-doctors.json");
  click("Network view");
  click_argument("flu");
  open_example("car-free-centre.json");
  click("Network view");
  EXPECT_EQ(text("Set"), "");
  click_argument("ban");
  EXPECT_THAT(text("Dialogue"), HasSubstr("I give up {ban}."));
  photograph("network-town");
}

}  // namespace
}  // namespace arguarena::gui
