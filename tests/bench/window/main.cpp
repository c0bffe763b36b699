// How quickly the window opens, pans and trains, and how long it ever keeps its user waiting.

#include <QApplication>
#include <QMouseEvent>

#include <fmt/core.h>

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/support/strings.hpp"
#include "core/formats/framework_file.hpp"
#include "core/framework/generators.hpp"
#include "tests/bench/commands/inputs.hpp"
#include "tests/bench/window/probe.hpp"
#include "tests/support/process.hpp"

namespace arguarena::gui {
namespace {

constexpr double longest_wait = 100;

QString random_file(const Probe& probe, Argument size, double degree = 3) {
  const std::string file = probe.folder / fmt::format("random-{}.af", size);
  save_framework(generate(families().parse("random"), {size, degree}, default_seed), file);
  return qt(file);
}

double frames_a_second(Canvas& canvas) {
  constexpr int frames = 60;
  const auto send = [&](QEvent::Type type, QPointF point) {
    QMouseEvent event(type, point, point, Qt::MiddleButton, Qt::MiddleButton, {});
    QApplication::sendEvent(&canvas, &event);
    QApplication::processEvents();
  };
  send(QEvent::MouseButtonPress, {0, 0});
  const double start = Probe::interface_seconds();
  for (int frame = 0; frame < frames; ++frame) {
    send(QEvent::MouseMove, QPointF(20 + 3 * frame, 2 * frame));
  }
  const double seconds = Probe::interface_seconds() - start;
  send(QEvent::MouseButtonRelease, {0, 0});
  return frames / seconds;
}

void measure_drawing(Probe& probe) {
  const QString file = random_file(probe, 1000);
  const double start = Probe::work_seconds();
  const double stall = probe.longest_stall([&] { probe.window->open(file); });
  probe.at_most("1,000 arguments, 3,000 attacks: seconds to open and lay out",
                Probe::work_seconds() - start, 1);
  probe.at_most("  longest stall while opening (ms)", stall, longest_wait);
  auto& canvas = dynamic_cast<Canvas&>(probe.widget("Drawing"));
  for (const double zoom : {canvas.zoom(), 0.45, 0.7, 1.0}) {
    canvas.fit();
    canvas.zoom_by(zoom / canvas.zoom());
    probe.at_least(fmt::format("  frames a second while panning, at a zoom of {:.2f}", zoom),
                   frames_a_second(canvas), 30);
  }
  probe.at_most("  longest stall in an edit (ms)",
                probe.longest_stall([&] { probe.click("Argument"); }), longest_wait);
  probe.window->document().history().undo();
  probe.click("Semantics view");
  probe.at_most("  longest stall while listing preferred extensions (ms)",
                probe.longest_stall([] {}), longest_wait);
}

void measure_large(Probe& probe) {
  probe.click("Framework view");
  const QString largest = random_file(probe, max_drawn_arguments, 3.9);
  probe.window->open(largest);
  probe.settle();
  auto& canvas = dynamic_cast<Canvas&>(probe.widget("Drawing"));
  probe.at_most("2,000 arguments, 7,800 attacks: longest stall in a zoom (ms)",
                probe.longest_stall([&] { canvas.zoom_by(0.6 / canvas.zoom()); }), longest_wait);
  const QString file = random_file(probe, 1'000'000);
  probe.at_most("1,000,000 arguments: longest stall while opening (ms)",
                probe.longest_stall([&] { probe.window->open(file); }), longest_wait);
  probe.at_most("  longest stall in a search (ms)",
                probe.longest_stall([&] { probe.widget("Search").setProperty("text", "7"); }),
                longest_wait);
}

/// Both use every core, so the time on the processors compares them.
void measure_training(Probe& probe) {
  const auto config = [&](const char* episodes) {
    return probe.folder.write(
        "learning.json",
        fmt::format(
            R"({{"frameworks": {{"generate": "random", "arguments": 20, "degree": 2.5, "count": 2}},
          "learners": "q", "states": ["last", "pair", "level", "full"], "seeds": 2, "checkpoints": 100,
          "evaluation_games": 20, "episodes": {}}})",
            episodes));
  };
  const auto train = [&](const char* episodes) {
    probe.window->open(qt(config(episodes)));
    probe.settle();
    return probe.longest_stall([&] { probe.click("Train"); });
  };
  train("2e5");
  const double early = Probe::megabytes();
  const double start = Probe::work_seconds();
  const double stall = train("2e6");
  const double in_window = Probe::work_seconds() - start;
  const test::Finished run =
      test::run_arguarena({"run", config("2e6"), "--out", probe.folder / "results"});
  if (run.status != 0) throw std::runtime_error(run.err);
  probe.at_least("Training: speed as a share of the command line's", run.cpu_seconds / in_window,
                 0.9);
  probe.at_most("  longest stall (ms)", stall, longest_wait);
  probe.at_most("  megabytes gained by ten times the episodes", Probe::megabytes() - early, 10);
  probe.widget("Checkpoints").setProperty("text", "2000");
  probe.widget("Episodes").setProperty("text", "10000");
  probe.at_most("  longest stall with 2,000 checkpoints (ms)",
                probe.longest_stall([&] { probe.click("Train"); }), longest_wait);
  probe.click("Tournament view");
  probe.settle();
  probe.at_most("A tournament: longest stall (ms)",
                probe.longest_stall([&] { probe.click("Start"); }), longest_wait);
}

