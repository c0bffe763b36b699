
#include "app/gui/canvas/canvas.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "tests/app/gui/journey.hpp"

namespace arguarena::gui {
namespace {

class Editing : public Journey {
 protected:
  std::string attacks() {
    std::string all;
    for (const Attack attack : framework().graph().attack_list()) {
      all += framework().name(attack.from) + ">" + framework().name(attack.to) + " ";
    }
    return all;
  }

  std::string generated(Argument size) {
    std::string file = folder / "random.af";
    save_framework(generate(families().parse("random"), {size, 3}, 1), file);
    return file;
  }

  void expect_no_overlaps() {
    const std::vector<Node>& nodes = document().scene().nodes;
    int overlaps = 0;
    for (std::size_t first = 0; first < nodes.size(); ++first) {
      for (std::size_t second = 0; second < first; ++second) {
        const QRectF core = nodes[first].box.adjusted(7, 7, -7, -7);
        overlaps += core.intersects(nodes[second].box.adjusted(7, 7, -7, -7)) ? 1 : 0;
      }
    }
    EXPECT_EQ(overlaps, 0);
  }
};

TEST_F(Editing, DrawsWithTheMouseAndUndoesEveryStep) {
  photograph("welcome");
  click("New framework");
  photograph("empty");
  for (const int x : {150, 400, 650}) double_click_at({x, 300});
  EXPECT_EQ(with(Tone::in), "a b c");
  drag(at("a") + QPoint(25, 0), at("b"));
  drag(at("b"), at("c"), Qt::ShiftModifier);
  EXPECT_EQ(attacks(), "a>b b>c ");
  EXPECT_EQ(with(Tone::in), "a c");
  EXPECT_EQ(with(Tone::out), "b");
  drag(at("a"), at("a"), Qt::ShiftModifier);
  EXPECT_EQ(with(Tone::undecided), "a b c");

  drag(at("c"), {650, 500});
  EXPECT_EQ(at("c"), QPoint(650, 500));
  double_click_at(at("b"));
  type("bee");
  press("Return");
  click_at((at("a") + at("bee")) / 2);
  click("Delete");
  EXPECT_EQ(attacks(), "a>a bee>c ");
  drag({300, 200}, {750, 600}, Qt::ShiftModifier);
  click("Delete");
  EXPECT_EQ(attacks(), "a>a ");

  const Framework last = framework();
  ASSERT_EQ(document().history().count(), 10);
  for (int step = 0; step < 10; ++step) press("Ctrl+Z");
  EXPECT_EQ(framework().size(), 0);
  EXPECT_FALSE(window->isWindowModified());
  for (int step = 0; step < 10; ++step) click("Redo");
  EXPECT_EQ(framework(), last);
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Editing, DrawsWithTheKeyboardAlone) {
  press("Ctrl+N");
  press("N");
  for (int step = 0; step < 20; ++step) press("Shift+Left");
  EXPECT_EQ(document().history().count(), 2) << "the nudges are one step";
  press("Esc");
  press("N");
  press("F2");
  type("no");
  press("Esc");
  press("A, Left, Return");
  EXPECT_EQ(attacks(), "b>a ");
  press("F2");
  type("claim");
  press("Return");
  press("Right, E, Del");
  EXPECT_EQ(attacks(), "");
  EXPECT_EQ(with(Tone::in), "claim b");
  press("Ctrl+A, Del");
  EXPECT_EQ(framework().size(), 0);
}

TEST_F(Editing, FollowsTheTutorial) {
  click("The stolen painting");
  click("Framework view");
  double_click_at(at("generator") + QPoint(-135, 78));
  fill("Claim", "The generator had no fuel");
  drag(at("a"), at("generator"), Qt::ShiftModifier);
  EXPECT_EQ(with(Tone::out), "guilty alibi torch lamps generator");
  click("Lay out");
  click_argument("a");
  photograph("tutorial");
}

TEST_F(Editing, RandomClicksAndKeysBreakNothingAndAllUndo) {
  open_example("car-free-centre.json");
  const Framework start = framework();
  const std::vector<const char*> keys{
      "N",  "A",      "Del",          "E",      "Return", "Esc",    "Left",   "Up",  "Shift+Down",
      "F2", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+2", "Ctrl+3", "Ctrl+4", "PgDown", "PgUp"};
  Random random(5);
  int changes = 0;
  const auto counting = QObject::connect(&document(), &Document::changed, [&] { ++changes; });
  const auto somewhere = [&] {
    const std::vector<Node>& nodes = canvas().scene().nodes;
    const QPoint anywhere(random.below(canvas().width()), random.below(canvas().height()));
    if (nodes.empty() || random.chance(0.3)) return anywhere;
    const QPoint centre = canvas().to_widget(random.pick(nodes).box.center()).toPoint();
    return canvas().rect().contains(centre) ? centre : anywhere;
  };
  for (int step = 0; step < 500; ++step) {
    // Without waiting, so that results also arrive after the edits that outdate them.
    patient = random.chance(0.2);
    const std::uint32_t kind = random.below(8);
    if (kind < 2) click_at(somewhere(), random.chance(0.2) ? Qt::ControlModifier : Qt::NoModifier);
    if (kind == 2)
      drag(somewhere(), somewhere(), random.chance(0.6) ? Qt::ShiftModifier : Qt::NoModifier);
    if (kind > 2) press(random.pick(keys));
    if (shows("Practice: hide the labelling") && random.chance(0.1))
      click("Practice: hide the labelling");
  }
  patient = true;
  QObject::disconnect(counting);
  EXPECT_GT(changes, 10);
  document().history().setIndex(0);
  EXPECT_EQ(framework(), start);
}

TEST_F(Editing, InspectorEditsClaimsAndNumbersAndRefusesBadOnes) {
  open_example("stolen-painting.json");
  click_argument("lamps");
  photograph("framework");
  fill("Claim", "They <b>were</b> on.");
  fill("Weight", "2.5");
  press("Return");
  const Argument lamps = framework().at("lamps");
  EXPECT_EQ(framework().details(lamps).text, "They <b>were</b> on.");
  EXPECT_EQ(framework().details(lamps).weight, 2.5);
  EXPECT_EQ(document().history().count(), 2);

  fill("Name", "dark");
  press("Return");
  EXPECT_THAT(text("Warning"), HasSubstr("already an argument called 'dark'"));
  EXPECT_EQ(text("Name"), "lamps");
  fill("Probability", "1.5");
  press("Return");
  EXPECT_THAT(text("Warning"), HasSubstr("from 0 to 1"));
  EXPECT_EQ(document().history().count(), 2);

  click_at((at("closed") + at("alibi")) / 2);
  fill("Probability", "0.25");
  press("Return");
  const Attack attack{framework().at("closed"), framework().at("alibi")};
  EXPECT_EQ(framework().details(attack).probability, 0.25);
}

TEST_F(Editing, SearchesZoomsPansAndLaysOut) {
  open_example("stolen-painting.json");
  press("Ctrl+F");
  type("BATTERY");
  press("Return");
  EXPECT_EQ(text("Arguments"), "flat: The police found its battery flat.\n");
  EXPECT_EQ(text("Name"), "flat");
  fill("Search", "");
  click_row("Arguments", "alibi");
  EXPECT_EQ(text("Name"), "alibi");

  const QPoint start = at("guilty");
  const double zoom = canvas().zoom();
  drag({20, 20}, {60, 50});
  EXPECT_EQ(at("guilty"), start + QPoint(40, 30));
  click("Zoom in");
  EXPECT_GT(canvas().zoom(), zoom);
  press("Ctrl+0");
  EXPECT_EQ(at("guilty"), start);
  EXPECT_FALSE(document().modified());

  click("Lay out");
  EXPECT_TRUE(document().modified());
  EXPECT_GT(at("generator").y(), at("outage").y()) << "attackers go below their targets";
  expect_no_overlaps();
  click("Undo");
  EXPECT_EQ(at("guilty"), start);
}

TEST_F(Editing, GeneratorGivesWhatTheLibraryDoes) {
  in_dialog([this] {
    choose("Family", "acyclic");
    fill("Arguments", "many");
    click("Generate");
    fill("Arguments", "24");
    fill("Seed", "7");
    photograph("generator");
    click("Generate");
  });
  click("Generate");
  EXPECT_EQ(framework(), generate(families().parse("acyclic"), {24, 2.5}, 7));
  expect_no_overlaps();
}

TEST_F(Editing, DrawsAThousandArgumentsWithoutOverlaps) {
  drop(generated(1000));
  EXPECT_EQ(canvas().scene().nodes.size(), 1000);
  expect_no_overlaps();
  EXPECT_FALSE(document().modified());
  photograph("thousand");
}

TEST_F(Editing, ShowsALargeFrameworkAsAListAndANeighbourhood) {
  drop(generated(100'000));
  fill("Search", "76543");
  press("Return");
  const Argument centre = framework().at("76543");
  ASSERT_FALSE(framework().graph().attackers(centre).empty());
  for (const Argument attacker : framework().graph().attackers(centre)) {
    EXPECT_NE(canvas().scene().find(attacker), nullptr);
  }
  EXPECT_LE(canvas().scene().nodes.size(), 30);
  EXPECT_FALSE(widget("Delete").isEnabled());
  photograph("large");
  const std::string attacker = framework().name(framework().graph().attackers(centre).front());
  click_argument(attacker);
  EXPECT_EQ(text("Name"), attacker);
}

TEST_F(Editing, SaysSoAndStillPlacesArgumentsWithoutGraphviz) {
  const QByteArray path = qgetenv("PATH");
  qputenv("PATH", folder.path().c_str());
  for (const Argument size : {5, 25, 200}) {
    drop(generated(size));
    EXPECT_THAT(text("Warning"), HasSubstr("Graphviz"));
    expect_no_overlaps();
  }
  qputenv("PATH", path);
}

TEST_F(Editing, PlacesArgumentsThatTheFileLeavesOut) {
  drop(folder.write("some.json", R"({"arguments": [{"name": "a", "x": 5.5, "y": 7}, "b", "c"]})"));
  EXPECT_EQ(document().scene().nodes[0].box.center(), QPointF(5.5, 7));
  expect_no_overlaps();
}

TEST_F(Editing, EveryViewFitsASmallScreenAndNamesItsControls) {
  open_example("two-doctors.json");
  for (const ViewEntry& entry : views()) click(entry.title + " view");
  EXPECT_LE(window->minimumSizeHint().width(), 1280);
  EXPECT_LE(window->minimumSizeHint().height(), 720);
  for (const QWidget* each : window->centralWidget()->findChildren<QWidget*>()) {
    const bool is_control = each->inherits("QAbstractButton") || each->inherits("QLineEdit") ||
                            each->inherits("QComboBox") || each->inherits("QSlider");
    const bool is_qts_own = each->focusPolicy() == Qt::NoFocus || each->focusProxy() != nullptr ||
                            each->parent()->inherits("QTabBar") ||
                            each->parent()->inherits("QTableView");
    EXPECT_TRUE(!is_control || is_qts_own || !each->accessibleName().isEmpty())
        << each->metaObject()->className() << " in " << each->parent()->metaObject()->className();
  }
}

}  // namespace
}  // namespace arguarena::gui
