#pragma once

#include <QTimer>
#include <QWidget>

#include "app/gui/document/document.hpp"

class QLabel;
class QPlainTextEdit;

namespace arguarena::gui {

/// The document in ConArg's syntax. What is typed becomes an edit once it can be read.
class FactPane : public QWidget {
 public:
  explicit FactPane(Document& document);

  /// Rewrites the text, unless the change came from it.
  void follow_document();

 private:
  void apply();
  void complain(const QString& cause);

  Document& document_;
  QPlainTextEdit* text_;
  QLabel* fault_;
  QTimer pause_;
  /// The framework that the text stands for.
  std::weak_ptr<const Framework> shown_;
  bool applying_ = false;
};

}  // namespace arguarena::gui
