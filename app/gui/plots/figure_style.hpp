#pragma once

#include <QStringList>

#include "app/gui/support/theme.hpp"
#include "experiments/results/figure.hpp"

namespace arguarena::gui {

struct PlotOptions {
  bool log_x = false;
  /// See smoothed(). A table of the numbers is never smoothed.
  std::size_t smoothing = 0;
};

// What the window's plots and the pgfplots files have in common.

/// Smoothed, and then thinned to a few hundred points a line: more would not show, take Qt seconds
/// to fill, and overflow TeX's memory.
Figure as_plotted(const Figure& figure, PlotOptions options);

/// Each name once, in order of appearance. A name's position picks its colour and dashes.
QStringList series_names(const Figure& figure);
QColor series_colour(qsizetype position, const Theme& theme);
Qt::PenStyle series_dashes(qsizetype position);

/// The y axis of a panel. Panels that show one measure share it, so that they compare at a glance.
std::pair<double, double> y_range(const Figure& figure, const Panel& panel);

/// From orange at 0 through the paper at 50 to blue at 100.
QColor heat_colour(double percent, const Theme& theme);

}  // namespace arguarena::gui
