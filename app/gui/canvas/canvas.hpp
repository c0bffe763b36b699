#pragma once

#include <QPixmap>
#include <QWidget>

#include "app/gui/drawing/painting.hpp"
#include "app/gui/support/widgets.hpp"

namespace arguarena::gui {

/// Shows a scene. It pans, zooms and selects, by mouse and by keyboard.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  explicit Canvas(const QString& name);

  const Scene& scene() const { return scene_; }
  const Styling& styling() const { return styling_; }
  const Selection& selection() const { return selection_; }

  /// The drawing stays fitted to the widget from `afresh` until the user moves it.
  void show_scene(Scene scene, bool afresh);
  void set_styling(Styling styling);
  /// Shown where there is nothing to draw.
  void set_placeholder(const QString& text) { placeholder_ = text; }
  virtual void select(Selection selection);

  void fit();
  void zoom_by(double factor);
  double zoom() const { return zoom_; }
  /// Pans and zooms as little as it takes to make the argument readable.
  void reveal(Argument argument);
  QPointF to_widget(QPointF point) const { return point * zoom_ + offset_; }
  QPointF to_scene(QPointF point) const { return (point - offset_) / zoom_; }

  /// Buttons that zoom and fit, for a bar.
  Widgets zoom_tools();

 Q_SIGNALS:
  /// By a click, or by Enter or Space on the selected argument.
  void activated(arguarena::Argument argument);
  void restyled();

 protected:
  /// Paints over the scene, in its coordinates.
  virtual void decorate(QPainter& /*painter*/) {}
  virtual QString words_for(const Node& node) const;

  const Node* node_under(QPointF point, double reach = 3) const;
  /// The node that an arrow key leads to from an argument, or from nowhere.
  const Node* node_towards(std::optional<Argument> from, int key) const;
  static QPointF direction_of(int key);
  void hold_still() { fitted_ = false; }
  void show_selection(Selection selection);

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

  /// Where the button went down, while it is down.
  std::optional<QPointF> pressed_at;
  bool dragged = false;

 private:
  void zoom_at(QPointF anchor, double factor);
  void redraw();
  QPixmap render_part(const QRect& pixels) const;
  void update_picture();

  Scene scene_;
  Styling styling_;
  Selection selection_;
  QString placeholder_;
  double zoom_ = 1;
  QPointF offset_;
  /// The scene as last painted, and the offset then. A pan paints only the strips that it uncovers.
  QPixmap picture_;
  QPointF picture_offset_;
  QPointF last_point_;
  bool fitted_ = true;
};

}  // namespace arguarena::gui
