#include "app/gui/plots/plot.hpp"

#include <QPicture>

#include <qcustomplot.h>

#include "app/gui/drawing/scene.hpp"
#include "app/gui/export/picture_file.hpp"
#include "app/gui/plots/figure_size.hpp"
#include "app/gui/plots/pgfplots.hpp"
#include "app/gui/support/strings.hpp"
#include "core/support/output.hpp"

namespace arguarena::gui {
namespace {

/// Writes 20000 as 20k, so that labels stay short.
template <class Ticker>
class ShortTicker : public Ticker {
 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    if (tick >= 1e6) return QString::number(tick / 1e6) + 'M';
    if (tick >= 1e3) return QString::number(tick / 1e3) + 'k';
    return QString::number(tick);
  }
};

/// Fills an empty QCustomPlot with a figure.
class Composer {
 public:
  Composer(QCustomPlot& plot, const Figure& figure, PlotOptions options, const Theme& theme,
           QSize size, int text_pixels)
      : plot_(plot),
        figure_(as_plotted(figure, options)),
        options_(options),
        theme_(theme),
        size_(size),
        pixels_(text_pixels),
        names_(series_names(figure)) {}

  void compose() {
    plot_.clearItems();
    plot_.clearPlottables();
    QCPLayoutGrid& page = *plot_.plotLayout();
    page.clear();
    page.setMargins({10, 12, 14, 10});
    page.setRowSpacing(2);
    plot_.setAutoAddPlottableToLegend(false);
    plot_.setBackground(theme_.paper);
    if (!figure_.title.empty()) {
      append(text(figure_.title, picture_font(pixels_ + 3, true), theme_.ink, size_.width()));
    }
    if (figure_.heat_map) {
      add_heat_map(*figure_.heat_map);
    } else {
      add_panels();
      add_legend();
    }
    if (!figure_.caption.empty()) {
      append(text(figure_.caption, picture_font(pixels_ - 1), theme_.muted, size_.width()));
    }
  }

 private:
  void append(QCPLayoutElement* element, double stretch = 1e-3) {
    const int row = plot_.plotLayout()->rowCount();
    plot_.plotLayout()->addElement(row, 0, element);
    plot_.plotLayout()->setRowStretchFactor(row, stretch);
  }

  QCPTextElement* text(const std::string& words, const QFont& font, const QColor& colour,
                       int width) {
    auto* made = new QCPTextElement(&plot_, wrap(qt(words), font, width - 50, 3).join('\n'), font);
    made->setTextColor(colour);
    made->setTextFlags(Qt::AlignCenter);
    return made;
  }

  void style(QCPAxis& axis, const std::string& label, int room) {
    const QFont font = picture_font(pixels_);
    axis.setLabel(wrap(qt(label), font, std::max(room, 120), 2).join('\n'));
    axis.setLabelFont(font);
    axis.setLabelColor(theme_.muted);
    axis.setTickLabelFont(picture_font(pixels_ - 1));
    axis.setTickLabelColor(theme_.muted);
    axis.setBasePen(QPen(theme_.tint(theme_.ink, 0.35)));
    axis.setTickPen(axis.basePen());
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.setLayer("axes");
    axis.grid()->setLayer("grid");
    axis.grid()->setPen(QPen(theme_.tint(theme_.ink, 0.08)));
    axis.grid()->setZeroLinePen(Qt::NoPen);
  }

  QCPGraph* add_line(QCPAxisRect& area, const Series& series, const std::vector<double>& values) {
    QVector<QCPGraphData> points;
    for (std::size_t point = 0; point < values.size(); ++point) {
      points.append({series.x[point], values[point]});
    }
    QCPGraph* graph = plot_.addGraph(area.axis(QCPAxis::atBottom), area.axis(QCPAxis::atLeft));
    graph->data()->set(points);
    graph->setPen(Qt::NoPen);
    return graph;
  }

  void add_series(QCPAxisRect& area, const Panel& panel) {
    for (const Series& series : panel.series) {
      if (series.low.empty()) continue;
      QColor wash = series_colour(names_.indexOf(qt(series.name)), theme_);
      // Many bands would together hide the lines.
      wash.setAlphaF(std::min(0.16F, 0.8F / static_cast<float>(panel.series.size())));
      QCPGraph* lower = add_line(area, series, series.low);
      lower->setBrush(wash);
      lower->setAntialiasedFill(false);  // Too faint for steps to show, and many times faster.
      lower->setChannelFillGraph(add_line(area, series, series.high));
    }
    for (const Series& series : panel.series) {
      const qsizetype position = names_.indexOf(qt(series.name));
      const QColor colour = series_colour(position, theme_);
      QCPGraph* line = add_line(area, series, series.y);
      line->setPen(QPen(colour, 2, series_dashes(position), Qt::SquareCap, Qt::RoundJoin));
      line->setName(qt(series.name));
      if (series.x.size() == 1) line->setScatterStyle({QCPScatterStyle::ssDisc, colour, 8});
      samples_[position] = line;
    }
  }

