#pragma once

#include <QTimer>
#include <mutex>

#include "app/gui/views/view.hpp"
#include "core/semantics/semantics.hpp"

class QListWidget;

namespace arguarena::gui {

/// Steps through the extensions of a semantics, explains labels, and checks a student's set.
class SemanticsView : public View {
 public:
  explicit SemanticsView(Workspace& workspace);

 protected:
  void refresh() override;
  void showEvent(QShowEvent* event) override;

 private:
  /// Filled by the search while the window reads it.
  struct Found {
    std::mutex mutex;
    std::vector<std::shared_ptr<const Extension>> extensions;
  };

  Semantics semantics() const;
  QWidget* make_browser();
  QWidget* make_exercise();
  void restart();
  void enumerate();
  void collect();
  void show_position();
  void show_extension();
  void explain();
  void mark(Argument argument);
  void show_marks(const std::vector<Argument>& faulty = {}, std::vector<Attack> stressed = {});
  void check();

  Job& solving_;
  Job& labelling_;
  Job& explaining_;
  Editor* editor_;
  QComboBox* semantics_;
  QLabel* definition_;
  QCheckBox* practice_;
  QListWidget* list_;
  QLabel* position_;
  QAction* previous_ = nullptr;
  QAction* next_ = nullptr;
  QPushButton* more_ = nullptr;
  QLabel* why_;
  QLabel* verdict_;
  QWidget* browser_;
  QWidget* exercise_;
  QTimer collector_;

  std::shared_ptr<Found> found_;
  std::vector<std::shared_ptr<const Extension>> extensions_;
  std::size_t limit_ = 0;
  bool exhausted_ = false;
  /// The row to return to after an edit.
  int wanted_row_ = 0;
  Extension marked_;
};

}  // namespace arguarena::gui
