#include "experiments/results/smoothing.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

namespace arguarena {
namespace {

void smooth(std::vector<double>& values, std::size_t reach) {
  std::vector<double> sums(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  for (std::size_t point = 0; point < values.size(); ++point) {
    const std::size_t side = std::min({reach, point, values.size() - 1 - point});
    if (side == 0) continue;
    values[point] =
        (sums[point + side + 1] - sums[point - side]) / static_cast<double>(2 * side + 1);
  }
}

}  // namespace

Figure smoothed(Figure figure, std::size_t reach) {
  if (reach == 0) return figure;
  for (Panel& panel : figure.panels) {
    for (Series& series : panel.series) {
      for (auto* values : {&series.y, &series.low, &series.high}) smooth(*values, reach);
    }
  }
  figure.caption += fmt::format(" Smoothed over {} points.", 2 * reach + 1);
  return figure;
}

}  // namespace arguarena