  QCPAxisRect* area_of(const Panel& panel, QSize cell) {
    auto* area = new QCPAxisRect(&plot_);
    area->setMinimumMargins({0, 4, 16, 0});
    QCPAxis& x = *area->axis(QCPAxis::atBottom);
    QCPAxis& y = *area->axis(QCPAxis::atLeft);
    style(x, panel.x_label, cell.width() - 70);
    style(y, panel.y_label, cell.height() - 40);
    add_series(*area, panel);
    if (options_.log_x) {
      x.setScaleType(QCPAxis::stLogarithmic);
      x.setTicker(QSharedPointer<ShortTicker<QCPAxisTickerLog>>::create());
    } else {
      x.setTicker(QSharedPointer<ShortTicker<QCPAxisTicker>>::create());
      x.ticker()->setTickCount(std::clamp(cell.width() / 85, 2, 8));
    }
    x.rescale();
    y.ticker()->setTickCount(std::clamp(cell.height() / 65, 3, 8));
    const auto [least, most] = y_range(figure_, panel);
    y.setRange(least, most);
    return area;
  }

  void add_panels() {
    auto* grid = new QCPLayoutGrid;
    append(grid, 1);
    const auto count = static_cast<int>(figure_.panels.size());
    const int columns = std::clamp(static_cast<int>(figure_.columns), 1, std::max(1, count));
    const int rows = std::max(1, (count + columns - 1) / columns);
    const QSize cell(size_.width() / columns, (size_.height() - 90) / rows);
    auto* aligned = new QCPMarginGroup(&plot_);
    aligned->setParent(grid);
    for (int index = 0; index < count; ++index) {
      const Panel& panel = figure_.panels[index];
      const int row = 2 * (index / columns);
      QCPTextElement* title =
          text(panel.title, picture_font(pixels_, true), theme_.ink, cell.width());
      title->setMargins({40, 6, 0, 0});
      grid->addElement(row, index % columns, title);
      grid->setRowStretchFactor(row, 1e-3);
      QCPAxisRect* area = area_of(panel, cell);
      area->setMarginGroup(QCP::msLeft, aligned);
      grid->addElement(row + 1, index % columns, area);
    }
  }

  void add_legend() {
    if (samples_.empty()) return;
    const QFont font = picture_font(pixels_);
    auto* holder = new QCPLayoutGrid;
    append(holder);
    auto* legend = new QCPLegend;
    // Empty cells at both sides centre it.
    holder->addElement(0, 0, new QCPLayoutElement(&plot_));
    holder->addElement(0, 1, legend);
    holder->addElement(0, 2, new QCPLayoutElement(&plot_));
    holder->setColumnStretchFactor(1, 1e-3);
    legend->setLayer("legend");
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setFont(font);
    legend->setTextColor(theme_.ink);
    legend->setIconSize(24, pixels_);
    legend->setColumnSpacing(18);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(legend_columns(names_, pixels_, size_.width()));
    for (QCPGraph* line : samples_) line->addToLegend(legend);
  }

  void label_cells(QCPAxis& axis, const std::vector<std::string>& names, const std::string& label) {
    style(axis, label, size_.height());
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const QFontMetrics metrics(axis.tickLabelFont());
    int widest = 0;
    for (std::size_t index = 0; index < names.size(); ++index) {
      const QString name =
          metrics.elidedText(qt(names[index]), Qt::ElideMiddle,
                             axis.orientation() == Qt::Horizontal ? 200 : widest_row_name);
      widest = std::max(widest, metrics.horizontalAdvance(name));
      ticker->addTick(static_cast<double>(index), name);
    }
    const bool crowded = (widest + 12) * std::ssize(names) > size_.width() - widest - 80;
    if (axis.orientation() == Qt::Horizontal && crowded) axis.setTickLabelRotation(-35);
    axis.setTicker(ticker);
    axis.setTickLabelColor(theme_.ink);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.grid()->setVisible(false);
    axis.setRange(-0.5, static_cast<double>(names.size()) - 0.5);
  }

