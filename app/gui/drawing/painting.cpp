#include "app/gui/drawing/painting.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <cmath>
#include <memory>

namespace arguarena::gui {
namespace {

constexpr int legend_pixels = 13;
constexpr double legend_gap = 44;

QPen round_pen(const QColor& colour, double width) {
  return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void write_centred(QPainter& painter, QPointF centre, const QString& text) {
  const QFontMetricsF metrics(painter.font());
  painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2),
                   text);
}

void paint_pill(QPainter& painter, QPointF centre, const QString& text, const QColor& fill,
                const QColor& ink) {
  painter.setFont(picture_font(11, true));
  QRectF box(0, 0, std::max(18.0, QFontMetricsF(painter.font()).horizontalAdvance(text) + 12), 18);
  box.moveCenter(centre);
  painter.setPen(Qt::NoPen);
  painter.setBrush(fill);
  painter.drawRoundedRect(box, 9, 9);
  painter.setPen(ink);
  write_centred(painter, centre, text);
}

bool has_sign(Tone tone) {
  return tone == Tone::in || tone == Tone::out || tone == Tone::undecided || tone == Tone::marked;
}

/// A tick, a cross, a question mark or a dot, as strokes, so that no font is needed.
void paint_sign(QPainter& painter, Tone tone, QPointF centre, const QColor& colour) {
  QPainterPath path;
  if (tone == Tone::in) {
    path.addPolygon(QPolygonF(QList<QPointF>{{-3.8, 0.3}, {-1.1, 3}, {3.8, -2.8}}));
  } else if (tone == Tone::out) {
    path.addPolygon(QPolygonF(QList<QPointF>{{-3, -3}, {3, 3}}));
    path.addPolygon(QPolygonF(QList<QPointF>{{-3, 3}, {3, -3}}));
  } else if (tone == Tone::undecided) {
    path.moveTo(-2.5, -2.2);
    path.cubicTo(-2.3, -5.4, 2.7, -5.2, 2.5, -2.2);
    path.cubicTo(2.4, -0.6, 0, -0.6, 0, 1.2);
    path.addPolygon(QPolygonF(QList<QPointF>{{0, 4}, {0, 4.1}}));
  } else {
    path.addEllipse({0, 0}, 1, 1);
    path.addEllipse({0, 0}, 2.4, 2.4);
  }
  painter.strokePath(path.translated(centre), round_pen(colour, 1.8));
}

void paint_ring(QPainter& painter, const Node& node, double gap, const QPen& pen) {
  painter.setPen(pen);
  painter.setBrush(Qt::NoBrush);
  const double radius = node.corner_radius() + gap;
  painter.drawRoundedRect(node.box.adjusted(-gap, -gap, gap, gap), radius, radius);
}

void paint_halo(QPainter& painter, const Node& node, Halo halo, const Theme& theme, double zoom) {
  if (halo == Halo::none) return;
  const QColor colour = halo == Halo::offer ? theme.good : theme.bad;
  paint_ring(painter, node, 4, round_pen(theme.tint(colour, 0.3), 8));
  paint_ring(painter, node, 7.5, round_pen(colour, std::max(2.0, 1.5 / zoom)));
}

void paint_body(QPainter& painter, const Node& node, const Look& look, const Theme& theme,
                double zoom) {
  const Swatch swatch = swatch_of(look.tone, theme);
  QPen outline(swatch.outline, zoom < 0.5 ? 0 : 1.6);
  if (look.tone == Tone::undecided && zoom >= 0.5) outline.setDashPattern({3, 2});
  painter.setPen(outline);
  painter.setBrush(swatch.fill);
  painter.drawRoundedRect(node.box, node.corner_radius(), node.corner_radius());
}

void paint_words(QPainter& painter, const Node& node, const Look& look, const Theme& theme) {
  thread_local const QFont name_font = picture_font(Node::name_pixels, true);
  thread_local const QFont claim_font = picture_font(Node::claim_pixels);
  const Swatch swatch = swatch_of(look.tone, theme);
  QPointF line = node.box.center();
  if (!node.claim.empty()) line.setY(node.box.top() + 19);
  painter.setPen(swatch.text);
  painter.setFont(name_font);
  write_centred(painter, line, node.name);
  if (!node.claim.empty()) painter.setFont(claim_font);
  line.ry() += 2;
  for (const QString& words : node.claim) {
    line.ry() += Node::line_height;
    write_centred(painter, line, words);
  }
  if (has_sign(look.tone)) {
    const QPointF corner = node.sign_centre();
    painter.setPen(QPen(swatch.outline, 1.4));
    painter.setBrush(theme.paper);
    painter.drawEllipse(corner, 8.5, 8.5);
    paint_sign(painter, look.tone, corner, theme.ink);
  }
  if (!look.tag.isEmpty()) {
    // Off the middle, where arrows most often meet it.
    paint_pill(painter, node.box.topLeft() + QPointF(node.claim.empty() ? 2 : 22, -2), look.tag,
               theme.ink, theme.paper);
  }
}

/// A width of 0 is a hairline, which Qt draws many times faster.
void paint_edge(QPainter& painter, const Edge& edge, const QColor& colour, double width,
                bool with_head) {
  const QPointF along = edge.tip - edge.second_control;
  const double length = 9 + 1.6 * std::max(width, 1.5);
  const QPointF step = along * (length / std::max(1e-6, std::hypot(along.x(), along.y())));
  const QPointF end = edge.tip - 0.7 * step;
  painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
  if (edge.is_straight) {
    painter.setRenderHint(QPainter::Antialiasing, width > 0);
    painter.drawLine(edge.start, end);
    painter.setRenderHint(QPainter::Antialiasing);
  } else {
    QPainterPath path(edge.start);
    path.cubicTo(edge.first_control, edge.second_control - 0.7 * step, end);
    painter.strokePath(path, painter.pen());
  }
  if (!with_head) return;
  const QPointF across(0.42 * step.y(), -0.42 * step.x());
  const QPointF head[] = {edge.tip, edge.tip - step + across, edge.tip - 0.78 * step,
                          edge.tip - step - across};
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour);
  painter.drawPolygon(head, 4);
}

