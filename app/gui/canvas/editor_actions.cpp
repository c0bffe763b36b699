// What the editor does to the document. The mouse and keys that ask for it are in editor.cpp.

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QToolButton>
#include <cmath>

#include "app/gui/canvas/editor.hpp"
#include "app/gui/support/strings.hpp"
#include "core/framework/draft.hpp"

namespace arguarena::gui {

void Editor::add_actions() {
  const auto add = [this](const char* icon, const QString& text, const QList<QKeySequence>& keys,
                          const QString& tip, const Action& work) {
    const QString shortcut = keys.front().toString(QKeySequence::NativeText);
    QAction* action = make_action(this, icon, text, tip + " (" + shortcut + ")", work);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    addAction(action);
    return action;
  };
  add_ = add("add", "Add argument", {Qt::Key_N, Qt::Key_Insert},
             "Add an argument, or double-click where it should be",
             [this] { add_argument(free_place()); });
  attack_ = add("attack", "Add attack", {Qt::Key_A},
                "Attack from the selected argument, or drag an argument's arrow onto another",
                [this] { aim(); });
  rename_ = add(nullptr, "Rename", {Qt::Key_F2}, "Rename the argument", [this] { rename(); });
  remove_ = add("delete", "Delete", {QKeySequence::Delete, Qt::Key_Backspace},
                "Delete what is selected", [this] { remove(); });
  add(nullptr, "Select all", {QKeySequence::SelectAll}, "Select every argument", [this] {
    Selection all;
    for (const Node& node : scene().nodes) all.arguments.push_back(node.argument);
    select(all);
  });
  add(nullptr, "Select next attack", {Qt::Key_E}, "Go through the selected argument's attacks",
      [this] { select_next_attack(); });
  lay_out_ = add("layout", "Lay out", {QKeySequence("Ctrl+L")}, "Place the arguments with Graphviz",
                 [this] { document().arrange(LayoutStyle::automatic); });
  lay_out_->setShortcutContext(Qt::WindowShortcut);
  add(nullptr, "Lay out in layers", {Qt::Key_L}, "Put attackers below their targets",
      [this] { document().arrange(LayoutStyle::layers); });
  add(nullptr, "Lay out with springs", {Qt::Key_S}, "Keep neighbours close",
      [this] { document().arrange(LayoutStyle::springs); });
}

void Editor::update_actions() {
  const bool single = document().selection().single().has_value();
  add_->setEnabled(active());
  attack_->setEnabled(active() && single);
  rename_->setEnabled(active() && single);
  remove_->setEnabled(active() && document().selection() != Selection{});
}

Widgets Editor::editing_tools() {
  const auto step = [](QAction* action, const char* name, const QString& tip) {
    action->setIcon(icon(name));
    action->setToolTip(tip);
    action->setIconText(tip.section(' ', 0, 0));
    return tool_button(action);
  };
  add_->setIconText("Argument");
  attack_->setIconText("Attack");
  return {tool_button(add_, true),
          tool_button(attack_, true),
          tool_button(remove_, true),
          tool_button(lay_out_, true),
          step(document().history().createUndoAction(this), "undo", "Undo (Ctrl+Z)"),
          step(document().history().createRedoAction(this), "redo", "Redo (Ctrl+Shift+Z)")};
}

void Editor::apply(const QString& title, const std::function<Selection(FrameworkDraft&)>& change) {
  hold_still();
  const QString cause = failure_of([&] { document().edit(title, change); });
  if (!cause.isEmpty()) Q_EMIT refused(cause);
}

void Editor::add_argument(QPointF centre) {
  apply("Add argument", [centre](FrameworkDraft& draft) {
    return Selection::of(
        draft.add({.position = Position{std::round(centre.x()), std::round(centre.y())}}));
  });
  if (const auto added = selection().single()) reveal(*added);
  setFocus();
}

QPointF Editor::free_place() const {
  const Node* near = selection().single() ? scene().find(*selection().single()) : nullptr;
  const QPointF start = near != nullptr ? near->box.center() : to_scene(rect().center());
  for (int step = 0;; ++step) {
    const double angle = 0.8 * step;
    const QPointF place = start + 12.0 * step * QPointF(std::cos(angle), std::sin(angle));
    if (scene().node_at(place, 80) == nullptr) return place;
  }
}

void Editor::add_attack(Argument from, Argument to) {
  end_gesture();
  apply("Add attack", [from, to](FrameworkDraft& draft) {
    draft.attacks.try_emplace({from, to});
    return Selection::of(to);
  });
}

void Editor::rename() {
  const Argument argument = selection().single().value();
  reveal(argument);
  QLineEdit* box = field("New name", {}, qt(document().framework().name(argument)));
  box->setParent(this);
  box->setAlignment(Qt::AlignCenter);
  box->resize(170, box->sizeHint().height());
  box->move(to_widget(scene().find(argument)->box.center()).toPoint() - box->rect().center());
  const auto close = [this, box] {
    box->disconnect(this);
    if (box->hasFocus()) setFocus();
    box->hide();
    box->deleteLater();
  };
  QAction* escape = make_action(box, nullptr, "Keep the name", {}, close);
  escape->setShortcut(Qt::Key_Escape);
  box->addAction(escape);
  connect(&document(), &Document::changed, box, close);
  connect(box, &QLineEdit::editingFinished, this, [this, box, close, argument] {
    close();
    apply("Rename", [&](FrameworkDraft& draft) {
      draft.arguments[argument].name = box->text().trimmed().toStdString();
      return Selection::of(argument);
    });
  });
  // Qt reports the end of editing only after a change.
  connect(qApp, &QApplication::focusChanged, box, [box](QWidget* from) {
    if (from == box) Q_EMIT box->editingFinished();
  });
  box->show();
  box->selectAll();
  box->setFocus();
}

void Editor::remove() {
  apply("Delete", [leaving = selection()](FrameworkDraft& draft) {
    if (leaving.attack) draft.attacks.erase(*leaving.attack);
    draft.remove(leaving.arguments);
    return leaving.attack ? Selection::of(leaving.attack->from) : Selection{};
  });
}

void Editor::select_next_attack() {
  const auto current = selection().attack;
  const auto from = current ? current->from : selection().single();
  if (!from) return;
  const auto targets = document().framework().graph().targets(*from);
  const auto next = current ? std::ranges::upper_bound(targets, current->to) : targets.begin();
  select(next == targets.end() ? Selection::of(*from) : Selection{{}, Attack{*from, *next}});
}

}  // namespace arguarena::gui
