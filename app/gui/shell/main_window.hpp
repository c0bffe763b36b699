#pragma once

#include <QMainWindow>
#include <memory>

#include "app/gui/views/view.hpp"

class QStackedWidget;

namespace arguarena::gui {

/// The menus, the rail of views, and the views, each made when it is first shown.
class MainWindow : public QMainWindow, public Workspace {
 public:
  MainWindow();
  ~MainWindow() override;

  Document& document() override { return document_; }
  DocumentFiles& files() override { return *files_; }
  void open(const QString& path) override;
  void export_shown() override;
  void tell(const QString& news) override;
  void warn(const QString& cause) override;
  Job& new_job(QObject* owner) override;

  using QMainWindow::show;

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  View& show_view(const std::type_info& kind) override;
  QWidget* make_rail(QMenu& menu);
  void add_file_menu();
  void add_edit_menu();
  void add_view_actions(QMenu& menu);
  void add_help_menu();
  void watch(Job& job);

  /// The widget of this kind that is on show, if any.
  template <class Kind>
  Kind* shown() const {
    Kind* found = nullptr;
    for (Kind* each : findChildren<Kind*>()) {
      if (each->isVisible() && (found == nullptr || each->hasFocus())) found = each;
    }
    return found;
  }

  Document document_;
  QStackedWidget* pages_;
  QLabel* warning_;
  QWidget* banner_;
  Job& exporting_;
  std::unique_ptr<DocumentFiles> files_;
  /// Both in the order of views().
  std::vector<View*> views_;
  std::vector<QAction*> tabs_;
};

/// Names the application, which places its settings, and applies the theme last chosen.
void set_up_application();

}  // namespace arguarena::gui
