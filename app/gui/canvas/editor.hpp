#pragma once

#include "app/gui/canvas/document_canvas.hpp"

namespace arguarena::gui {

/// A canvas on which arguments and attacks are drawn, renamed, moved and deleted.
class Editor : public DocumentCanvas {
  Q_OBJECT

 public:
  explicit Editor(Document& document);

  /// Buttons for its actions, for a bar.
  Widgets editing_tools();
  /// A locked editor only selects.
  void set_locked(bool locked);

 Q_SIGNALS:
  void refused(const QString& cause);
  /// What to do next, while an attack is being drawn.
  void prompted(const QString& prompt);

 protected:
  void decorate(QPainter& painter) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  /// `aim` is an attack begun by key or button, which goes on while the mouse is up.
  enum class Gesture { none, move, attack, aim, band };

  bool active() const { return !locked_ && document().editable(); }
  void add_actions();
  void update_actions();
  void apply(const QString& title, const std::function<Selection(FrameworkDraft&)>& change);
  void add_argument(QPointF centre);
  QPointF free_place() const;
  void add_attack(Argument from, Argument to);
  void aim();
  void aim_by_key(int key);
  void end_gesture();
  void rename();
  void remove();
  void select_next_attack();
  std::vector<QPointF> shifted(QPointF by) const;
  QPointF handle_of(const Node& node) const;

  bool locked_ = false;
  Gesture gesture_ = Gesture::none;
  Argument source_ = 0;
  std::optional<Argument> hovered_;
  /// In the scene's coordinates.
  QPointF pointer_;
  QAction* add_ = nullptr;
  QAction* attack_ = nullptr;
  QAction* rename_ = nullptr;
  QAction* remove_ = nullptr;
  QAction* lay_out_ = nullptr;
};

}  // namespace arguarena::gui
