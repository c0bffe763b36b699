#include "app/gui/plots/plot.hpp"
#include "core/support/text.hpp"
#include "tests/app/gui/journey.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

using InductionJourney = Journey;

/// The class is "yes" exactly where the shape is round and the size is above 2.
std::string fruit_table() {
  std::string table = "ripe,shape,size\n";
  for (int row = 0; row < 48; ++row) {
    const bool round = row % 2 == 0;
    const int size = row / 2 % 6;
    table += std::string(round && size > 2 ? "yes," : "no,") + (round ? "<b>round," : "long,") +
             std::to_string(size) + "\n";
  }
  return table;
}

TEST_F(InductionJourney, StepsThroughTheArgumentOverTheBuiltInTable) {
  click("Induction view");
  EXPECT_THAT(text("Source"), HasSubstr("soybean"));
  photograph("induction-table");
  fill("Folds", "3");
  click("Argue");
  EXPECT_THAT(text("Position"), HasSubstr("Turn 1 of"));
  EXPECT_THAT(text("Rules"), HasSubstr("has disclosed 0 of"));
  for (int turn = 0; turn < 7; ++turn) click("Next turn");
  EXPECT_THAT(text("Rules"), HasSubstr("Counter-example from agent"));
  EXPECT_GT(find<Plot>("Plot").figure().panels.at(0).series.at(1).x.at(0), 0);
  photograph("induction");

  click_tab("Comparison");
  EXPECT_THAT(text("Results"), HasSubstr("tree|centralized|"));
  EXPECT_EQ(find<Plot>("Plot").figure().panels.at(0).series.size(), 4);
  photograph("induction-comparison");

  click_tab("Argument");
  click("Open as framework");
  EXPECT_TRUE(framework().find("r1"));
  EXPECT_THAT(with(Tone::in), HasSubstr("e1"));
}

TEST_F(InductionJourney, LoadsATableAndAgreesWithTheCommandLine) {
  const std::string file = folder.write("fruit.csv", fruit_table());
  drop(file);
  EXPECT_THAT(text("Preview"), testing::StartsWith("no|<b>round|0\nno|long|0\n"));
  choose("Class", "ripe");
  choose("Learner 1", "cn2");
  click("Remove method 1");
  click("Remove method 2");
  click("Remove method 4");
  choose("Method 3", "adi");
  fill("Folds", "4");
  click("Argue");
  click("Turn");
  press("End");
  EXPECT_THAT(text("Rules"), HasSubstr("= <b>round"));
  click_tab("Comparison");
  const std::vector<std::string> cells = split(text("Results"), '|');
  const std::string printed = test::run_arguarena({"induce", file, "--class", "ripe", "--learner",
                                                   "cn2", "--method", "adi", "--folds", "4"})
                                  .out;
  ASSERT_GT(cells.size(), 6);
  for (const std::string& each : cells) EXPECT_THAT(printed, HasSubstr(each));
  give_file(folder / "numbers");
  click("Save table");
  EXPECT_THAT(test::read_file(folder / "numbers.csv"), HasSubstr("cn2,adi,100,"));
}

TEST_F(InductionJourney, ABadTableKeepsTheOneThatIsOpen) {
  drop(folder.write("ragged.csv", "a,b,c\n1,2,x\n1,2,3,4,y\n"));
  EXPECT_THAT(text("Warning"), HasSubstr("ragged.csv:3:"));
  EXPECT_THAT(text("Source"), HasSubstr("soybean"));
  fill("Leave out", "no-such-column");
  click("Argue");
  EXPECT_THAT(text("Warning"), HasSubstr("no-such-column"));
}

}  // namespace
}  // namespace arguarena::gui
