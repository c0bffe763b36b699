#pragma once

#include <QWidget>
#include <typeinfo>

#include "app/gui/document/document.hpp"
#include "app/gui/support/widgets.hpp"

namespace arguarena::gui {

class DocumentFiles;
class Editor;
class View;

/// What the window offers its views.
class Workspace {
 public:
  virtual ~Workspace() = default;

  virtual Document& document() = 0;
  virtual DocumentFiles& files() = 0;
  /// Opens a file or folder in the view that knows its kind.
  virtual void open(const QString& path) = 0;
  /// Asks where to, and exports the plot or drawing that is on show.
  virtual void export_shown() = 0;
  /// A line in the status bar.
  virtual void tell(const QString& news) = 0;
  /// A banner, which stays until it is closed or the user goes on to something else.
  virtual void warn(const QString& cause) = 0;
  /// A job whose progress, Cancel button and failures the window shows.
  virtual Job& new_job(QObject* owner) = 0;

  /// Brings a view to the front.
  template <class Kind>
  Kind& show() {
    return static_cast<Kind&>(show_view(typeid(Kind)));
  }

  /// Runs the work, and shows whatever it throws. Gives whether it went well.
  bool attempt(const Action& work);

 private:
  virtual View& show_view(const std::type_info& kind) = 0;
};

/// One page of the window. The window itself zooms and exports the canvas or plot that a view
/// shows. To add a view, derive from this and add a line to views.cpp.
class View : public QWidget {
 public:
  /// A view that has files of its own hides this, and overrides `open`.
  static bool opens(const QString& /*path*/) { return false; }
  virtual void open(const QString& /*path*/) {}
  /// What closing the window now would lose, as a sentence, or nothing.
  virtual QString work_at_risk() const { return {}; }

 protected:
  explicit View(Workspace& workspace);

  Workspace& workspace() const { return workspace_; }
  Document& document() const { return workspace_.document(); }
  /// The action, with its failures shown in the window.
  Action guarded(Action action) const;
  /// An editor of the document, whose messages reach the window.
  Editor* new_editor();
  QWidget* export_button();
  /// Whether the start of a JSON file has this key, which tells our kinds of JSON apart.
  static bool has_json_key(const QString& path, const QString& key);

  /// Called when the document has changed, as soon as the view is on show.
  virtual void refresh() {}
  void showEvent(QShowEvent* event) override;

 private:
  Workspace& workspace_;
  bool stale_ = true;
};

struct ViewEntry {
  QString title;
  const char* icon;
  QString summary;
  const std::type_info* kind;
  View* (*make)(Workspace&);
  bool (*opens)(const QString& path);
};

/// In the order of the window's rail.
const std::vector<ViewEntry>& views();

}  // namespace arguarena::gui
