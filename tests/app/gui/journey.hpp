#pragma once

#include <QTimer>
#include <deque>
#include <memory>

#include <gmock/gmock.h>

#include "app/gui/shell/main_window.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::gui {

class Canvas;

using testing::HasSubstr;
using testing::Not;

/// A fresh window with empty settings, driven by Qt Test's clicks and keys. Widgets are found by
/// the names that a screen reader speaks.
class Journey : public testing::Test {
 protected:
  Journey();
  ~Journey() override;

  /// Closes the window without asking, and opens another.
  void restart();
  Document& document() { return window->document(); }
  const Framework& framework() { return document().framework(); }

  bool shows(const QString& name) const { return search(name) != nullptr; }
  /// Throws where no such widget is on show.
  QWidget& widget(const QString& name) const;
  template <class Kind>
  Kind& find(const QString& name) const {
    return dynamic_cast<Kind&>(widget(name));
  }
  /// What a label, field, list or table says, without markup.
  std::string text(const QString& name) const;

  // Each of these then waits for the window's jobs, unless `patient` is false.
  void click(const QString& name);
  void click_row(const QString& list, const QString& start);
  void click_tab(const QString& title);
  void press(const char* keys);
  void type(const QString& letters);
  void fill(const QString& name, const QString& letters);
  void choose(const QString& name, const QString& choice);
  void click_at(QPoint point, Qt::KeyboardModifiers keys = {});
  void double_click_at(QPoint point);
  void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {});
  /// Drops the file on the window.
  void drop(const std::string& path);
  void open_example(const std::string& file);
  void settle();
  static void wait_until(const std::function<bool()>& holds);

  Canvas& canvas() const;
  /// Where an argument is, in the canvas.
  QPoint at(const std::string& argument) const;
  void click_argument(const std::string& argument) { click_at(at(argument)); }
  /// The names of the arguments that have this look, in file order, joined by spaces.
  std::string with(Tone tone) const;
  std::string with(Halo halo) const;

  /// What to do in the next dialog that opens. Each must be used.
  void in_dialog(Action action) { replies_.push_back(std::move(action)); }
  /// Expects a question with these words, and clicks the answer.
  void answer(const std::string& words, const QString& reply);
  void give_file(const std::string& path);

  /// Where ARGUARENA_SCREENSHOTS names a folder, saves the window there in two sizes and themes.
  void photograph(const QString& name);

  test::TemporaryFolder folder;
  std::unique_ptr<MainWindow> window;
  bool patient = true;

 private:
  QWidget* search(const QString& name) const;
  QWidget& front() const;
  std::string with(const std::function<bool(const Look&)>& holds) const;
  void click_in(QWidget& target, QPoint point, Qt::KeyboardModifiers keys = {});
  void reply();

  std::deque<Action> replies_;
  std::unique_ptr<QTimer> dialog_watch_;
};

}  // namespace arguarena::gui
