#include "app/gui/canvas/canvas.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>
#include <cmath>

#include "app/gui/support/strings.hpp"

namespace arguarena::gui {

Canvas::Canvas(const QString& name) {
  setAccessibleName(name);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMinimumSize(160, 120);
}

void Canvas::show_scene(Scene scene, bool afresh) {
  scene_ = std::move(scene);
  if (afresh || fitted_) fit();
  redraw();
}

void Canvas::set_styling(Styling styling) {
  styling_ = std::move(styling);
  Q_EMIT restyled();
  redraw();
}

void Canvas::select(Selection selection) {
  show_selection(std::move(selection));
}

void Canvas::show_selection(Selection selection) {
  selection_ = std::move(selection);
  const Node* node = selection_.single() ? scene_.find(*selection_.single()) : nullptr;
  setAccessibleDescription(node != nullptr ? words_for(*node) : QString());
  redraw();
}

void Canvas::fit() {
  const QRectF room = QRectF(rect()).adjusted(12, 12, -12, -40);
  const QRectF bounds = scene_.bounds();
  // Larger on a large screen, where it is likely to be projected.
  const double largest = scene_.nodes.empty() ? 1 : std::max(1.1, room.height() / 520);
  zoom_ = std::min({largest, room.width() / bounds.width(), room.height() / bounds.height()});
  offset_ = room.center() - bounds.center() * zoom_;
  fitted_ = true;
  redraw();
}

void Canvas::zoom_at(QPointF anchor, double factor) {
  const QPointF held = to_scene(anchor);
  zoom_ = std::clamp(zoom_ * factor, std::min(zoom_, 0.03), 5.0);
  offset_ = anchor - held * zoom_;
  hold_still();
  redraw();
}

void Canvas::zoom_by(double factor) {
  zoom_at(rect().center(), factor);
}

void Canvas::reveal(Argument argument) {
  const Node* node = scene_.find(argument);
  if (node == nullptr) return;
  constexpr double readable = 0.45;
  const QRectF shown(to_widget(node->box.topLeft()), to_widget(node->box.bottomRight()));
  if (zoom_ >= readable && QRectF(rect()).contains(shown)) return;
  if (zoom_ < readable) zoom_ = 0.8;
  offset_ = QRectF(rect()).center() - node->box.center() * zoom_;
  hold_still();
  redraw();
}

Widgets Canvas::zoom_tools() {
  const auto tool = [this](const char* icon, const QString& name, const QString& keys,
                           const Action& action) {
    return tool_button(make_action(this, icon, name, name + " (" + keys + ")", action));
  };
  return {tool("zoom-out", "Zoom out", "Ctrl+-", [this] { zoom_by(0.8); }),
          tool("zoom-in", "Zoom in", "Ctrl++", [this] { zoom_by(1.25); }),
          tool("fit", "Fit to window", "Ctrl+0", [this] { fit(); })};
}

QString Canvas::words_for(const Node& node) const {
  return (node.name + '\n' + node.claim.join(' ')).trimmed();
}

const Node* Canvas::node_under(QPointF point, double reach) const {
  return scene_.node_at(to_scene(point), reach / zoom_);
}

QPointF Canvas::direction_of(int key) {
  const auto along = [key](int back, int forth) { return (key == forth) - (key == back); };
  return QPoint(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
}

const Node* Canvas::node_towards(std::optional<Argument> from, int key) const {
  const Node* start = from ? scene_.find(*from) : nullptr;
  if (start == nullptr) return scene_.nodes.empty() ? nullptr : scene_.nodes.data();
  const QPointF way = direction_of(key);
  const Node* best = nullptr;
  double least = HUGE_VAL;
  for (const Node& node : scene_.nodes) {
    const QPointF gap = node.box.center() - start->box.center();
    const double ahead = QPointF::dotProduct(gap, way);
    const double cost = ahead + 2 * std::abs(gap.x() * way.y() - gap.y() * way.x());
    if (ahead > 0 && cost < least) std::tie(least, best) = std::pair(cost, &node);
  }
  return best;
}

bool Canvas::event(QEvent* event) {
  if (event->type() == QEvent::StyleChange) redraw();
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    const Node* node = node_under(help->pos());
    QToolTip::showText(help->globalPos(), node != nullptr ? tooltip(words_for(*node)) : "", this);
    return true;
  }
  if (event->type() == QEvent::NativeGesture) {
    const auto* pinch = static_cast<QNativeGestureEvent*>(event);
    if (pinch->gestureType() == Qt::ZoomNativeGesture)
      zoom_at(pinch->position(), 1 + pinch->value());
  }
  return QWidget::event(event);
}

void Canvas::redraw() {
  picture_ = {};
  update();
}

QPixmap Canvas::render_part(const QRect& pixels) const {
  const double ratio = devicePixelRatioF();
  QPixmap part(pixels.size());
  part.fill(Theme::current().paper);
  QPainter painter(&part);
  painter.translate(picture_offset_ * ratio - pixels.topLeft());
  painter.scale(zoom_ * ratio, zoom_ * ratio);
  paint_scene(painter, scene_, styling_, Theme::current(),
              painter.transform().inverted().mapRect(QRectF(part.rect())), zoom_, selection_);
  return part;
}

void Canvas::update_picture() {
  const double ratio = devicePixelRatioF();
  const QRect all(QPoint(), size() * ratio);
  const QPoint shift = ((offset_ - picture_offset_) * ratio).toPoint();
  if (picture_.size() != all.size()) {
    picture_offset_ = offset_;
    picture_ = render_part(all);
  } else if (!shift.isNull()) {
    picture_offset_ += QPointF(shift) / ratio;
    picture_.setDevicePixelRatio(1);
    QRegion uncovered;
    picture_.scroll(shift.x(), shift.y(), all, &uncovered);
    QPainter painter(&picture_);
    for (const QRect& strip : uncovered) painter.drawPixmap(strip.topLeft(), render_part(strip));
  }
  picture_.setDevicePixelRatio(ratio);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  update_picture();
  painter.drawPixmap(0, 0, picture_);
  if (scene_.nodes.empty()) {
    painter.setPen(theme.muted);
    painter.drawText(rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
    return;
  }
  painter.translate(offset_);
  painter.scale(zoom_, zoom_);
  painter.setRenderHint(QPainter::Antialiasing);
  decorate(painter);
  painter.resetTransform();
  const QSizeF legend = legend_size(styling_.legend);
  const double scale = std::min(fontInfo().pixelSize() / 13.0, width() / (legend.width() + 12));
  painter.scale(scale, scale);
  const QPointF corner(6, height() / scale - legend.height() - 6);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.paper);
  painter.drawRoundedRect(QRectF(corner, legend), 8, 8);
  paint_legend(painter, styling_.legend, theme, corner);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  if (fitted_) fit();
}

void Canvas::wheelEvent(QWheelEvent* event) {
  zoom_at(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::RightButton) return;
  pressed_at = last_point_ = event->position();
  dragged = false;
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  if (!pressed_at) {
    setCursor(node_under(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    return;
  }
  dragged |=
      (event->position() - *pressed_at).manhattanLength() >= QApplication::startDragDistance();
  if (!dragged) return;
  offset_ += event->position() - std::exchange(last_point_, event->position());
  setCursor(Qt::ClosedHandCursor);
  hold_still();
  update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  const bool clicked = pressed_at && !dragged && event->button() == Qt::LeftButton;
  pressed_at.reset();
  unsetCursor();
  if (dragged) redraw();  // Removes any seams between the strips.
  if (!clicked) return;
  if (const Node* node = node_under(event->position())) {
    const Argument argument = node->argument;
    select(Selection::of(argument));
    Q_EMIT activated(argument);
  } else if (const Edge* edge = scene_.edge_at(to_scene(event->position()), 7 / zoom_)) {
    select({{}, scene_.attack_of(*edge)});
  } else {
    select({});
  }
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const auto chosen = selection_.single();
  if (!direction_of(key).isNull()) {
    if (const Node* next = node_towards(chosen, key)) {
      const Argument argument = next->argument;
      reveal(argument);
      select(Selection::of(argument));
    }
  } else if (chosen && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
    Q_EMIT activated(*chosen);
  } else if (key == Qt::Key_Escape) {
    select({});
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace arguarena::gui
