#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QSettings>

#include "app/gui/canvas/editor.hpp"
#include "app/gui/document/examples.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/shell/main_window.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/framework_view.hpp"
#include "core/support/version.hpp"

namespace arguarena::gui {
namespace {

/// In the order of Appearance.
const QStringList appearances{"&As the desktop", "&Light", "&Dark"};

constexpr auto editing_help =
    "Double-click, or N: add an argument\n"
    "Drag the arrow at an argument's edge, Shift+drag, or A: attack\n"
    "Double-click an argument, or F2: rename\n"
    "Drag an argument, or Shift+arrows: move\n"
    "Arrows: select a neighbour; E: select its attacks in turn\n"
    "Ctrl+click, or Shift+drag the background: select several\n"
    "Delete: remove what is selected\n"
    "Drag the background: pan; the wheel: zoom\n"
    "Enter or Space: play or mark the selected argument";

void apply_saved_theme() {
  const QSettings settings;
  apply_theme(static_cast<Appearance>(settings.value("appearance").toInt()),
              settings.value("large-text").toBool() ? 1.3 : 1);
}

void choose_setting(const QString& key, const QVariant& value) {
  QSettings().setValue(key, value);
  apply_saved_theme();
}

QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys, const Action& action) {
  QAction* made = make_action(&menu, nullptr, text, {}, action);
  made->setShortcut(keys);
  menu.addAction(made);
  return made;
}

}  // namespace

void set_up_application() {
  QApplication::setOrganizationName("arguarena");
  QApplication::setApplicationName("arguarena");
  QApplication::setDesktopFileName("arguarena");
  QApplication::setWindowIcon(QIcon(":/arguarena.svg"));
  apply_saved_theme();
}

void MainWindow::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  add(menu, "&New framework", QKeySequence::New, [this] { files_->start_new(); });
  add(menu, "&Generate…", {"Ctrl+G"}, [this] { files_->generate(); });
  add(menu, "&Open…", QKeySequence::Open, [this] { files_->choose_file(); });
  add(menu, "Open result &folder…", {"Ctrl+Shift+O"}, [this] {
    const QString folder = ask_folder(this, "Open a result folder");
    if (!folder.isEmpty()) open(folder);
  });
  QMenu* recent = menu.addMenu("Open &recent");
  connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
    recent->clear();
    for (const QString& path : DocumentFiles::recent()) {
      add(*recent, without_mnemonics(path), {}, [this, path] { open(path); });
    }
    recent->setEnabled(!recent->isEmpty());
  });
  QMenu* worked = menu.addMenu("Open e&xample");
  for (const Example& example : examples()) {
    add(*worked, example.title, {},
        [this, &example] { attempt([&] { files_->open_example(example); }); });
  }
  menu.addSeparator();
  add(menu, "&Save", QKeySequence::Save, [this] { files_->save(); });
  add(menu, "Save &as…", {"Ctrl+Shift+S"}, [this] { files_->save_as(); });
  add(menu, "&Export…", {"Ctrl+E"}, [this] { export_shown(); });
  menu.addSeparator();
  add(menu, "&Quit", {"Ctrl+Q"}, [this] { close(); });
}

void MainWindow::add_edit_menu() {
  QMenu* menu = menuBar()->addMenu("&Edit");
  QAction* undo = document_.history().createUndoAction(this, "&Undo");
  undo->setShortcut(QKeySequence::Undo);
  QAction* redo = document_.history().createRedoAction(this, "&Redo");
  redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
  menu->addActions({undo, redo});
  add(*menu, "&Find", QKeySequence::Find,
      [this] { Workspace::show<FrameworkView>().start_search(); });
  menu->addSeparator();
  // Each editor lends its actions while the menu is open, and keeps its shortcuts to itself.
  const QList<QAction*> own = menu->actions();
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    if (const Editor* editor = shown<Editor>()) menu->addActions(editor->actions());
  });
  const auto give_back = [menu, own] {
    for (QAction* action : menu->actions().mid(own.size())) menu->removeAction(action);
  };
  connect(
      menu, &QMenu::aboutToHide, this,
      [menu, give_back] {
        if (!menu->isVisible()) give_back();
      },
      Qt::QueuedConnection);
}

void MainWindow::add_view_actions(QMenu& menu) {
  const auto on_canvas = [this](void (*change)(Canvas&)) {
    return [this, change] {
      if (auto* canvas = shown<Canvas>()) change(*canvas);
    };
  };
  menu.addSeparator();
  add(menu, "Zoom &in", {}, on_canvas([](Canvas& canvas) { canvas.zoom_by(1.25); }))
      ->setShortcuts({QKeySequence::ZoomIn, {"Ctrl+="}});
  add(menu, "Zoom &out", QKeySequence::ZoomOut,
      on_canvas([](Canvas& canvas) { canvas.zoom_by(0.8); }));
  add(menu, "&Fit to window", {"Ctrl+0"}, on_canvas([](Canvas& canvas) { canvas.fit(); }));
  menu.addSeparator();
  const QSettings settings;
  QMenu* colours = menu.addMenu("&Colours");
  auto* group = new QActionGroup(this);
  for (int index = 0; index < appearances.size(); ++index) {
    QAction* choice =
        add(*colours, appearances[index], {}, [index] { choose_setting("appearance", index); });
    group->addAction(choice)->setCheckable(true);
    choice->setChecked(settings.value("appearance").toInt() == index);
  }
  QAction* large = add(menu, "&Large text", {"Ctrl+Shift+T"}, [] {
    choose_setting("large-text", !QSettings().value("large-text").toBool());
  });
  large->setCheckable(true);
  large->setChecked(settings.value("large-text").toBool());
  add(menu, "F&ull screen", Qt::Key_F11,
      [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::add_help_menu() {
  QMenu& menu = *menuBar()->addMenu("&Help");
  add(menu, "&Mouse and keys", Qt::Key_F1,
      [this] { ask(this, "Mouse and keys in a drawing", editing_help, {"Close"}); });
  add(menu, "&About", {}, [this] {
    ask(this, "arguarena " + qt(version()),
        "A testbed for argumentation between agents.\nIts source is under the MIT licence. This "
        "program uses Qt and QCustomPlot, and is therefore under the GNU GPL, version 3.",
        {"Close"});
  });
}

}  // namespace arguarena::gui
