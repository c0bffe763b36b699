#include <QTest>

#include "app/gui/plots/plot.hpp"
#include "app/gui/support/strings.hpp"
#include "experiments/results/smoothing.hpp"
#include "tests/app/gui/journey.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

using test::read_file;

class Experiments : public Journey {
 protected:
  const Figure& figure() const { return find<Plot>("Plot").figure(); }

  std::size_t points() const {
    return shows("Plot") ? figure().panels.at(0).series.at(0).x.size() : 0;
  }

  void save_results(const std::string& name) {
    std::filesystem::create_directory(folder / name);
    give_file(folder / name);
    click("Save results");
  }

  /// Saves the set-up and the results, and expects the command line to give the same bytes.
  void expect_reproduced(const std::vector<std::string>& files) {
    give_file(folder / "setup");
    click("Save config");
    save_results("window");
    const test::Finished run =
        test::run_arguarena({"run", folder / "setup.json", "--out", folder / "terminal"});
    ASSERT_EQ(run.status, 0) << run.err;
    for (const std::string& file : files) {
      EXPECT_NE(read_file(folder / ("window/" + file)), "") << file;
      EXPECT_EQ(read_file(folder / ("window/" + file)), read_file(folder / ("terminal/" + file)))
          << file;
    }
  }
};

TEST_F(Experiments, TrainsOnTheOpenFrameworkAndTheCommandLineAgrees) {
  open_example("car-free-centre.json");
  click("Learn view");
  photograph("learn-start");
  click("Learner 1 settings");
  fill("Learner 1 epsilon", "0.4");
  click("Add opponent");
  choose("Opponent 2", "max-utility");
  fill("Episodes", "400");
  click("Train");
  ASSERT_EQ(figure().panels.size(), 4);
  EXPECT_EQ(figure().panels[0].series.at(0).name, "q:state=last,epsilon=0.4");
  EXPECT_THAT(figure().panels[0].series.at(1).name, HasSubstr("q:state=full"));
  EXPECT_FALSE(figure().panels[0].series[0].low.empty());
  expect_reproduced({"curves.csv", "summary.csv", "manifest.json", "figure.json"});

  click("Play against it");
  EXPECT_EQ(text("Opponent"), "policy");
  choose("Hint", "by the agent");
  click_argument("ban");
  EXPECT_THAT(text("Transcript"), HasSubstr("2. Opponent"));
  choose("Proponent", "random");
  EXPECT_THAT(text("Moves heading"), HasSubstr("learnt value"));
}

TEST_F(Experiments, SmoothsAndExportsCurvesAndAsksBeforeLosingThem) {
  click("Learn view");
  fill("Episodes", "2000");
  click("Train");
  photograph("learn");
  const QImage plain = widget("Plot").grab().toImage();
  click("Smoothing");
  press("Right, Right");
  click("Log axis");
  EXPECT_TRUE(find<Plot>("Plot").options().log_x);
  EXPECT_GT(find<Plot>("Plot").options().smoothing, 0);
  EXPECT_NE(widget("Plot").grab().toImage(), plain);
  photograph("learn-log");
  const std::pair<std::string, std::string> signs[] = {{"csv", "q:state=last,2000,"},
                                                       {"png", "PNG"},
                                                       {"svg", "Smoothed"},
                                                       {"pdf", "%PDF"},
                                                       {"tex", "xmode=log"}};
  for (const auto& [ending, sign] : signs) {
    give_file(folder / ("curves." + ending));
    click("Export");
    EXPECT_NE(read_file(folder / ("curves." + ending)).find(sign), std::string::npos) << ending;
  }
  answer("have not been saved", "Cancel");
  press("Ctrl+Q");
  EXPECT_TRUE(window->isVisible());

  click("Play against it");
  EXPECT_EQ(framework().size(), 20) << "the generated framework opens";
}

TEST_F(Experiments, CurvesGrowLiveAndCanBePausedAndCancelled) {
  click("Learn view");
  fill("Episodes", "1e9");
  fill("Checkpoints", "10000");
  patient = false;
  click("Train");
  wait_until([this] { return points() >= 2; });
  photograph("learn-running");
  click("Pause");
  wait_until([this] {
    const Figure before = figure();
    QTest::qWait(2600);
    return figure() == before;
  });
  const std::size_t paused_at = points();
  click("Pause");
  wait_until([&] { return points() > paused_at; });
  patient = true;
  click("Cancel");
  EXPECT_THAT(figure().caption, HasSubstr("Not all runs have finished"));
  EXPECT_FALSE(widget("Save results").isEnabled());
  EXPECT_TRUE(shows("Train"));
}

TEST_F(Experiments, OpensAResultFolderAndRunsItAgain) {
  const std::string config =
      folder.write("mine.json", R"({"learners": "q", "states": ["last", "full"],
    "frameworks": ["ring.apx", {"generate": "grid", "arguments": 9}], "seeds": [4, 9], "episodes": 60})");
  folder.write("ring.apx", "arg(a). arg(b). arg(c). att(a,b). att(b,c). att(c,a). att(b,a).");
  ASSERT_EQ(test::run_arguarena({"run", config, "--out", folder / "out"}).status, 0);
  drop(folder / "out");
  const Figure stored = read_figure(Input::open(folder / "out/figure.json"));
  EXPECT_EQ(figure(), stored);
  EXPECT_THAT(text("Summary"), HasSubstr("q:state=last|self|"));
  EXPECT_EQ(text("Episodes"), "60");

  drop(config);
  EXPECT_THAT(text("Kept keys"), HasSubstr("seeds = [4, 9]"));
  click("Train");
  EXPECT_EQ(figure(), stored);

  drop(folder.path().string());
  EXPECT_THAT(text("Warning"), HasSubstr("no result folder"));
  drop(folder.write("bad.json", "{\"frameworks\": [],\n\"learners\": [\"qq\"]}"));
  EXPECT_THAT(text("Warning"), HasSubstr("bad.json:"));
  EXPECT_EQ(text("Learner 1"), "q");
}

