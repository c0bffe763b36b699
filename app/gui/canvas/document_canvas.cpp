#include "app/gui/canvas/document_canvas.hpp"

#include <QLabel>
#include <QToolButton>

#include "app/gui/support/strings.hpp"

namespace arguarena::gui {

DocumentCanvas::DocumentCanvas(Document& document) : Canvas("Drawing"), document_(document) {
  set_placeholder("There are no arguments yet. Draw some in the Framework view, or open a file.");
  show_scene(document.scene(), true);
  show_selection(document.selection());
  connect(&document, &Document::replaced, this, [this] { set_styling({}); });
  connect(&document, &Document::scene_changed, this, [this](bool afresh) {
    show_scene(document_.scene(), afresh);
    show_selection(document_.selection());
  });
  connect(&document, &Document::selection_changed, this,
          [this] { show_selection(document_.selection()); });
}

QWidget* DocumentCanvas::with_tools(Widgets tools, QWidget* last) {
  QLabel* partial = caption("Only a neighbourhood", "note");
  partial->setToolTip("The framework is too large to draw. Select an argument to go there.");
  partial->setHidden(document_.editable());
  connect(&document_, &Document::replaced, partial,
          [this, partial] { partial->setHidden(document_.editable()); });
  tools.insert(tools.end(), {nullptr, partial});
  for (QWidget* tool : zoom_tools()) tools.push_back(tool);
  tools.push_back(last);
  return with_bar(tools, this);
}

QString DocumentCanvas::words_for(const Node& node) const {
  const Framework& framework = document_.framework();
  QString words = qt(framework.name(node.argument));
  for (const LegendEntry& entry : styling().legend) {
    const Tone tone = styling().look_of(node.argument).tone;
    if (tone != Tone::plain && entry.look.tone == tone) words += " (" + entry.meaning + ')';
  }
  return (words + '\n' + qt(framework.details(node.argument).text)).trimmed();
}

}  // namespace arguarena::gui
