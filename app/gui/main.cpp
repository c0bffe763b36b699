#include <QApplication>

#include "app/gui/export/offscreen.hpp"

int main(int count, char** words) {
  using namespace arguarena::gui;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_LOGGING_RULES", "*.warning=false");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  QApplication::setDesktopSettingsAware(false);
  const QApplication application(count, words);
  return draw_offscreen(QApplication::arguments().mid(1));
}
