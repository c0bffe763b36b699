#include "app/gui/plots/figure_style.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/gui/support/strings.hpp"
#include "experiments/results/smoothing.hpp"

namespace arguarena::gui {
namespace {

/// Close to Okabe and Ito's colours, which most colour-blind people tell apart.
constexpr std::array<QRgb, 7> colours{0x0072b2, 0xe69f00, 0x009e73, 0xd5500a,
                                      0xb765a5, 0x4fb0e8, 0x707070};

Series thinned(const Series& series, bool log_x) {
  constexpr double most_points = 200;
  const double count = static_cast<double>(series.x.size());
  const auto place_of = [&](double point) {
    const bool spread = log_x && count > most_points;
    return most_points * (spread ? std::log1p(point) / std::log(count) : point / count);
  };
  Series kept{series.name};
  int last_place = -1;
  for (std::size_t point = 0; point < series.x.size(); ++point) {
    const int place = static_cast<int>(place_of(static_cast<double>(point)));
    const bool crowded = count > most_points && place == last_place && point + 1 < series.x.size();
    if (crowded || (log_x && series.x[point] <= 0)) continue;
    last_place = place;
    for (const auto values : {&Series::x, &Series::y, &Series::low, &Series::high}) {
      if (!(series.*values).empty()) (kept.*values).push_back((series.*values)[point]);
    }
  }
  return kept;
}

}  // namespace

Figure as_plotted(const Figure& figure, PlotOptions options) {
  Figure plotted = smoothed(figure, options.smoothing);
  for (Panel& panel : plotted.panels) {
    for (Series& series : panel.series) series = thinned(series, options.log_x);
  }
  return plotted;
}

QStringList series_names(const Figure& figure) {
  QStringList names;
  for (const Panel& panel : figure.panels) {
    for (const Series& series : panel.series) names << qt(series.name);
  }
  names.removeDuplicates();
  return names;
}

QColor series_colour(qsizetype position, const Theme& theme) {
  return QColor(colours[position % colours.size()]).lighter(theme.is_dark ? 128 : 100);
}

Qt::PenStyle series_dashes(qsizetype position) {
  constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
  return styles[position / colours.size() % styles.size()];
}

std::pair<double, double> y_range(const Figure& figure, const Panel& panel) {
  std::pair lines(HUGE_VAL, -HUGE_VAL);
  std::pair bands = lines;
  const auto widen = [](std::pair<double, double>& range, const std::vector<double>& values) {
    for (const double value : values) {
      range = {std::min(range.first, value), std::max(range.second, value)};
    }
  };
  for (const Panel& other : figure.panels) {
    if (other.y_label != panel.y_label) continue;
    for (const Series& series : other.series) {
      widen(lines, series.y);
      for (const auto* values : {&series.y, &series.low, &series.high}) widen(bands, *values);
    }
  }
  if (lines.first > lines.second) return {0, 1};
  // A very wide band, as from two seeds, must not squash the lines.
  const double span = lines.second - lines.first;
  const double least = std::max(bands.first, lines.first - 0.6 * span);
  const double most = std::min(bands.second, lines.second + 0.6 * span);
  const double margin = span > 0 ? 0.05 * (most - least) : std::max(0.5, std::abs(most) / 20);
  return {least - margin, most + margin};
}

QColor heat_colour(double percent, const Theme& theme) {
  const double lean = std::clamp((percent - 50) / 50, -1.0, 1.0);
  return theme.tint(lean < 0 ? 0xf08a34 : 0x3b7fea, std::abs(lean) * (theme.is_dark ? 0.6 : 0.75));
}

}  // namespace arguarena::gui
