#include <QHash>
#include <QIcon>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include "app/gui/support/theme.hpp"

namespace arguarena::gui {
namespace {

QString circle(double x, double y, double radius) {
  return QString("M%1 %2a%3 %3 0 1 0 %4 0a%3 %3 0 1 0 -%4 0")
      .arg(x - radius)
      .arg(y)
      .arg(radius)
      .arg(2 * radius);
}

/// SVG path data on a 24 by 24 grid.
QString outline(const char* name) {
  static const QHash<QString, QString> outlines{
      {"home", "M3.5 11.5L12 4l8.5 7.5M6 10v10h4v-5.5h4V20h4V10"},
      {"graph", circle(6, 6.5, 2.8) + circle(18, 8, 2.8) + circle(10, 18, 2.8) +
                    "M9 7l6 .7M16 10.4l-4 5.2M7 9.4l2 5.8"},
      {"check", circle(12, 12, 8.5) + "M8 12.3l2.8 2.8 5.2-5.8"},
      {"speech", "M3 4h12v8H8.5L5.5 15v-3H3zM18 9h3v8h-2.5v3l-3-3H10v-2"},
      {"curve", "M4 4v16h16M7.5 16c3 0 2.5-8.5 12-9"},
      {"table", "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14"},
      {"cup",
       "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1 5 3.7 5.3M16 6h3.5c0 3-1 5-3.7 "
       "5.3M12 14v5.5M8.5 20h7"},
      {"derivation", "M4 4.5v15M4 12h7M14 7h6M14 12h6M14 17h6"},
      {"die", "M4.5 4.5h15v15h-15z" + circle(8.7, 8.7, 0.5) + circle(12, 12, 0.5) +
                  circle(15.3, 15.3, 0.5)},
      {"neurons", circle(5, 7, 2) + circle(5, 17, 2) + circle(19, 7, 2) + circle(19, 17, 2) +
                      "M7 7h10M7 17h10M6.7 8.2l10.6 7.6M6.7 15.8l10.6-7.6"},
      {"add", circle(12, 12, 8) + "M12 8.5v7M8.5 12h7"},
      {"attack", "M5 19L18.5 5.5M10.5 5.5h8v8"},
      {"delete", "M5 7h14M10 7V4.5h4V7M7 7l.8 12.5h8.4L17 7"},
      {"layout",
       "M9.5 4h5v4.5h-5zM3.5 15.5h5V20h-5zM15.5 15.5h5V20h-5zM12 "
       "8.5V12M6 15.5V12h12v3.5"},
      {"fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"},
      {"zoom-in", circle(10.5, 10.5, 6.5) + "M15.5 15.5L20 20M8 10.5h5M10.5 8v5"},
      {"zoom-out", circle(10.5, 10.5, 6.5) + "M15.5 15.5L20 20M8 10.5h5"},
      {"undo", "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10"},
      {"redo", "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14"},
      {"previous", "M14.5 6l-6 6 6 6"},
      {"next", "M9.5 6l6 6-6 6"},
      {"export", "M12 15V4M8 7.5L12 4l4 3.5M5 13v7h14v-7"},
      {"folder", "M3.5 6h6l2 2.5h9V19h-17z"},
      {"sliders",
       circle(9, 8, 2.2) + circle(15, 16, 2.2) + "M4 8h2.5M11.5 8H20M4 16h8.5M17.5 16H20"},
      {"close", "M7 7l10 10M17 7L7 17"}};
  return outlines.value(name);
}

class LineIcon : public QIconEngine {
 public:
  explicit LineIcon(QString path) : path_(std::move(path)) {}

  QIconEngine* clone() const override { return new LineIcon(path_); }

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
    const Theme& theme = Theme::current();
    QColor colour = state == QIcon::On ? theme.accent : theme.tint(theme.ink, 0.8);
    if (mode == QIcon::Disabled) colour = theme.tint(theme.ink, 0.3);
    const QString picture =
        "<svg viewBox='0 0 24 24'><path d='%1' fill='none' stroke='%2' stroke-width='1.7' "
        "stroke-linecap='round' stroke-linejoin='round'/></svg>";
    QSvgRenderer(picture.arg(path_, colour.name()).toUtf8()).render(painter, box);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

 private:
  QString path_;
};

}  // namespace

QIcon icon(const char* name) {
  return QIcon(new LineIcon(outline(name)));
}

}  // namespace arguarena::gui
