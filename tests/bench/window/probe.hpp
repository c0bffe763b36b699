#pragma once

#include <functional>
#include <string>

#include "app/gui/shell/main_window.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::gui {

/// A full-HD window with no screen, and clocks that other load on the machine does not disturb.
class Probe {
 public:
  Probe();

  /// Processor seconds of all threads, and of the programs that have been waited for.
  static double work_seconds();
  /// Processor seconds of the interface thread.
  static double interface_seconds();
  static double megabytes();

  QWidget& widget(const QString& name);
  void click(const QString& name);
  /// Handles events until no job runs.
  void settle();
  /// Does the action and settles. Gives the longest time, in milliseconds, for which the interface
  /// thread was busy at a stretch.
  double longest_stall(const Action& action);

  /// Prints a figure beside its target, which is a floor or a ceiling.
  void at_least(const std::string& what, double value, double target);
  void at_most(const std::string& what, double value, double target);
  bool all_met() const { return all_met_; }

  test::TemporaryFolder folder;
  std::unique_ptr<MainWindow> window;

 private:
  void report(const std::string& what, double value, const std::string& target, bool met);

  bool all_met_ = true;
};

}  // namespace arguarena::gui
