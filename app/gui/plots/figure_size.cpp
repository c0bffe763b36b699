#include "app/gui/plots/figure_size.hpp"

#include <QFontMetrics>
#include <algorithm>

#include "app/gui/drawing/scene.hpp"
#include "app/gui/plots/figure_style.hpp"
#include "app/gui/support/strings.hpp"

namespace arguarena::gui {
namespace {

constexpr int legend_margins = 40;

int widest_of(const QStringList& names, int text_pixels) {
  const QFontMetrics metrics(picture_font(text_pixels));
  int widest = 0;
  for (const QString& name : names) widest = std::max(widest, metrics.horizontalAdvance(name));
  return widest;
}

/// With its sample of the line.
int entry_width(const QStringList& names, int text_pixels) {
  return widest_of(names, text_pixels) + 52;
}

QSize heat_map_size(const HeatMap& map, int text_pixels, double scale) {
  QStringList names;
  for (const std::string& row : map.rows) names << qt(row);
  const int labels = std::clamp(widest_of(names, text_pixels), 100, widest_row_name);
  const QSize cells(std::max(360, 64 * static_cast<int>(map.columns.size())),
                    std::max(210, 44 * static_cast<int>(map.rows.size())));
  return QSize(labels, 0) + (cells + QSize(100, 190)) * scale;
}

QSize size_of(const Figure& figure, int text_pixels, double scale, int width) {
  if (figure.heat_map) return heat_map_size(*figure.heat_map, text_pixels, scale);
  const int count = std::max(1, static_cast<int>(figure.panels.size()));
  const int columns = std::clamp(static_cast<int>(figure.columns), 1, count);
  const int rows = (count + columns - 1) / columns;
  const QStringList names = series_names(figure);
  QSize size = QSize(std::max(680, 360 * columns), std::max(340, 270 * rows) + 80) * scale;
  size.setWidth(std::max(size.width(), entry_width(names, text_pixels) + legend_margins));
  const int across = legend_columns(names, text_pixels, std::max(width, size.width()));
  const int legend_rows = (static_cast<int>(names.size()) + across - 1) / across;
  return size + QSize(0, (text_pixels + 8) * legend_rows);
}

}  // namespace

int legend_columns(const QStringList& names, int text_pixels, int width) {
  return std::max(1, (width - legend_margins) / entry_width(names, text_pixels));
}

QSize natural_size(const Figure& figure) {
  return size_of(figure, exported_text_pixels, 1, 0);
}

QSize least_size(const Figure& figure, int text_pixels, int width) {
  return size_of(figure, text_pixels, figure.panels.size() == 1 ? 0.4 : 0.6, width);
}

}  // namespace arguarena::gui
