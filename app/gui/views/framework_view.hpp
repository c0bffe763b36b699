#pragma once

#include "app/gui/views/view.hpp"

class QPlainTextEdit;

namespace arguarena::gui {

class ArgumentList;
class ParameterField;

/// The editor, with a list of the arguments and the details of the selected one.
class FrameworkView : public View {
 public:
  explicit FrameworkView(Workspace& workspace);

  void start_search();

 protected:
  void refresh() override;

 private:
  QWidget* make_inspector();
  void inspect();
  void store(const QString& title, const std::function<void(FrameworkDraft&)>& change,
             const QString& series = {});
  void store_numbers();

  Job& labelling_;
  Editor* editor_;
  ArgumentList* list_;
  QLabel* subject_;
  QLabel* advice_;
  QLineEdit* name_;
  QPlainTextEdit* claim_;
  ParameterField* weight_;
  ParameterField* probability_;
  QWidget* words_ = nullptr;
  QWidget* numbers_ = nullptr;
};

}  // namespace arguarena::gui
