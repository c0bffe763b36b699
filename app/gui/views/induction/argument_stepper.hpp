#pragma once

#include <mutex>

#include "app/gui/views/view.hpp"
#include "experiments/induction/walkthrough.hpp"

class QSlider;
class QTextBrowser;

namespace arguarena::gui {

class Plot;

/// Goes through the agents' argument over a table, one turn at a time.
class ArgumentStepper : public QWidget {
 public:
  explicit ArgumentStepper(Workspace& workspace);

  /// Gives false where none of the study's methods argues.
  bool show_study(std::shared_ptr<const induction::Study> study);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  struct Debate {
    induction::Walkthrough walkthrough;
    /// An abandoned step may still be running when the next begins.
    std::unique_ptr<std::mutex> busy = std::make_unique<std::mutex>();
  };

  void argue();
  void go_to_turn();
  void show_step(const induction::Walkthrough::Step& step);
  void open_as_framework();

  Workspace& workspace_;
  Job& arguing_;
  Job& stepping_;
  std::shared_ptr<const induction::Study> study_;
  /// The learners and methods on offer.
  std::vector<std::pair<Spec, Spec>> pairs_;
  std::shared_ptr<const Debate> debate_;
  QComboBox* choice_;
  QSlider* turn_;
  QLabel* position_;
  QTextBrowser* rules_;
  QTextBrowser* speech_;
  Plot* plot_;
};

}  // namespace arguarena::gui
