#pragma once

#include <array>

#include "app/gui/views/view.hpp"

class QTimer;

namespace arguarena::gui {

class AgentPage;
class ExtensionsPage;
class ProgramEditor;

/// Assumption-based argumentation: rules, examples and cases as text, beside their extensions, what
/// is learnt from them, and the agent's questions.
class AbaView : public View {
 public:
  explicit AbaView(Workspace& workspace);

  static bool opens(const QString& path);
  void open(const QString& path) override;
  QString work_at_risk() const override;

 private:
  std::array<ProgramEditor*, 3> editors() const { return {rules_, examples_, cases_}; }
  QWidget* make_learning_page();
  void load_story(int index);
  void text_changed();
  void solve();
  void show_fault(const QString& fault);
  void forget_learning();
  void learn();
  void keep_learnt();

  Job& learning_;
  QTimer* pause_;
  /// The statements that were learnt last.
  QString learnt_;

  QComboBox* story_;
  ProgramEditor* rules_;
  ProgramEditor* examples_;
  ProgramEditor* cases_;
  QLabel* fault_;
  ExtensionsPage* extensions_;
  QCheckBox* brave_;
  QPushButton* keep_;
  QLabel* outcome_;
  QTableWidget* trace_;
  QTextBrowser* result_;
  AgentPage* agent_;
  QTabWidget* tabs_;
};

}  // namespace arguarena::gui
