#include "app/gui/views/controls.hpp"

#include <QAction>
#include <QComboBox>

#include "app/gui/support/strings.hpp"

namespace arguarena::gui {

QAction* step_action(QObject* parent, const QString& noun, int step,
                     const std::function<void(int)>& go_by) {
  const QString name = (step < 0 ? "Previous " : "Next ") + noun;
  const QString key = step < 0 ? "PgUp" : "PgDown";
  QAction* action = make_action(parent, step < 0 ? "previous" : "next", name,
                                name + " (" + key + ")", [go_by, step] { go_by(step); });
  action->setShortcut(key);
  return action;
}

QComboBox* semantics_box(const Action& changed) {
  QComboBox* box = combo_box("Semantics", {}, changed);
  for (const Semantics each : all_semantics) box->addItem(qt(name_of(each)));
  box->setCurrentText(qt(name_of(Semantics::preferred)));
  return box;
}

Semantics chosen_semantics(const QComboBox& box) {
  return all_semantics.at(box.currentIndex());
}

QFont code_font() {
  QFont font;
  font.setFamilies({"DejaVu Sans Mono", "Menlo", "Consolas"});
  font.setStyleHint(QFont::Monospace);
  return font;
}

}  // namespace arguarena::gui