void paint_edges(QPainter& painter, const Scene& scene, const Styling& styling, const Theme& theme,
                 const QRectF& visible, double zoom, const Selection& selection) {
  const bool crowded = scene.edges.size() > 300;
  const QColor usual = theme.tint(theme.ink, crowded ? 0.2 : 0.6);
  std::vector<std::pair<const Edge*, QColor>> bold;
  for (const Edge& edge : scene.edges) {
    const QRectF span = QRectF(edge.start, edge.tip).normalized();
    if (!visible.intersects(span.adjusted(-150, -150, 150, 150))) continue;
    const Attack attack = scene.attack_of(edge);
    const auto chosen = selection.single();
    if (selection.attack == attack) {
      bold.emplace_back(&edge, theme.accent);
    } else if (std::ranges::count(styling.stressed, attack) > 0 ||
               (crowded && (chosen == attack.from || chosen == attack.to))) {
      bold.emplace_back(&edge, theme.ink);
    } else {
      const bool with_head = zoom >= 0.3 || !crowded;
      paint_edge(painter, edge, usual, crowded ? 0 : 1.6, with_head && visible.contains(edge.tip));
    }
  }
  for (const auto& [edge, colour] : bold) {
    // Thousands of attacks on one argument would make broad lines slow.
    paint_edge(painter, *edge, colour, bold.size() > 100 ? 0 : 3, true);
  }
  for (const Edge& edge : scene.edges) {
    if (edge.label.isEmpty() || zoom < 0.5 || !visible.contains(edge.at(0.5))) continue;
    // Off the middle, the labels of a mutual attack do not cover each other.
    paint_pill(painter, edge.at(edge.is_straight ? 0.5 : 0.37), edge.label, theme.window,
               theme.muted);
  }
}

double width_of(const LegendEntry& entry) {
  return QFontMetricsF(picture_font(legend_pixels)).horizontalAdvance(entry.meaning) + legend_gap;
}

}  // namespace

