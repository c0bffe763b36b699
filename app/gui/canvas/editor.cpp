#include "app/gui/canvas/editor.hpp"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace arguarena::gui {
namespace {

/// On the screen, whatever the zoom.
constexpr double handle_radius = 10;

}  // namespace

Editor::Editor(Document& document) : DocumentCanvas(document) {
  set_placeholder(
      "Double-click, or press N, to add an argument.\n"
      "Drag the arrow at its edge onto another argument to attack that one.");
  add_actions();
  update_actions();
  connect(&document, &Document::selection_changed, this, &Editor::update_actions);
  connect(&document, &Document::scene_changed, this, [this] {
    hovered_.reset();
    end_gesture();
  });
}

void Editor::set_locked(bool locked) {
  locked_ = locked;
  end_gesture();
  update_actions();
}

void Editor::end_gesture() {
  if (gesture_ == Gesture::aim) Q_EMIT prompted({});
  if (gesture_ != Gesture::none) pressed_at.reset();
  gesture_ = Gesture::none;
  update();
}

void Editor::aim() {
  gesture_ = Gesture::aim;
  source_ = selection().single().value();
  hovered_ = source_;
  pointer_ = handle_of(*scene().find(source_));
  setFocus();
  Q_EMIT prompted("Click the argument to attack, or reach it with the arrow keys and press Enter.");
  update();
}

void Editor::aim_by_key(int key) {
  if ((key == Qt::Key_Return || key == Qt::Key_Enter) && hovered_) {
    add_attack(source_, *hovered_);
  } else if (const Node* next = node_towards(hovered_.value_or(source_), key)) {
    hovered_ = next->argument;
    pointer_ = next->box.center();
    reveal(next->argument);
    update();
  }
}

QPointF Editor::handle_of(const Node& node) const {
  return {node.box.right() + 3 / zoom(), node.box.center().y()};
}

std::vector<QPointF> Editor::shifted(QPointF by) const {
  std::vector<QPointF> centres = document().scene().centres();
  for (const Argument argument : selection().arguments) centres[argument] += by;
  return centres;
}

void Editor::decorate(QPainter& painter) {
  const Theme& theme = Theme::current();
  QPen pen(theme.accent, 2 / zoom(), Qt::DashLine, Qt::RoundCap, Qt::RoundJoin);
  const Node* hovered = hovered_ && active() ? scene().find(*hovered_) : nullptr;
  painter.setPen(pen);
  painter.setBrush(Qt::NoBrush);
  if (gesture_ == Gesture::band) {
    painter.drawRect(QRectF(to_scene(*pressed_at), pointer_));
  } else if (gesture_ == Gesture::attack || gesture_ == Gesture::aim) {
    painter.drawLine(handle_of(*scene().find(source_)), pointer_);
    if (hovered == nullptr) return;
    const double radius = hovered->corner_radius() + 9;
    painter.drawRoundedRect(hovered->box.adjusted(-9, -9, 9, 9), radius, radius);
  } else if (gesture_ == Gesture::none && hovered != nullptr && zoom() > 0.4) {
    painter.translate(handle_of(*hovered));
    painter.scale(1 / zoom(), 1 / zoom());
    painter.setPen(QPen(theme.paper, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(), handle_radius, handle_radius);
    painter.drawPolyline(QPolygonF({{-4, 0}, {4, 0}, {1, -3}, {4, 0}, {1, 3}}));
  }
}

void Editor::mousePressEvent(QMouseEvent* event) {
  Canvas::mousePressEvent(event);
  if (!active() || event->button() != Qt::LeftButton) return;
  const Node* node = node_under(event->position(), handle_radius + 4);
  const bool on_handle =
      node != nullptr && zoom() > 0.4 &&
      QLineF(to_widget(handle_of(*node)), event->position()).length() <= handle_radius;
  if (!on_handle) node = node_under(event->position());
  const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
  pointer_ = to_scene(event->position());
  if (gesture_ == Gesture::aim) {
    return node != nullptr ? add_attack(source_, node->argument) : end_gesture();
  }
  if (node == nullptr) {
    if (shift) gesture_ = Gesture::band;
    return;
  }
  source_ = node->argument;
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    Selection more{selection().arguments};
    if (std::erase(more.arguments, source_) == 0) more.arguments.push_back(source_);
    select(more);
    pressed_at.reset();
  } else {
    gesture_ = on_handle || shift ? Gesture::attack : Gesture::move;
    if (!selection().holds(source_)) select(Selection::of(source_));
  }
}

void Editor::mouseMoveEvent(QMouseEvent* event) {
  const Node* node = node_under(event->position(), handle_radius + 4);
  const auto hovered = node != nullptr ? std::optional(node->argument) : std::nullopt;
  if (std::exchange(hovered_, hovered) != hovered || gesture_ != Gesture::none) update();
  pointer_ = to_scene(event->position());
  if (gesture_ == Gesture::none || !pressed_at) return Canvas::mouseMoveEvent(event);
  dragged |= (event->position() - *pressed_at).manhattanLength() > 4;
  if (gesture_ == Gesture::move && dragged) {
    Scene moved = scene();
    moved.place(shifted(pointer_ - to_scene(*pressed_at)));
    hold_still();
    show_scene(std::move(moved), false);
  }
}

void Editor::mouseReleaseEvent(QMouseEvent* event) {
  if (gesture_ == Gesture::aim) return;
  const Gesture gesture = std::exchange(gesture_, Gesture::none);
  update();
  if (gesture == Gesture::none || !dragged) return Canvas::mouseReleaseEvent(event);
  const QPointF start = to_scene(*std::exchange(pressed_at, std::nullopt));
  const QPointF end = to_scene(event->position());
  if (gesture == Gesture::move) {
    document().move("Move", shifted(end - start));
  } else if (gesture == Gesture::band) {
    Selection inside;
    for (const Node& node : scene().nodes) {
      if (QRectF(start, end).intersects(node.box)) inside.arguments.push_back(node.argument);
    }
    select(inside);
  } else if (const Node* target = node_under(event->position(), handle_radius + 4)) {
    add_attack(source_, target->argument);
  }
}

void Editor::mouseDoubleClickEvent(QMouseEvent* event) {
  if (!active() || event->button() != Qt::LeftButton) return mousePressEvent(event);
  if (const Node* node = node_under(event->position())) {
    select(Selection::of(node->argument));
    rename();
  } else {
    add_argument(to_scene(event->position()));
  }
}

void Editor::contextMenuEvent(QContextMenuEvent* event) {
  if (event->reason() == QContextMenuEvent::Mouse) {
    const Node* node = node_under(event->pos());
    const Edge* edge = scene().edge_at(to_scene(event->pos()), 7 / zoom());
    if (node != nullptr && !selection().holds(node->argument)) {
      select(Selection::of(node->argument));
    } else if (node == nullptr && edge != nullptr) {
      select({{}, scene().attack_of(*edge)});
    }
  }
  QMenu::exec(actions(), event->globalPos(), nullptr, this);
}

void Editor::keyPressEvent(QKeyEvent* event) {
  const QPointF way = direction_of(event->key());
  if (gesture_ != Gesture::none && event->key() == Qt::Key_Escape) {
    end_gesture();
    show_scene(document().scene(), false);
  } else if (gesture_ == Gesture::aim) {
    aim_by_key(event->key());
  } else if (active() && !way.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
    hold_still();
    document().move("Move", shifted(10 * way), "nudge");
  } else {
    Canvas::keyPressEvent(event);
  }
}

}  // namespace arguarena::gui
