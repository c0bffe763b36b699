#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/document/document.hpp"

namespace arguarena::gui {

/// Shows the open document, and shares its selection with the other views.
class DocumentCanvas : public Canvas {
  Q_OBJECT

 public:
  explicit DocumentCanvas(Document& document);

  void select(Selection selection) override { document_.select(std::move(selection)); }
  /// The canvas under a bar of these tools and its own, with one more at the far end.
  QWidget* with_tools(Widgets tools, QWidget* last);

 protected:
  Document& document() const { return document_; }
  QString words_for(const Node& node) const override;

 private:
  Document& document_;
};

}  // namespace arguarena::gui
