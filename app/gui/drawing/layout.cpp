#include "app/gui/drawing/layout.hpp"

#include <QProcess>
#include <cmath>
#include <numbers>

namespace arguarena::gui {
namespace {

constexpr double pixels_per_inch = 72;

QString engine_settings(const Scene& scene, LayoutStyle style) {
  const std::size_t nodes = scene.nodes.size();
  const std::size_t edges = scene.edges.size();
  // dot stalls on more edges than this.
  constexpr std::size_t most_layered = 500;
  const bool sparse = nodes <= 24 && 2 * edges <= 3 * nodes + 2;
  if (style == LayoutStyle::layers ? edges <= most_layered
                                   : style == LayoutStyle::automatic && sparse) {
    return "layout=dot; rankdir=BT; nodesep=0.55; ranksep=0.75;";
  }
  if (nodes <= 150) return "layout=neato; overlap=false; sep=\"+20\"; edge [len=1.45];";
  return "layout=sfdp; overlap=true;";
}

/// Users' text never reaches Graphviz: nodes are numbered boxes.
QByteArray description(const Scene& scene, LayoutStyle style) {
  QString text = "digraph { splines=false; node [shape=box, fixedsize=true, label=\"\"]; " +
                 engine_settings(scene, style) + '\n';
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    const QSizeF size = scene.nodes[index].box.size() / pixels_per_inch;
    text += QString("%1 [width=%2, height=%3]\n").arg(index).arg(size.width()).arg(size.height());
  }
  for (const Edge& edge : scene.edges) {
    if (edge.from != edge.to) text += QString("%1 -> %2\n").arg(edge.from).arg(edge.to);
  }
  return (text + "}\n").toLatin1();
}

/// Gives each node the nearest free cell of a honeycomb. For a thousand nodes this takes a small
/// part of the time of Graphviz's own removal of overlaps.
void spread(const Scene& scene, std::vector<QPointF>& centres) {
  const int side = static_cast<int>(std::ceil(1.4 * std::sqrt(centres.size())));
  const QSizeF cell = scene.largest_node() + QSizeF(26, 18);
  // A few isolated arguments lie far out, and must not set the scale.
  auto range_of = [sorted = centres](qreal (QPointF::*axis)() const) mutable {
    std::ranges::sort(sorted, {}, axis);
    const std::size_t outliers = sorted.size() / 100;
    return std::pair((sorted[outliers].*axis)(), (sorted.rbegin()[outliers].*axis)());
  };
  const auto [left, right] = range_of(&QPointF::x);
  const auto [top, bottom] = range_of(&QPointF::y);
  const QPointF corner(left, top);
  const QSizeF extent = QSizeF(right - left, bottom - top).expandedTo({1, 1});
  const auto place_of = [side](int index) {
    const int row = index / side;
    return QPointF(index % side + 0.5 * (row % 2), row);
  };
  std::vector<bool> taken(side * side);
  for (QPointF& centre : centres) {
    const QPointF wanted((centre - corner).x() / extent.width() * (side - 1),
                         (centre - corner).y() / extent.height() * (side - 1));
    int best = 0;
    double least = HUGE_VAL;
    for (int index = 0; index < side * side; ++index) {
      const QPointF gap = place_of(index) - wanted;
      const double distance = QPointF::dotProduct(gap, gap);
      if (distance < least && !taken[index]) std::tie(least, best) = std::pair(distance, index);
    }
    taken[best] = true;
    centre = {place_of(best).x() * cell.width(), place_of(best).y() * cell.height()};
  }
}

}  // namespace

Placement lay_out(const Scene& scene, LayoutStyle style, const Control& control) {
  if (scene.nodes.empty()) return {};
  const auto without = [&](const QString& cause) {
    return Placement{simple_layout(scene), cause + ", so the arguments are simply spread out."};
  };
  QProcess graphviz;
  graphviz.start("dot", {"-Tplain"});
  if (!graphviz.waitForStarted()) return without("Graphviz's program 'dot' is not installed");
  graphviz.write(description(scene, style));
  graphviz.closeWriteChannel();
  while (graphviz.state() != QProcess::NotRunning && !graphviz.waitForFinished(20)) {
    if (control.should_stop()) graphviz.kill();
  }
  control.check();
  std::vector<QPointF> centres;
  for (const QByteArray& line : graphviz.readAllStandardOutput().split('\n')) {
    if (!line.startsWith("node ")) continue;
    const QList<QByteArray> words = line.split(' ');
    centres.push_back(QPointF(words.value(2).toDouble(), -words.value(3).toDouble()) *
                      pixels_per_inch);
  }
  if (centres.size() != scene.nodes.size()) {
    return without("Graphviz failed (" + graphviz.readAllStandardError().left(200).simplified() +
                   ")");
  }
  if (engine_settings(scene, style).contains("overlap=true")) spread(scene, centres);
  return {centres};
}

std::vector<QPointF> simple_layout(const Scene& scene) {
  constexpr std::size_t most_on_ring = 30;
  const std::size_t count = scene.nodes.size();
  const QSizeF cell = (scene.largest_node() + QSizeF(20, 20)) * std::numbers::sqrt2;
  const double turn = 2 * std::numbers::pi;
  std::vector<QPointF> centres;
  for (std::size_t index = 0; index < count; ++index) {
    const double place = static_cast<double>(index);
    const bool ring = count <= most_on_ring;
    const double angle = ring ? turn * place / count : turn * place / std::numbers::phi;
    const double radius = ring ? std::max(0.9, count / turn) : 0.65 * std::sqrt(place + 0.5);
    centres.emplace_back(radius * cell.width() * std::sin(angle),
                         -radius * cell.height() * std::cos(angle));
  }
  return centres;
}

std::vector<QPointF> tree_layout(const Scene& scene) {
  const std::size_t count = scene.nodes.size();
  const QSizeF cell = scene.largest_node() + QSizeF(22, 36);
  std::vector<std::size_t> parent(count, count);
  for (const Edge& edge : scene.edges) parent[edge.from] = edge.to;
  // The extra entry stands above all roots.
  std::vector<double> leaves(count + 1);
  for (std::size_t index = count; index-- > 0;) {
    leaves[index] = std::max(1.0, leaves[index]);
    leaves[parent[index]] += leaves[index];
  }
  std::vector<double> next_column(count + 1);
  std::vector<double> depth(count + 1);
  std::vector<QPointF> centres;
  for (std::size_t index = 0; index < count; ++index) {
    next_column[index] = next_column[parent[index]];
    next_column[parent[index]] += leaves[index];
    depth[index] = depth[parent[index]] + 1;
    centres.emplace_back((next_column[index] + leaves[index] / 2) * cell.width(),
                         depth[index] * cell.height());
  }
  return centres;
}

}  // namespace arguarena::gui
