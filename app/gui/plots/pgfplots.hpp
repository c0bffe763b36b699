#pragma once

#include "app/gui/plots/figure_style.hpp"

namespace arguarena::gui {

/// A document for pdflatex that holds the figure, which must be as_plotted.
QString pgfplots(const Figure& figure, PlotOptions options);

}  // namespace arguarena::gui
