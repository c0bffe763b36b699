#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QTest>
#include <csignal>

#include "app/gui/document/autosave.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/strings.hpp"
#include "core/formats/framework_file.hpp"
#include "tests/app/gui/journey.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

class Files : public Journey {
 protected:
  void draw_one_argument() {
    press("Ctrl+N");
    double_click_at({300, 200});
  }

  QStringList autosaves() const {
    return QDir(qt(folder / "data/arguarena/arguarena/autosave")).entryList({"*.json"});
  }
};

TEST_F(Files, SavesAndOpensAgainWithPositions) {
  draw_one_argument();
  fill("Name", "typed but not entered");
  give_file(folder / "mine");
  press("Ctrl+S");
  EXPECT_FALSE(window->isWindowModified());
  const Framework saved = framework();
  EXPECT_EQ(saved.name(0), "typed but not entered");
  EXPECT_TRUE(saved.details(0).position);

  restart();
  click("mine.json");
  EXPECT_EQ(framework(), saved);
  press("Ctrl+N");
  give_file(folder / "mine.json");
  press("Ctrl+O");
  EXPECT_EQ(framework(), saved);
}

TEST_F(Files, AsksBeforeUnsavedWorkIsLost) {
  draw_one_argument();
  answer("Save the changes", "Cancel");
  press("Ctrl+Q");
  EXPECT_TRUE(window->isVisible());
  answer("Save the changes", "Cancel");
  open_example("two-doctors.json");
  EXPECT_EQ(framework().size(), 1);

  answer("Save the changes", "Save");
  in_dialog([this] { press("Esc"); });
  press("Ctrl+Q");
  EXPECT_TRUE(window->isVisible()) << "backing out of saving keeps the window";

  answer("Save the changes", "Save");
  give_file(folder / "no-format.txt");
  press("Ctrl+Q");
  EXPECT_THAT(text("Warning"), HasSubstr("the ending picks the format"));

  answer("Save the changes", "Save");
  give_file(folder / "kept.json");
  press("Ctrl+Q");
  EXPECT_FALSE(window->isVisible());
  EXPECT_EQ(load_framework(folder / "kept.json").size(), 1);
}

TEST_F(Files, WarnsBeforeAFormatDropsAnything) {
  open_example("two-doctors.json");
  const std::string file = folder / "doctors.apx";
  give_file(file);
  answer("cannot hold texts, positions", "Cancel");
  press("Ctrl+Shift+S");
  EXPECT_FALSE(std::filesystem::exists(file));
  give_file(file);
  answer("cannot hold texts, positions", "Save without them");
  press("Ctrl+Shift+S");
  EXPECT_EQ(load_framework(file).graph(), framework().graph());
}

TEST_F(Files, ABadFileShowsItsLineAndLeavesTheDocumentAlone) {
  draw_one_argument();
  drop(folder.write("bad.apx", "arg(a).\natt(a,<b>).\n"));
  EXPECT_THAT(text("Warning"), HasSubstr("bad.apx:2:"));
  EXPECT_THAT(text("Warning"), HasSubstr("<b>"));
  photograph("bad-file");
  EXPECT_EQ(framework().size(), 1);
  EXPECT_TRUE(document().modified());
  click("Dismiss");
  EXPECT_FALSE(shows("Warning"));
}

TEST_F(Files, AutosaveIsNotOfferedWhileItsWindowLivesAndGoesWithIt) {
  draw_one_argument();
  wait_until([this] { return autosaves().size() == 1; });
  EXPECT_FALSE(Autosave::find_orphan());
  answer("Save the changes", "Discard");
  press("Ctrl+Q");
  restart();
  EXPECT_TRUE(autosaves().empty());
}

TEST_F(Files, AnAutosaveOfTheFirstReleaseIsRestored) {
  const std::filesystem::path copies = folder / "data/arguarena/arguarena/autosave";
  copy(test::source_path("tests/fixtures/autosave/copy.json.ini"), copies);
  copy(test::source_path("tests/fixtures/framework-1.json"), copies / "copy.json");
  answer("bridge.json", "Restore");
  window->files().recover();
  settle();
  EXPECT_EQ(framework().name(2), "Prüfer");
  EXPECT_EQ(document().path().toStdString(), "bridge.json");
}

TEST_F(Files, RemembersTheWindowAndItsTheme) {
  window->resize(760, 620);
  const int usual = window->fontMetrics().height();
  press("Ctrl+Shift+T");
  press("Alt+V");
  for (const char key : {'c', 'd'}) QTest::keyClick(QApplication::activePopupWidget(), key);
  EXPECT_TRUE(Theme::current().is_dark);
  window->close();
  apply_theme(Appearance::light);
  restart();
  EXPECT_EQ(window->size(), QSize(760, 620));
  EXPECT_TRUE(Theme::current().is_dark);
  EXPECT_GT(window->fontMetrics().height(), usual);
}

TEST_F(Files, TheRealProgramsWorkSurvivesAKill) {
  QProcess screen;
  screen.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"});
  if (!screen.waitForStarted()) GTEST_SKIP() << "Xvfb is not installed.";
  ASSERT_TRUE(screen.waitForReadyRead());
  const std::string display = "DISPLAY=:" + screen.readLine().trimmed().toStdString();
  const auto on_screen = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"env", display, "QT_QPA_PLATFORM=xcb"});
    return words;
  };
  const std::string file = folder.write("pair.apx", "arg(x). arg(y). att(x,y).");
  {
    test::Process program(on_screen({test::program_path("arguarena-gui").string(), file}));
    const test::Finished typed =
        test::Process(on_screen({"xdotool", "search", "--sync", "--onlyvisible", "--name",
                                 "pair.apx", "windowfocus", "--sync", "sleep", "0.3", "mousemove",
                                 "450", "150", "click", "--repeat", "2", "--delay", "20", "1"}))
            .wait(60);
    ASSERT_EQ(typed.status, 0) << typed.err << program.err();
    wait_until([this] { return autosaves().size() == 1; });
    program.send(SIGKILL);
    EXPECT_EQ(program.wait().status, 128 + SIGKILL);
  }
  screen.terminate();
  screen.waitForFinished();

  answer("pair.apx", "Not now");
  window->files().recover();
  answer("pair.apx", "Restore");
  window->files().recover();
  settle();
  EXPECT_EQ(with(Tone::in), "x a");
  EXPECT_TRUE(document().modified());
  EXPECT_EQ(document().path().toStdString(), file);
  EXPECT_EQ(load_framework(file).size(), 2);
  EXPECT_FALSE(Autosave::find_orphan());
}

}  // namespace
}  // namespace arguarena::gui
