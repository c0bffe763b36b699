#pragma once

#include "app/gui/views/view.hpp"
#include "experiments/results/result_table.hpp"

class QTabWidget;

namespace arguarena::induction {
struct Comparison;
struct Study;
struct Table;
}  // namespace arguarena::induction

namespace arguarena::gui {

class ArgumentStepper;
class ParameterField;
class Plot;
class SpecForm;
class SpecList;

/// Agents argue over a table: its preview, the argument turn by turn, and the comparison.
class InductionView : public View {
 public:
  explicit InductionView(Workspace& workspace);

  static bool opens(const QString& path);
  void open(const QString& path) override;

 private:
  QWidget* make_panel();
  QWidget* make_comparison();
  /// An empty path stands for the built-in table.
  void load(const QString& path);
  void show_table(std::shared_ptr<const induction::Table> table);
  void run();
  void start(const std::shared_ptr<const induction::Study>& study);
  void show_comparison(const induction::Comparison& comparison, const induction::Study& study);

  Job& reading_;
  Job& comparing_;
  QString path_;
  std::shared_ptr<const induction::Table> table_;
  ResultTable numbers_;

  QLabel* source_;
  QLabel* notes_;
  QComboBox* header_;
  QComboBox* target_;
  QLineEdit* excluded_;
  QLineEdit* nominal_;
  SpecList* learners_;
  SpecList* methods_;
  SpecForm* split_;
  ParameterField* agents_;
  ParameterField* folds_;
  ParameterField* seed_;
  QTableWidget* preview_;
  ArgumentStepper* stepper_;
  QLabel* baseline_;
  QTableWidget* results_;
  Plot* plot_;
  QTabWidget* tabs_;
};

}  // namespace arguarena::gui
