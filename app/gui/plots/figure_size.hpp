#pragma once

#include <QSize>
#include <QStringList>

#include "experiments/results/figure.hpp"

namespace arguarena::gui {

inline constexpr int exported_text_pixels = 13;
/// In a heat map. Longer ones lose their middle.
inline constexpr int widest_row_name = 400;

int legend_columns(const QStringList& names, int text_pixels, int width);

/// The size of an exported picture.
QSize natural_size(const Figure& figure);
/// Below this, a window that gives the figure that width scrolls. Panels can shrink, and text
/// cannot.
QSize least_size(const Figure& figure, int text_pixels, int width);

}  // namespace arguarena::gui
