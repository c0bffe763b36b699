#pragma once

#include "app/gui/views/experiments/experiment_view.hpp"

namespace arguarena::gui {

/// Trains learners with live curves, and then lets the user play them.
class LearnView : public ExperimentView {
 public:
  explicit LearnView(Workspace& workspace);

  /// Also the result folders of kinds that have no view of their own.
  static bool opens(const QString& path);

 private:
  void show_finished(const std::shared_ptr<const Run>& run) override;
  /// Saves the chosen agent as a policy, and then goes on.
  void save_agent(const QString& path, const Action& then);
  void play();

  Job& saving_;
  std::shared_ptr<const Run> finished_;
  QComboBox* trained_;
  QWidget* offer_;
  /// For the policies that the Play view uses.
  QTemporaryDir scratch_;
  int policies_ = 0;
};

}  // namespace arguarena::gui