TEST_F(Experiments, RunsASweepAsTheCommandLineDoesAndShowsEachTable) {
  const std::string config =
      folder.write("sweep.json", R"({"name": "Sweep", "seeds": 2, "episodes": [40, 80],
    "frameworks": {"generate": "random", "arguments": [8, 9], "degree": 2, "count": 2}, "checkpoints": 4,
    "game": ["argumento", "grounded"], "learners": [{"name": "q", "alpha": [0.1, 0.5]}]})");
  ASSERT_EQ(test::run_arguarena({"run", config, "--out", folder / "out"}).status, 0);
  drop(config);
  EXPECT_THAT(text("Kept keys"), HasSubstr("episodes = [40, 80]"));
  click("Train");
  EXPECT_EQ(figure(), read_figure(Input::open(folder / "out/figure.json")));
  EXPECT_THAT(text("Trained agent"), HasSubstr("episodes=80, game=grounded, arguments=9"));
  choose("Table", "Chance that one learner beats another");
  EXPECT_THAT(text("Summary"), HasSubstr("q:alpha=0.1|q:alpha=0.5|self|"));
  photograph("sweep");
  expect_reproduced({"curves.csv", "comparisons.csv", "manifest.json", "runs.bin"});
  EXPECT_THAT(read_file(folder / "window/report.html"), HasSubstr("data:image/png"));
}

TEST_F(Experiments, OpensFoldersOfEachVersionWithoutTheirInputs) {
  for (const std::string name : {"results", "results-v2"}) {
    std::filesystem::copy(test::source_path("tests/fixtures/learning/" + name), folder / name);
    drop(folder / name);
    EXPECT_THAT(text("Summary"), HasSubstr("q|random|grounded|83.2"));
    EXPECT_EQ(text("Episodes"), "100");
    restart();
  }
}

TEST_F(Experiments, ShowsTheQuickstart) {
  drop(test::source_path("experiments/examples/quickstart.json").string());
  EXPECT_EQ(text("Played on"), "generated frameworks");
  fill("Count", "2");
  click("Train");
  EXPECT_EQ(figure().panels.size(), 6);
  EXPECT_EQ(figure().panels[0].series.size(), 4);
  photograph("quickstart");
}

TEST_F(Experiments, TrainsADebaterAndPlaysIt) {
  click("Learn view");
  choose("Game", "debate");
  fill("Episodes", "100");
  fill("Checkpoints", "2");
  click("Train");
  expect_reproduced({"curves.csv"});
  click("Play against it");
  EXPECT_THAT(text("Transcript"), HasSubstr("2. Opponent"));
  EXPECT_TRUE(shows("Opponent's commitments"));
}

TEST_F(Experiments, ATournamentGivesAHeatMapThatTheCommandLineAgreesWith) {
  click("Tournament view");
  fill("Count", "2");
  fill("Games", "20");
  click("Start");
  ASSERT_TRUE(figure().heat_map);
  const HeatMap& map = *figure().heat_map;
  const auto place = [&](const char* agent) {
    return std::ranges::find(map.rows, agent) - map.rows.begin();
  };
  EXPECT_GT(map.values.at(place("optimal")).at(place("random")), 50);
  EXPECT_THAT(text("Summary"), HasSubstr("optimal|"));
  photograph("tournament");
  expect_reproduced({"summary.csv", "manifest.json", "figure.json"});
  restart();
  drop(folder / "terminal");
  EXPECT_TRUE(figure().heat_map);
  EXPECT_EQ(text("Games"), "20");
}

TEST_F(Experiments, AsksBeforeAConfigRunsAProgram) {
  const std::string trace = folder / "ran";
  const std::string bot = folder.write("bot.sh", "#!/bin/sh\ntouch " + trace + "\n");
  std::filesystem::permissions(bot, std::filesystem::perms::owner_all);
  drop(folder.write("cup.json",
                    R"({"kind": "tournament", "agents": ["random", "exec:command=bot.sh"],
    "frameworks": {"generate": "random", "arguments": 6}, "games": 3})"));
  EXPECT_FALSE(std::filesystem::exists(trace));
  answer(bot, "Do not run");
  click("Start");
  EXPECT_FALSE(std::filesystem::exists(trace));
  answer(bot, "Run it");
  click("Start");
  EXPECT_TRUE(std::filesystem::exists(trace));
}

TEST(Smoothing, AveragesNeighboursAndKeepsTheEnds) {
  const Figure rough{.panels = {{.series = {{"s", {0, 1, 2, 3, 4}, {0, 9, 0, 3, 3}}}}}};
  EXPECT_THAT(smoothed(rough, 1).panels[0].series[0].y, testing::ElementsAre(0, 3, 4, 2, 3));
  EXPECT_THAT(smoothed(rough, 9).panels[0].series[0].y, testing::ElementsAre(0, 3, 3, 2, 3));
  EXPECT_EQ(smoothed(rough, 0), rough);
}

}  // namespace
}  // namespace arguarena::gui
