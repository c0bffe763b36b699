#pragma once

#include <QWidget>
#include <filesystem>
#include <functional>

#include "app/gui/plots/figure_style.hpp"

class QCustomPlot;

namespace arguarena::gui {

inline const std::vector<std::string> figure_endings{".png", ".svg", ".pdf", ".csv", ".tex"};
inline constexpr auto figure_filters =
    "PNG picture (*.png);;SVG picture (*.svg);;PDF picture (*.pdf);;Table of the numbers (*.csv);;"
    "pgfplots (*.tex)";

/// Shows a figure. Its source file is the only one that knows QCustomPlot.
class Plot : public QWidget {
  Q_OBJECT

 public:
  Plot();

  void show_figure(Figure figure, PlotOptions options = {});
  const Figure& figure() const { return figure_; }
  PlotOptions options() const { return options_; }
  /// How long the last drawing took.
  double milliseconds_to_draw() const;

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void rebuild();

  Figure figure_;
  PlotOptions options_;
  QCustomPlot* plot_;
};

/// Writes the figure in the format that the ending names, in the light theme.
void export_figure(const Figure& figure, PlotOptions options, const std::filesystem::path& path);

/// The same in two steps. The first must run on the interface thread, and only lays the figure out.
/// It gives the slow one, which may run on any.
std::function<void()> prepare_export(const Figure& figure, PlotOptions options,
                                     const std::filesystem::path& path);

}  // namespace arguarena::gui
