#include "app/gui/drawing/scene.hpp"

#include <QFontMetricsF>
#include <QLineF>
#include <QTextLayout>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/gui/support/strings.hpp"
#include "app/gui/support/theme.hpp"
#include "core/framework/browsing.hpp"

namespace arguarena::gui {
namespace {

/// In larger drawings, cards and detours would only add clutter.
constexpr std::size_t most_detailed = 80;

QString numbers_of(double weight, double probability) {
  QStringList parts;
  if (weight != 1) parts << QString("weight %1").arg(weight);
  if (probability != 1) parts << QString("p = %1").arg(probability);
  return parts.join(", ");
}

/// A parabola between two centres.
struct Arc {
  QPointF from;
  QPointF control;
  QPointF to;

  Arc(QPointF start, QPointF end, double bend) : from(start), to(end) {
    const QPointF along = end - start;
    const double length = std::max(1.0, std::hypot(along.x(), along.y()));
    control = (start + end) / 2 + QPointF(along.y(), -along.x()) * (2 * bend / length);
  }

  /// The curve's blossom: the point at s where s = t, else the control point of that stretch.
  QPointF at(double s, double t) const {
    return (1 - s) * (1 - t) * from + (s + t - 2 * s * t) * control + s * t * to;
  }

  /// Where it crosses the node's outline, between a share inside and a share outside.
  double crossing(const Node& node, double inside, double outside) const {
    for (int step = 0; step < 14; ++step) {
      const double middle = (inside + outside) / 2;
      const QPointF point = at(middle, middle);
      const QPointF off_sign = point - node.sign_centre();
      const bool hidden =
          node.distance_to(point) < 1.5 || QPointF::dotProduct(off_sign, off_sign) < 70;
      (hidden ? inside : outside) = middle;
    }
    return outside;
  }
};

int obstacles(const Scene& scene, const Edge& edge, double bend) {
  constexpr int samples = 24;
  constexpr double clearance = 8;
  const Arc arc(scene.nodes[edge.from].box.center(), scene.nodes[edge.to].box.center(), bend);
  const double reach = std::abs(bend) + clearance;
  const QRectF span = QRectF(arc.from, arc.to).normalized().adjusted(-reach, -reach, reach, reach);
  int count = 0;
  for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
    const Node& node = scene.nodes[index];
    if (index == edge.from || index == edge.to || !span.intersects(node.box)) continue;
    for (int sample = 1; sample < samples; ++sample) {
      const double share = 1.0 * sample / samples;
      if (node.distance_to(arc.at(share, share)) >= clearance) continue;
      ++count;
      break;
    }
  }
  return count;
}

double best_bend(const Scene& scene, const Edge& edge) {
  const auto ends = [](const Edge& each) { return std::pair(each.from, each.to); };
  const bool mutual =
      std::ranges::binary_search(scene.edges, std::pair(edge.to, edge.from), {}, ends);
  double best = mutual ? 13 : 0;
  if (scene.nodes.size() > most_detailed || scene.edges.size() > 4 * most_detailed) return best;
  int fewest = obstacles(scene, edge, best);
  for (const double bend : {22, -22, 42, -42, 68, -68, 100, -100, 140, -140}) {
    if (fewest == 0) break;
    // The attack back bends the other way, so the two cannot coincide.
    if (mutual && bend < 0) continue;
    const int count = obstacles(scene, edge, bend);
    if (count < fewest) std::tie(fewest, best) = std::pair(count, bend);
  }
  return best;
}

/// On the side where the fewest other attacks meet the node.
void route_loop(const Scene& scene, Edge& edge) {
  const QRectF& box = scene.nodes[edge.from].box;
  const auto crowding = [&](QPointF side) {
    double sum = 0;
    if (scene.nodes.size() > most_detailed) return sum;
    for (const Edge& other : scene.edges) {
      if ((other.from == edge.from) == (other.to == edge.from)) continue;
      const QRectF& far = scene.nodes[other.from == edge.from ? other.to : other.from].box;
      const QPointF way = QLineF(box.center(), far.center()).unitVector().p2() - box.center();
      sum += std::pow(std::max(0.0, QPointF::dotProduct(way, side)), 4);
    }
    return sum;
  };
  constexpr QPointF sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
  const QPointF out = std::ranges::min(sides, {}, crowding);
  const QPointF across(-out.y(), out.x());
  const QPointF foot = box.center() + QPointF(out.x() * box.width(), out.y() * box.height()) / 2;
  edge.start = foot - 9 * across - out;
  edge.first_control = foot - 28 * across + 42 * out;
  edge.second_control = foot + 26 * across + 42 * out;
  edge.tip = foot + 6 * across + out;
  edge.is_straight = false;
}

void route(const Scene& scene, Edge& edge) {
  const Node& from = scene.nodes[edge.from];
  const Node& to = scene.nodes[edge.to];
  if (edge.from == edge.to) return route_loop(scene, edge);
  const double bend = best_bend(scene, edge);
  const Arc arc(from.box.center(), to.box.center(), bend);
  const double first = arc.crossing(from, 0, 1);
  const double last = arc.crossing(to, 1, 0);
  edge.start = arc.at(first, first);
  edge.tip = arc.at(last, last);
  edge.first_control = (edge.start + 2 * arc.at(first, last)) / 3;
  edge.second_control = (edge.tip + 2 * arc.at(first, last)) / 3;
  edge.is_straight = bend == 0;
}

std::vector<Argument> all_of(const Framework& framework) {
  std::vector<Argument> all(framework.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace

double Node::distance_to(QPointF point) const {
  const double radius = corner_radius();
  const double x = std::abs(point.x() - box.center().x()) - box.width() / 2 + radius;
  const double y = std::abs(point.y() - box.center().y()) - box.height() / 2 + radius;
  return (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - radius;
}

QPointF Edge::at(double share) const {
  const double rest = 1 - share;
  return rest * rest * (rest * start + 3 * share * first_control) +
         share * share * (3 * rest * second_control + share * tip);
}

Scene::Scene(const Framework& framework) : Scene(framework, all_of(framework)) {}

Scene::Scene(const Framework& framework, std::vector<Argument> members) {
  std::ranges::sort(members);
  for (const Argument member : members) {
    const ArgumentDetails& details = framework.details(member);
    const QString claim =
        (qt(details.text) + '\n' + numbers_of(details.weight, details.probability)).trimmed();
    add_node(member, qt(framework.name(member)), members.size() <= most_detailed ? claim : "");
  }
  for (std::size_t from = 0; from < members.size(); ++from) {
    for (const Argument target : framework.graph().targets(members[from])) {
      const Node* to = find(target);
      if (to == nullptr) continue;
      const AttackDetails& details = framework.details(Attack{members[from], target});
      edges.push_back({from, static_cast<std::size_t>(to - nodes.data()),
                       numbers_of(details.weight, details.probability)
                           .remove(details.weight == 1 ? "p = " : "")});
    }
  }
}

Scene Scene::around(const Framework& framework, Argument centre) {
  constexpr std::size_t most_shown = 30;
  return {framework, neighbourhood(framework.graph(), centre, most_shown)};
}

void Scene::add_node(Argument argument, const QString& name, const QString& claim) {
  constexpr double widest = 168;
  thread_local const QFontMetricsF bold(picture_font(Node::name_pixels, true));
  Node node{argument, name};
  double width = bold.horizontalAdvance(name);
  if (width > 2 * widest) {
    node.name = bold.elidedText(name, Qt::ElideMiddle, 2 * widest);
    width = 2 * widest;
  }
  node.box.setSize({std::max(44.0, width + 20), 44});
  if (!claim.isEmpty()) {
    const QFont font = picture_font(Node::claim_pixels);
    node.claim = wrap(claim, font, std::max(width, widest), 8);
    for (const QString& line : node.claim) {
      width = std::max(width, QFontMetricsF(font).horizontalAdvance(line));
    }
    node.box.setSize({width + 28, 40.0 + Node::line_height * node.claim.size()});
  }
  nodes.push_back(std::move(node));
}

void Scene::place(std::span<const QPointF> centres) {
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    nodes[index].box.moveCenter(centres[index]);
  }
  for (Edge& edge : edges) route(*this, edge);
}

std::vector<QPointF> Scene::centres() const {
  std::vector<QPointF> all(nodes.size());
  std::ranges::transform(nodes, all.begin(), [](const Node& node) { return node.box.center(); });
  return all;
}

QRectF Scene::bounds() const {
  QRectF all;
  for (const Node& node : nodes) all |= node.box;
  for (const Edge& edge : edges) {
    if (!edge.is_straight) all |= QRectF(edge.at(0.5) - QPointF(4, 4), QSizeF(8, 8));
  }
  constexpr double margin = 24;
  return all.adjusted(-margin, -margin, margin, margin);
}

QSizeF Scene::largest_node() const {
  QSizeF largest(0, 0);
  for (const Node& node : nodes) largest = largest.expandedTo(node.box.size());
  return largest;
}

const Node* Scene::find(Argument argument) const {
  const auto found = std::ranges::lower_bound(nodes, argument, {}, &Node::argument);
  return found != nodes.end() && found->argument == argument ? &*found : nullptr;
}

const Node* Scene::node_at(QPointF point, double reach) const {
  const Node* nearest = nullptr;
  for (const Node& node : nodes) {
    // Among those that hold the point, the last is drawn on top.
    const double distance = std::max(0.0, node.distance_to(point));
    if (distance <= reach) std::tie(nearest, reach) = std::pair(&node, distance);
  }
  return nearest;
}

const Edge* Scene::edge_at(QPointF point, double reach) const {
  const Edge* nearest = nullptr;
  for (const Edge& edge : edges) {
    const int pieces = edge.is_straight ? 1 : 10;
    for (int piece = 0; piece < pieces; ++piece) {
      const QPointF start = edge.at(1.0 * piece / pieces);
      const QPointF along = edge.at((piece + 1.0) / pieces) - start;
      const double share = QPointF::dotProduct(point - start, along) /
                           std::max(1e-9, QPointF::dotProduct(along, along));
      const QPointF gap = start + std::clamp(share, 0.0, 1.0) * along - point;
      const double distance = std::hypot(gap.x(), gap.y());
      if (distance < reach) std::tie(nearest, reach) = std::pair(&edge, distance);
    }
  }
  return nearest;
}

std::vector<QPointF> stored_centres(const Framework& framework, const Scene& scene) {
  std::vector<QPointF> centres(scene.nodes.size());
  std::vector<std::size_t> unplaced;
  QRectF taken;
  for (std::size_t index = 0; index < centres.size(); ++index) {
    const Node& node = scene.nodes[index];
    if (const auto& position = framework.details(node.argument).position) {
      centres[index] = {position->x, position->y};
      taken |= node.box.translated(centres[index] - node.box.center());
    } else {
      unplaced.push_back(index);
    }
  }
  if (taken.isNull()) return {};
  const QSizeF cell = scene.largest_node() + QSizeF(40, 40);
  const auto per_row = static_cast<std::size_t>(std::sqrt(unplaced.size())) + 3;
  for (std::size_t order = 0; order < unplaced.size(); ++order) {
    const std::size_t row = order / per_row;
    centres[unplaced[order]] = taken.bottomLeft() + QPointF((order % per_row + 0.5) * cell.width(),
                                                            (row + 0.7) * cell.height());
  }
  return centres;
}

QStringList wrap(const QString& text, const QFont& font, double width, int most_lines) {
  constexpr int most_letters = 2000;
  QTextLayout layout(text.left(most_letters).replace('\n', QChar::LineSeparator), font);
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(option);
  QStringList lines;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    if (lines.size() == most_lines) {
      lines.back() += u'…';
      break;
    }
    line.setLineWidth(width);
    lines << layout.text().mid(line.textStart(), line.textLength()).simplified();
  }
  layout.endLayout();
  return lines;
}

}  // namespace arguarena::gui
