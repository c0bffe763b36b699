#include <QApplication>
#include <QFileInfo>
#include <cstdio>

#include <fmt/core.h>

#include "app/gui/export/offscreen.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/shell/main_window.hpp"
#include "core/support/version.hpp"

namespace arguarena::gui {
namespace {

int draw(int count, char** words) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // The command line shows what is written here to its user.
  qputenv("QT_LOGGING_RULES", "*.warning=false");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  QApplication::setDesktopSettingsAware(false);
  const QApplication application(count, words);
  return draw_offscreen(QApplication::arguments().mid(1));
}

/// Without one, Qt would abort, and blame its plugins.
bool has_display() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
  return true;
#endif
}

int show_window(int count, char** words) {
  const bool names_platform = count > 1 && std::string_view(words[1]) == "-platform";
  if (!has_display() && !names_platform) {
    std::fputs(
        "arguarena-gui: there is no display. Over ssh, log in with -X; or use the command line, "
        "arguarena, which draws its pictures without one.\n",
        stderr);
    return 1;
  }
  const QApplication application(count, words);
  set_up_application();
  MainWindow window;
  window.show();
  window.files().recover();
  const QString path = QApplication::arguments().value(1);
  // Restored changes to this very file are newer than the file.
  const Document& document = window.document();
  if (!path.isEmpty() && !(document.modified() && QFileInfo(document.path()) == QFileInfo(path))) {
    window.open(path);
  }
  return QApplication::exec();
}

}  // namespace
}  // namespace arguarena::gui

int main(int count, char** words) {
  const std::string_view first = count > 1 ? words[1] : "";
  if (first == "--version") {
    std::puts(fmt::format("arguarena-gui {}", arguarena::version()).c_str());
  } else if (first == "--help" || first == "-h") {
    std::puts(
        "Usage: arguarena-gui [FILE | RESULT-FOLDER]\n\n"
        "FILE is a framework, a knowledge base, a table, an .aba file or a config.");
  } else if (first.starts_with("--draw-")) {
    return arguarena::gui::draw(count, words);
  } else if (first.starts_with("--")) {
    fmt::print(stderr, "arguarena-gui: unknown option {}; choose from: --help, --version\n", first);
    return 2;
  } else {
    return arguarena::gui::show_window(count, words);
  }
  return 0;
}
