#include "app/gui/views/view.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QToolButton>

#include "app/gui/canvas/editor.hpp"

namespace arguarena::gui {

bool Workspace::attempt(const Action& work) {
  const QString cause = failure_of(work);
  if (!cause.isEmpty()) warn(cause);
  return cause.isEmpty();
}

View::View(Workspace& workspace) : workspace_(workspace) {
  connect(&document(), &Document::changed, this, [this] {
    stale_ = !isVisible();
    if (!stale_) workspace_.attempt([this] { refresh(); });
  });
}

Action View::guarded(Action action) const {
  return [this, action = std::move(action)] {
    workspace_.warn({});
    workspace_.attempt(action);
  };
}

Editor* View::new_editor() {
  auto* editor = new Editor(document());
  connect(editor, &Editor::refused, this, [this](const QString& cause) { workspace_.warn(cause); });
  connect(editor, &Editor::prompted, this, [this](const QString& text) { workspace_.tell(text); });
  return editor;
}

QWidget* View::export_button() {
  return tool_button(
      make_action(this, "export", "Export…", "Save this as a picture, or for LaTeX (Ctrl+E)",
                  [this] { workspace_.export_shown(); }),
      true);
}

bool View::has_json_key(const QString& path, const QString& key) {
  QFile file(path);
  constexpr qint64 start = 1 << 16;
  return path.endsWith(".json", Qt::CaseInsensitive) && file.open(QIODevice::ReadOnly) &&
         QString::fromUtf8(file.read(start)).contains(QRegularExpression('"' + key + "\"\\s*:"));
}

void View::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(stale_, false)) workspace_.attempt([this] { refresh(); });
}

}  // namespace arguarena::gui
