#include <QImage>
#include <QStandardPaths>
#include <QXmlStreamReader>
#include <future>

#include "app/gui/plots/plot.hpp"
#include "app/gui/support/strings.hpp"
#include "tests/app/gui/journey.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

using test::run_arguarena;

const std::vector<std::string> odd_names{"<b>", "a\"b", "50%_x", "\\input{x}", "[x]$&amp;#~^\\"};

constexpr auto odd_framework = R"({"arguments": ["<b>", "a\"b", "50%_x", "\\input{x}",
  "[x]$&amp;#~^\\", {"name": "é中α", "text": "*[one]\n\n\\end{document} ¬p → q", "weight": 2}],
  "attacks": [["<b>", "a\"b"], ["a\"b", "<b>"], ["50%_x", "\\input{x}"], ["é中α", "é中α"],
  {"from": "50%_x", "to": "é中α", "weight": 3}]})";

class Export : public Journey {
 protected:
  static std::string words_in_svg(const std::string& svg) {
    QXmlStreamReader reader(qt(svg));
    QString words;
    while (!reader.atEnd()) {
      if (reader.readNext() == QXmlStreamReader::Characters) words += reader.text();
    }
    EXPECT_FALSE(reader.hasError()) << reader.errorString().toStdString();
    return words.toStdString();
  }

  static std::string words_in_pdf(const std::string& file) {
    return test::Process({"pdftotext", file, "-"}).wait().out;
  }

  /// The words of the compiled document.
  std::string compiled(const std::string& name) {
    const test::Finished run =
        test::Process({"pdflatex", "-halt-on-error", "-no-shell-escape", "-output-directory",
                       folder.path().string(), folder / (name + ".tex")})
            .wait();
    EXPECT_EQ(run.status, 0) << run.out;
    return words_in_pdf(folder / (name + ".pdf"));
  }

  static int pixels_of(const std::string& file, QColor colour) {
    const QImage picture(qt(file));
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
      for (int x = 0; x < picture.width(); ++x)
        count += picture.pixel(x, y) == colour.rgb() ? 1 : 0;
    }
    return count;
  }

  static Figure curves() {
    Panel panel{"50%_x, a=b]", "\\input{x}", "<b>"};
    panel.series = {{"a\"b & c", {0, 1e3, 2e7}, {10, 60, 70}, {5, 50, 65}, {15, 70, 75}},
                    {"single", {1e3}, {40}}};
    return {"Title #1", "Caption {", {panel, {"empty", "x", "y"}}, 2};
  }

  static Figure heat_map() {
    return {.title = "Cross table",
            .heat_map = HeatMap{"agent",
                                "against",
                                "won (%)",
                                {"a_1", "b"},
                                {"a_1", "b"},
                                {{std::nullopt, 87}, {13, std::nullopt}}}};
  }
};

#define SKIP_WITHOUT(program)                            \
  if (QStandardPaths::findExecutable(program).isEmpty()) \
  GTEST_SKIP() << (program) << " is not installed."

TEST_F(Export, TheWindowExportsWhatItShowsInEveryFormat) {
  SKIP_WITHOUT("pdftotext");
  drop(folder.write("odd.json", odd_framework));
  for (const std::string ending : {"png", "svg", "pdf", "dot"}) {
    give_file(folder / ("odd." + ending));
    press("Ctrl+E");
  }
  for (const Tone tone : {Tone::in, Tone::out, Tone::undecided}) {
    EXPECT_GT(pixels_of(folder / "odd.png", swatch_of(tone, Theme::light()).fill), 3000);
  }
  const test::Finished graphviz = test::Process({"dot", "-Tsvg", folder / "odd.dot"}).wait();
  EXPECT_EQ(graphviz.status, 0) << graphviz.err;
  for (const std::string& name : odd_names) {
    EXPECT_THAT(words_in_svg(test::read_file(folder / "odd.svg")), HasSubstr(name));
    EXPECT_THAT(words_in_svg(graphviz.out), HasSubstr(name));
  }
  EXPECT_THAT(words_in_pdf(folder / "odd.pdf"), HasSubstr("50%_x"));
}

TEST_F(Export, TikzCompilesAndKeepsNamesAsText) {
  SKIP_WITHOUT("pdflatex");
  const std::string file = folder.write("odd.json", odd_framework);
  ASSERT_EQ(
      run_arguarena({"draw", file, "-o", folder / "odd.tex", "--semantics", "preferred"}).status,
      0);
  const std::string words = compiled("odd");
  for (const char* name : {"<b>", "a\"b", "50%", "\\input{x}", "\\end{document}", "[U+4E2D]"}) {
    EXPECT_THAT(words, HasSubstr(name));
  }
  const std::string far = folder.write(
      "far.json",
      R"({"arguments": [{"name": "a", "x": 0, "y": 0}, {"name": "b", "x": 9e4, "y": -7e4}],
                      "attacks": [["a", "b"], ["b", "a"]]})");
  ASSERT_EQ(run_arguarena({"draw", far, "-o", folder / "far.tex"}).status, 0);
  compiled("far");
}

TEST_F(Export, PgfplotsCompiles) {
  SKIP_WITHOUT("pdflatex");
  for (const bool log_x : {false, true}) {
    export_figure(curves(), {log_x}, folder / "curves.tex");
    EXPECT_THAT(compiled("curves"), HasSubstr("a\"b & c"));
  }
  export_figure(heat_map(), {}, folder / "heat.tex");
  EXPECT_THAT(compiled("heat"), HasSubstr("87"));
}

