#pragma once

#include <QPlainTextEdit>

#include "app/gui/views/view.hpp"
#include "core/support/input.hpp"

namespace arguarena::gui {

/// One file of rules, examples or cases, with its syntax in colour.
class ProgramEditor : public QPlainTextEdit {
 public:
  /// The name is also what messages about its text call it.
  ProgramEditor(const QString& name, const QString& hint, Workspace& workspace);

  /// The editor under its title and its Open and Save buttons.
  QWidget* pane();
  Input input() const;
  bool is_blank() const { return toPlainText().trimmed().isEmpty(); }
  bool is_modified() const { return document()->isModified() && !is_blank(); }
  /// Whether the user wrote or opened it.
  bool is_own() const { return is_modified() || !path_.isEmpty(); }

  /// Asks about unsaved changes, if there are any.
  bool may_discard();
  void replace(const QString& text, const QString& path = {});
  /// Gives false where the user keeps the present text.
  bool open(const QString& path);
  /// Marks the line that a message such as "Rules:3: ..." names, and clears any other mark.
  void mark(const QString& fault);

 protected:
  bool event(QEvent* event) override;

 private:
  bool save(bool ask_where);
  void retitle();

  Workspace& workspace_;
  QLabel* title_;
  QString path_;
};

inline constexpr const char* program_filters = "Rules and examples (*.aba *.goal *.pl)";

}  // namespace arguarena::gui