void measure_induction(Probe& probe) {
  probe.click("Induction view");
  probe.settle();
  probe.at_most("Induction on soybean: longest stall (ms)",
                probe.longest_stall([&] { probe.click("Argue"); }), longest_wait);
}

/// Times the action until all that it started is done.
void measure(Probe& probe, const std::string& what, const Action& action) {
  const double start = Probe::work_seconds();
  const double stall = probe.longest_stall(action);
  probe.at_most(
      fmt::format("{}, {:.2f} s: longest stall (ms)", what, Probe::work_seconds() - start), stall,
      longest_wait);
}

void measure_every_view(Probe& probe) {
  const auto open = [&](const std::string& name) {
    const QString file = qt(bench::input_file(probe.folder.path(), name, 9));
    measure(probe, "Opening " + name, [&] { probe.window->open(file); });
  };
  for (const char* name : {"mesh-16-4.apx", "scale-free-1500-3.af", "islands-1e5-50.af"}) {
    probe.click("Framework view");
    open(name);
    for (const std::string view : {"Semantics", "Play", "Learn", "Tournament", "Probability",
                                   "Network", "Welcome", "Framework"}) {
      measure(probe, "  " + view, [&] { probe.click(qt(view + " view")); });
    }
  }
  for (const char* name : {"table-1e5-20.csv", "table-300-500.csv"}) {
    open(name);
    measure(probe, "  Arguing", [&] { probe.click("Argue"); });
  }
  for (const char* name : {"flock-30.aba", "flock-1e4.aba"}) open(name);
}

}  // namespace
}  // namespace arguarena::gui

int main(int count, char** words) {
  using namespace arguarena::gui;
  if (count > 1) {
    std::puts("Usage: bench_window\nIt takes no options, and needs no display.");
    return std::string_view(words[1]) == "--help" ? 0 : 2;
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_LOGGING_RULES", "default.warning=false");
  const QApplication application(count, words);
  const QString cause = failure_of([] {
    Probe probe;
    measure_training(probe);
    measure_drawing(probe);
    measure_large(probe);
    measure_induction(probe);
    measure_every_view(probe);
    if (!probe.all_met()) throw std::runtime_error("The window missed a target.");
  });
  if (!cause.isEmpty()) qCritical("%s", qPrintable(cause));
  return cause.isEmpty() ? 0 : 1;
}
