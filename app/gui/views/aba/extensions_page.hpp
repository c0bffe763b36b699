#pragma once

#include <memory>

#include "app/gui/views/view.hpp"

namespace arguarena::aba {
struct Reading;
}

namespace arguarena::gui {

/// The stable extensions, what each derives, and how.
class ExtensionsPage : public QWidget {
 public:
  /// `on_fault` gets what is wrong with the text, or nothing, after each reading.
  ExtensionsPage(Workspace& workspace, std::function<void(const QString&)> on_fault);

  void solve(const aba::Reading& reading);

 private:
  struct Solved;

  void show_solved(std::shared_ptr<const Solved> solved);
  void show_extension(int position);
  void show_derivation();
  void open_as_framework();

  Workspace& workspace_;
  std::function<void(const QString&)> on_fault_;
  Job& job_;
  std::shared_ptr<const Solved> solved_;
  int position_ = 0;
  /// The atom in each row of the table.
  std::vector<std::uint32_t> listed_;

  QLabel* summary_;
  QLabel* counter_;
  QAction* previous_;
  QAction* next_;
  QLineEdit* filter_;
  QTableWidget* atoms_;
  QTextBrowser* derivation_;
};

}  // namespace arguarena::gui
