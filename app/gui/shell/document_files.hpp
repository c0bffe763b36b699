#pragma once

#include <QStringList>

#include "app/gui/views/view.hpp"

namespace arguarena::gui {

class Autosave;
struct Example;

/// Opens, makes and saves the document, and asks before any of that would lose work.
class DocumentFiles : public QObject {
 public:
  DocumentFiles(Workspace& workspace, QWidget* window);

  void start_new();
  void choose_file();
  /// A bad file leaves the open document alone.
  void open(const QString& path);
  void open_example(const Example& example);
  void generate();
  /// Makes the framework the document, if the user agrees to leave the present one.
  bool adopt(SharedFramework framework, const QString& title, const QString& path = {});
  /// Offers work that a crash or a kill left behind.
  void recover();

  /// These give false where the user backs out or the work fails.
  bool save();
  bool save_as();
  bool may_discard();

  /// Newest first.
  static QStringList recent();
  static void remember(const QString& path);

 private:
  bool save_to(const QString& path);
  void finish_typing() const;

  Workspace& workspace_;
  Document& document_;
  QWidget* window_;
  Job& reading_;
  Job& writing_;
  Autosave* autosave_;
  /// The file and losses that the user last agreed to, so that each save does not ask again.
  QString accepted_losses_;
};

}  // namespace arguarena::gui