TEST(Plotted, ALongLineIsThinnedAndKeepsItsEnds) {
  Series line;
  for (int point = 0; point <= 10'000; ++point) {
    line.x.push_back(point);
    line.y.push_back(2 * point);
  }
  for (const bool log_x : {false, true}) {
    const Series kept = as_plotted({.panels = {{.series = {line}}}}, {log_x}).panels[0].series[0];
    EXPECT_THAT(kept.x.size(), testing::AllOf(testing::Gt(100), testing::Lt(205)));
    EXPECT_EQ(kept.x.front(), log_x ? 1 : 0);
    EXPECT_EQ(kept.y.back(), 20'000);
  }
}

TEST_F(Export, AnotherThreadFinishesTheSamePicture) {
  const auto finish = [this](const Figure& figure, const std::string& name) {
    std::async(std::launch::async, prepare_export(figure, {}, folder / name)).get();
  };
  for (const Figure& figure : {curves(), heat_map()}) {
    export_figure(figure, {}, folder / "here.png");
    finish(figure, "there.png");
    const QImage here(qt(folder / "here.png"));
    const QImage there(qt(folder / "there.png"));
    ASSERT_EQ(here.size(), there.size());
    int changed = 0;
    for (int y = 0; y < here.height(); ++y) {
      for (int x = 0; x < here.width(); ++x)
        changed += here.pixel(x, y) != there.pixel(x, y) ? 1 : 0;
    }
    // Some letters land half a pixel away.
    EXPECT_LT(changed, here.width() * here.height() / 200);
  }
  finish(curves(), "there.pdf");
  EXPECT_THAT(words_in_pdf(folder / "there.pdf"), HasSubstr("Title #1"));
}

TEST(WindowProgram, SaysSoWithoutADisplay) {
  const test::Finished run =
      test::Process({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                     test::program_path("arguarena-gui").string()})
          .wait();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("there is no display"));
}

TEST_F(Export, FiguresAreDrawnWithNoDisplay) {
  const auto draw = [this](const Figure& figure, const std::string& name) {
    return test::Process(
               {"env", "-u", "DISPLAY", "QT_QPA_PLATFORM=xcb",
                test::program_path("arguarena-gui").string(), "--draw-figure", folder / name},
               figure_json(figure))
        .wait();
  };
  EXPECT_EQ(draw(curves(), "curves.png").err, "");
  EXPECT_GT(pixels_of(folder / "curves.png", series_colour(0, Theme::light())), 500);
  draw(curves(), "curves.svg");
  EXPECT_THAT(words_in_svg(test::read_file(folder / "curves.svg")), HasSubstr("a\"b & c"));
  draw(heat_map(), "heat.png");
  EXPECT_GT(pixels_of(folder / "heat.png", heat_colour(87, Theme::light())), 10'000);
  EXPECT_EQ(draw({}, "nothing.pdf").status, 0);
  EXPECT_EQ(draw(curves(), "curves.bmp").status, 2);
}

TEST_F(Export, DrawColoursTheChosenExtension) {
  const std::string file = folder.write("pair.apx", "arg(a). arg(b). att(a,b). att(b,a).");
  const auto drawn = [&](const std::string& number) {
    const test::Finished run = run_arguarena(
        {"draw", file, "-o", folder / "pair.dot", "--semantics", "stable", "--extension", number});
    return run.err + test::read_file(folder / "pair.dot");
  };
  const std::string first = drawn("1");
  EXPECT_THAT(first, HasSubstr("accepted"));
  EXPECT_NE(drawn("2"), first);
  EXPECT_THAT(drawn("3"), HasSubstr("has 2 stable extensions"));
}

TEST_F(Export, DrawRefusesClearly) {
  const std::string large = folder.write("large.af", "p af 5000\n7 8\n");
  const std::string picture = folder.write("kept.png", "old");
  const auto refusal = [](const std::vector<std::string>& words) {
    const test::Finished run = run_arguarena(words);
    EXPECT_EQ(run.status, 2);
    return run.err;
  };
  EXPECT_THAT(refusal({"draw", large, "-o", picture}), HasSubstr("--around"));
  EXPECT_THAT(refusal({"draw", large, "-o", folder / "a.jpg"}), HasSubstr(".png, .svg"));
  EXPECT_THAT(refusal({"draw", large, "-o", picture, "--semantics", "x"}), HasSubstr("preferred"));
  EXPECT_THAT(refusal({"draw", folder.write("bad.af", "p af 1\n1 2\n"), "-o", picture}),
              HasSubstr("bad.af:2:"));
  EXPECT_EQ(test::read_file(picture), "old");
  EXPECT_EQ(run_arguarena({"draw", large, "-o", picture, "--around", "8"}).status, 0);
  EXPECT_EQ(run_arguarena({"draw", large, "-o", folder / "all.dot"}).status, 0);

  std::filesystem::copy(test::program_path("arguarena"), folder / "arguarena");
  const test::Finished alone =
      test::Process({folder / "arguarena", "draw", large, "-o", picture}).wait();
  EXPECT_EQ(alone.status, 1);
  EXPECT_THAT(alone.err, HasSubstr("arguarena-gui, which is not beside"));
}

}  // namespace
}  // namespace arguarena::gui
