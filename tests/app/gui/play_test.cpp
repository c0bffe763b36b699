#include "agents/agents.hpp"
#include "app/gui/canvas/canvas.hpp"
#include "app/gui/document/examples.hpp"
#include "app/gui/support/strings.hpp"
#include "games/games.hpp"
#include "tests/app/gui/journey.hpp"

namespace arguarena::gui {
namespace {

class Play : public Journey {
 protected:
  void sit_down(const std::string& example, const QString& pro, const QString& opp) {
    open_example(example);
    click("Play view");
    choose("Proponent", pro);
    choose("Opponent", opp);
  }

  std::size_t moves() const { return find<Canvas>("Dialogue tree").scene().nodes.size(); }
  bool over() const { return text("Legal moves").empty(); }

  std::string tag_of(const std::string& argument) {
    return canvas().styling().look_of(framework().at(argument)).tag.toStdString();
  }
};

TEST_F(Play, TwoPeoplePlayAndLearnThatWinningIsNotAcceptance) {
  sit_down("three-witnesses.json", "human", "human");
  EXPECT_THAT(text("Rules"), HasSubstr("Whoever cannot move loses"));
  photograph("play-start");
  click_argument("porter");
  EXPECT_EQ(with(Halo::offer), "driver");
  click_argument("cook");
  EXPECT_THAT(text("Status"), HasSubstr("Not legal: 'cook' does not attack 'porter'"));
  EXPECT_EQ(moves(), 1);
  click_argument("driver");
  click_row("Legal moves", "cook");
  EXPECT_THAT(text("Status"), HasSubstr("The proponent wins."));
  EXPECT_THAT(text("Status"), HasSubstr("not acceptance"));
  EXPECT_THAT(text("Status"), HasSubstr("'porter' is undecided"));
  EXPECT_EQ(with(Tone::proponent), "porter cook");
  EXPECT_THAT(text("Transcript"), HasSubstr("2. Opponent\ndriver: The driver says"));
  photograph("play-over");

  click("Take back");
  EXPECT_EQ(with(Halo::offer), "cook");
  click("Take back");
  click("Take back");
  EXPECT_THAT(text("Status"), HasSubstr("Choose the opening"));
}

TEST_F(Play, AnExampleOpensInItsProofGameWhereTheHintShowsTheTrap) {
  click("The stolen painting");
  EXPECT_EQ(text("Game"), "grounded");
  if (with(Halo::offer) == "closed") click_argument("closed");
  ASSERT_EQ(with(Halo::offer), "torch lamps");
  choose("Hint", "by search");
  EXPECT_EQ(tag_of("torch"), "loses");
  EXPECT_EQ(tag_of("lamps"), "wins");
  photograph("play");

  click_argument("torch");
  EXPECT_THAT(text("Status"), HasSubstr("The opponent wins."));
  click("Take back");
  while (!over()) click_row("Legal moves", "[wins]");
  EXPECT_THAT(text("Status"), HasSubstr("The proponent wins."));
  const Scene& tree = find<Canvas>("Dialogue tree").scene();
  EXPECT_EQ(std::ranges::count(tree.edges, 0U, &Edge::to), 2) << "two branches meet at the opening";
}

TEST_F(Play, FollowingTheHintProvesEachExampleThatCanBeProved) {
  for (const Example& example : examples()) {
    click("Welcome view");
    click(example.title);
    choose("Hint", "by search");
    while (!over()) {
      click_row("Legal moves",
                text("Legal moves").find("[wins]") != std::string::npos ? "[wins]" : "[");
    }
    const bool provable = example.title != "Three witnesses";
    EXPECT_THAT(text("Status"), HasSubstr(provable ? "The proponent wins" : "The opponent wins"))
        << example.file.toStdString();
    if (example.game == "discussion") photograph("discussion");
  }
}

TEST_F(Play, TwoAgentsGoStepByStepInEveryGame) {
  sit_down("car-free-centre.json", "random", "mcts");
  for (const Entry& game : games().entries()) {
    choose("Game", qt(game.name));
    click("New game");
    if (games()[game.name].on_framework) click_argument("ban");
    for (std::size_t made = 1; !over(); ++made) {
      ASSERT_EQ(moves(), made) << game.name;
      click("Step");
    }
    EXPECT_THAT(text("Status"), testing::ContainsRegex("wins|draw")) << game.name;
  }
  click("New game");
  click("Play on without steps");
  EXPECT_TRUE(over());
}

TEST_F(Play, EveryAgentThatNeedsNoFileAnswersAPerson) {
  sit_down("stolen-painting.json", "human", "random");
  click_argument("guilty");
  for (const Entry& agent : agents().entries()) {
    const bool needs_file = std::ranges::count(agent.parameters, "", &Parameter::fallback) > 0;
    if (needs_file || agent.name == "human" || !can_play(Spec(agent), games().parse("argumento")))
      continue;
    choose("Opponent", qt(agent.name));
    EXPECT_EQ(moves(), 2) << agent.name;
    EXPECT_FALSE(shows("Warning")) << agent.name;
  }
}

TEST_F(Play, AnEditEndsTheGameButAMoveOfAnArgumentDoesNot) {
  sit_down("two-doctors.json", "human", "human");
  click_argument("home");
  click("Framework view");
  drag(at("flu"), at("flu") + QPoint(40, 40));
  click("Play view");
  EXPECT_EQ(moves(), 1);
  click("Framework view");
  click("Delete");
  click("Play view");
  EXPECT_EQ(moves(), 0);
}

TEST_F(Play, AThinkingAgentCanBeCancelled) {
  sit_down("car-free-centre.json", "human", "exec");
  const std::string sleeper = folder.write("sleeper.sh", "#!/bin/sh\nexec sleep 600\n");
  std::filesystem::permissions(sleeper, std::filesystem::perms::owner_all);
  fill("Opponent command", qt(sleeper));
  fill("Opponent timeout", "500");
  patient = false;
  click_argument("ban");
  wait_until([this] { return shows("Cancel thinking"); });
  patient = true;
  click("Cancel thinking");
  EXPECT_EQ(moves(), 1);
  EXPECT_TRUE(widget("Step").isEnabled());
}

TEST_F(Play, ADebateShowsBothCommitmentStores) {
  drop(test::source_path("experiments/examples/debates/homework.kb").string());
  EXPECT_EQ(text("Game"), "debate");
  EXPECT_THAT(text("Transcript"), HasSubstr("2. Opponent"));
  const std::string before = text("Opponent's commitments");
  click_row("Legal moves", "I hold that");
  EXPECT_NE(text("Opponent's commitments"), before);
  EXPECT_THAT(text("Proponent's commitments"), HasSubstr("Asserts\n• "));
  photograph("debate");

  const std::size_t made = moves();
  drop(folder.write("bad.kb", "\n\nthis is no knowledge base ->\n"));
  EXPECT_THAT(text("Warning"), HasSubstr("bad.kb:3:"));
  EXPECT_EQ(moves(), made);
}

}  // namespace
}  // namespace arguarena::gui