Swatch swatch_of(Tone tone, const Theme& theme) {
  const QColor black = Theme::light().ink;
  if (tone >= Tone::remote) {
    const double depth = 0.17 * (static_cast<int>(tone) - static_cast<int>(Tone::remote));
    return {theme.tint(0x3f86f5, 0.02 + depth), theme.tint(0x2f6fdb, 0.9), theme.ink};
  }
  switch (tone) {
    case Tone::in:
      return {0x2f6fdb, theme.is_dark ? 0x7fadff : 0x1c4c9f, Qt::white};
    case Tone::out:
      return {0xf7a55e, 0xc4661a, black};
    case Tone::undecided:
      return {0xfbe583, 0x9c8210, black};
    case Tone::proponent:
      return {theme.tint(theme.proponent, 0.24), theme.proponent, theme.ink};
    case Tone::opponent:
      return {theme.tint(theme.opponent, 0.22), theme.opponent, theme.ink};
    case Tone::marked:
      return {theme.tint(theme.accent, 0.26), theme.accent, theme.ink};
    default:
      return {theme.tint(theme.ink, 0.045), theme.tint(theme.ink, 0.5), theme.ink};
  }
}

Styling styling_of(Labelling labelling) {
  const auto labels = std::make_shared<const Labelling>(std::move(labelling));
  // After an edit, the old labels show until the new ones are there.
  const auto look = [labels](Argument argument) {
    return Look{argument < labels->size() ? tone_of((*labels)[argument]) : Tone::plain};
  };
  return {look, {}, {{{Tone::in}, "in"}, {{Tone::out}, "out"}, {{Tone::undecided}, "undecided"}}};
}

std::optional<Argument> Selection::single() const {
  return arguments.size() == 1 ? std::optional(arguments.front()) : std::nullopt;
}

bool Selection::holds(Argument argument) const {
  return std::ranges::find(arguments, argument) != arguments.end();
}

void paint_scene(QPainter& painter, const Scene& scene, const Styling& styling, const Theme& theme,
                 const QRectF& visible, double zoom, const Selection& selection) {
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF near = visible.adjusted(-24, -24, 24, 24);
  std::vector<std::pair<const Node*, Look>> shown;
  for (const Node& node : scene.nodes) {
    if (!near.intersects(node.box)) continue;
    const Halo halo = shown.emplace_back(&node, styling.look_of(node.argument)).second.halo;
    // Rings go under the arrows, whose heads they would hide.
    paint_halo(painter, node, halo, theme, zoom);
    if (selection.holds(node.argument)) {
      paint_ring(painter, node, halo == Halo::none ? 5 : 12,
                 round_pen(theme.ink, std::max(2.0, 1.5 / zoom)));
    }
  }
  paint_edges(painter, scene, styling, theme, near, zoom, selection);
  const bool legible = zoom >= (scene.nodes.size() > 200 ? 0.42 : 0.2);
  for (const auto& [node, look] : shown) {
    paint_body(painter, *node, look, theme, zoom);
    if (legible) paint_words(painter, *node, look, theme);
  }
}

void paint_token(QPainter& painter, const Look& look, const Theme& theme, QPointF centre) {
  const double radius = look.halo == Halo::none ? 9 : 3;
  const QRectF box(centre - QPointF(radius, radius), centre + QPointF(radius, radius));
  painter.setRenderHint(QPainter::Antialiasing);
  paint_halo(painter, {0, {}, {}, box}, look.halo, theme, 1);
  paint_body(painter, {0, {}, {}, box}, look, theme, 1);
  if (has_sign(look.tone)) paint_sign(painter, look.tone, centre, swatch_of(look.tone, theme).text);
}

QSizeF legend_size(const std::vector<LegendEntry>& legend) {
  QSizeF size(0, legend.empty() ? 0 : 32);
  for (const LegendEntry& entry : legend) size.rwidth() += width_of(entry);
  return size;
}

void paint_legend(QPainter& painter, const std::vector<LegendEntry>& legend, const Theme& theme,
                  QPointF corner) {
  painter.setFont(picture_font(legend_pixels));
  QPointF centre = corner + QPointF(19, 16);
  for (const LegendEntry& entry : legend) {
    paint_token(painter, entry.look, theme, centre);
    painter.setPen(theme.muted);
    painter.drawText(centre + QPointF(16, 4.5), entry.meaning);
    centre.rx() += width_of(entry);
  }
}

}  // namespace arguarena::gui