  void add_heat_map(const HeatMap& map) {
    append(text(map.value_label, picture_font(pixels_), theme_.muted, size_.width()));
    auto* area = new QCPAxisRect(&plot_);
    append(area, 1);
    QCPAxis* x = area->axis(QCPAxis::atBottom);
    QCPAxis* y = area->axis(QCPAxis::atLeft);
    label_cells(*x, map.columns, map.column_label);
    label_cells(*y, map.rows, map.row_label);
    y->setRangeReversed(true);
    const auto put = [&](QCPItemPosition* position, double across, double down) {
      position->setAxes(x, y);
      position->setType(QCPItemPosition::ptPlotCoords);
      position->setCoords(across, down);
    };
    for (int row = 0; row < std::ssize(map.rows); ++row) {
      for (int column = 0; column < std::ssize(map.columns); ++column) {
        const auto value = map.values[row][column];
        auto* cell = new QCPItemRect(&plot_);
        put(cell->topLeft, column - 0.5, row - 0.5);
        put(cell->bottomRight, column + 0.5, row + 0.5);
        cell->setPen(QPen(theme_.paper, 3));
        cell->setBrush(value ? heat_colour(*value, theme_) : theme_.window);
        auto* number = new QCPItemText(&plot_);
        put(number->position, column, row);
        number->setText(value ? QString::number(*value, 'f', 0) : "–");
        number->setFont(picture_font(map.rows.size() > 12 ? pixels_ - 2 : pixels_ + 3, true));
        number->setColor(theme_.ink);
      }
    }
  }

  QCustomPlot& plot_;
  Figure figure_;
  PlotOptions options_;
  const Theme& theme_;
  QSize size_;
  int pixels_;
  QStringList names_;
  /// A line of each name, for the legend.
  QMap<qsizetype, QCPGraph*> samples_;
};

void paint_figure(const Figure& figure, PlotOptions options, QPaintDevice& device) {
  const QSize size = natural_size(figure);
  QCustomPlot plot;
  Composer(plot, figure, options, Theme::light(), size, exported_text_pixels).compose();
  QCPPainter painter(&device);
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
  plot.toPainter(&painter, size.width(), size.height());
}

}  // namespace

Plot::Plot() : plot_(new QCustomPlot(this)) {
  setAccessibleName("Plot");
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  plot_->setFocusPolicy(Qt::NoFocus);
  // Stroking a long, jagged line as one shape takes Qt seconds.
  plot_->setPlottingHint(QCP::phFastPolylines);
}

void Plot::show_figure(Figure figure, PlotOptions options) {
  figure_ = std::move(figure);
  options_ = options;
  setAccessibleDescription(qt(figure_.title + ". " + figure_.caption));

  rebuild();
}

double Plot::milliseconds_to_draw() const {
  return plot_->replotTime();
}

void Plot::rebuild() {
  setMinimumSize(least_size(figure_, fontInfo().pixelSize(), width()));
  plot_->resize(size());
  Composer(*plot_, figure_, options_, Theme::current(), size(), fontInfo().pixelSize()).compose();
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::resizeEvent(QResizeEvent* /*event*/) {
  rebuild();
}

void Plot::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) rebuild();
}

void export_figure(const Figure& figure, PlotOptions options, const std::filesystem::path& path) {
  const std::string ending = checked_ending(path, figure_endings);
  if (ending == ".csv") return save_csv(figure_table(figure), path);
  if (ending == ".tex")
    return write_file(path, pgfplots(as_plotted(figure, options), options).toStdString());
  save_picture(path, natural_size(figure),
               [&](QPaintDevice& device) { paint_figure(figure, options, device); });
}

std::function<void()> prepare_export(const Figure& figure, PlotOptions options,
                                     const std::filesystem::path& path) {
  const std::string ending = checked_ending(path, figure_endings);
  if (ending == ".csv" || ending == ".tex") {
    return [=] { export_figure(figure, options, path); };
  }
  // QCustomPlot is a widget, so only a record of its strokes can leave this thread.
  QPicture strokes;
  paint_figure(figure, options, strokes);
  return [strokes, path, size = natural_size(figure)] {
    save_picture(path, size, [&](QPaintDevice& device) {
      QPainter painter(&device);
      // Qt would scale the record from the screen's resolution to the device's.
      painter.scale(1.0 * strokes.logicalDpiX() / device.logicalDpiX(),
                    1.0 * strokes.logicalDpiY() / device.logicalDpiY());
      painter.drawPicture(0, 0, strokes);
    });
  };
}

}  // namespace arguarena::gui
