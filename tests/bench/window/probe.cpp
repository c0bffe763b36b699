#include "tests/bench/window/probe.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QSettings>
#include <ctime>
#include <fstream>

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/gui/support/strings.hpp"

namespace arguarena::gui {
namespace {

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace

Probe::Probe() {
  qputenv("XDG_DATA_HOME", (folder / "data").c_str());
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qt(folder / "config"));
  set_up_application();
  window = std::make_unique<MainWindow>();
  window->resize(1920, 1080);
  window->show();
  settle();
}

double Probe::work_seconds() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return seconds_on(CLOCK_PROCESS_CPUTIME_ID) +
         static_cast<double>(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
         static_cast<double>(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

double Probe::interface_seconds() {
  return seconds_on(CLOCK_THREAD_CPUTIME_ID);
}

double Probe::megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * getpagesize() / (1 << 20);
}

QWidget& Probe::widget(const QString& name) {
  QWidget* found = nullptr;
  for (QWidget* each : window->findChildren<QWidget*>()) {
    if (each->isVisible() && each->accessibleName() == name) found = each;
  }
  if (found == nullptr) throw std::runtime_error("the window shows no " + name.toStdString());
  return *found;
}

void Probe::click(const QString& name) {
  dynamic_cast<QAbstractButton&>(widget(name)).click();
}

void Probe::settle() {
  longest_stall([] {});
}

double Probe::longest_stall(const Action& action) {
  double longest = 0;
  const auto timed = [&](const Action& work) {
    const double start = interface_seconds();
    work();
    longest = std::max(longest, interface_seconds() - start);
  };
  timed(action);
  while (window->document().layout_job().running() ||
         std::ranges::any_of(window->findChildren<Job*>(), &Job::running)) {
    timed([] { QApplication::processEvents(QEventLoop::WaitForMoreEvents); });
  }
  // A replot is queued, and its painting after that.
  for (int round = 0; round < 3; ++round) timed([] { QApplication::processEvents(); });
  return 1000 * longest;
}

void Probe::report(const std::string& what, double value, const std::string& target, bool met) {
  fmt::print("{:<66} {:>8.2f}  {:<14}{}\n", what, value, target, met ? "" : "MISSED");
  std::fflush(stdout);
  all_met_ &= met;
}

void Probe::at_least(const std::string& what, double value, double target) {
  report(what, value, fmt::format("at least {}", target), value >= target);
}

void Probe::at_most(const std::string& what, double value, double target) {
  report(what, value, fmt::format("at most {}", target), value <= target);
}

}  // namespace arguarena::gui
