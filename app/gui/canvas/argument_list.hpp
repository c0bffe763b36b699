#pragma once

#include "app/gui/canvas/document_canvas.hpp"

class QLabel;
class QLineEdit;
class QListView;

namespace arguarena::gui {

/// The document's arguments as a searchable list, with the looks that they have on a canvas. It
/// makes rows only as they are scrolled to, so millions of arguments cost nothing.
class ArgumentList : public QWidget {
  Q_OBJECT

 public:
  ArgumentList(Document& document, DocumentCanvas& canvas, Job& search);

  void start_search();

 private:
  class Model;

  void filter();
  void choose(int row);
  void follow_selection();

  Document& document_;
  DocumentCanvas& canvas_;
  Job& search_;
  Model* model_;
  QLineEdit* wanted_;
  QListView* list_;
  QLabel* count_;
};

}  // namespace arguarena::gui
