#pragma once

#include "app/gui/views/view.hpp"
#include "core/neural/dialogue.hpp"

namespace arguarena::gui {

class DocumentCanvas;
class SetField;

/// The framework beside its network. It steps through a set's rounds, with their dialogue.
class NetworkView : public View {
 public:
  explicit NetworkView(Workspace& workspace);

 protected:
  void refresh() override;
  void changeEvent(QEvent* event) override;

 private:
  class Board;

  struct Result {
    neural::Run run;
    std::vector<neural::Line> dialogue;
  };

  QWidget* make_stepper();
  /// Step 0 is the opening, and the one after the last round the verdict.
  void go_to(std::size_t step);
  std::size_t round() const { return std::min(step_, result_->run.rounds.size()); }
  void show_sides();
  void show_network();
  void show_dialogue();
  void export_network();

  Job& running_;
  DocumentCanvas* canvas_;
  Board* board_;
  SetField* set_;
  QLabel* position_;
  QTextBrowser* dialogue_;
  QAction* restart_ = nullptr;
  QAction* previous_ = nullptr;
  QAction* next_ = nullptr;
  QAction* export_ = nullptr;

  std::optional<Result> result_;
  std::size_t step_ = 0;
};

}  // namespace arguarena::gui
