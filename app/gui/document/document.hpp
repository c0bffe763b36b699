#pragma once

#include <QUndoStack>
#include <functional>
#include <memory>

#include "app/gui/drawing/layout.hpp"
#include "app/gui/drawing/painting.hpp"
#include "app/gui/support/job.hpp"

namespace arguarena {
struct FrameworkDraft;
}

namespace arguarena::gui {

/// Frameworks do not change, so work on another thread can hold one while editing goes on.
using SharedFramework = std::shared_ptr<const Framework>;

/// The open framework, which all views share, with its drawing, selection and history.
class Document : public QObject {
  Q_OBJECT

 public:
  Document();
  ~Document() override;

  const Framework& framework() const { return *state_.framework; }
  const SharedFramework& shared() const { return state_.framework; }
  /// With the positions that are on the screen.
  SharedFramework placed() const;
  /// The whole framework or, where that is too large, the neighbourhood of the selection.
  const Scene& scene() const { return scene_; }
  const Selection& selection() const { return selection_; }
  bool editable() const { return is_drawable(framework()); }

  const QString& title() const { return title_; }
  /// Empty until it has been saved.
  const QString& path() const { return path_; }
  bool modified() const { return !history_.isClean(); }
  QUndoStack& history() { return history_; }
  Job& layout_job() { return layout_; }

  void replace(SharedFramework framework, const QString& title, const QString& path = {});
  void mark_saved(const QString& path);
  void select(Selection selection);

  /// One step of the history. The change gives what to select afterwards. Where it or the result is
  /// refused with an InputError, nothing happens. A run of steps in one `series` undoes as one.
  void edit(const QString& title, const std::function<Selection(FrameworkDraft&)>& change,
            const QString& series = {});
  /// A step that changes only positions.
  void move(const QString& title, const std::vector<QPointF>& centres, const QString& series = {});
  void arrange(LayoutStyle style);

 Q_SIGNALS:
  void replaced();
  /// Anything but positions changed. It follows `replaced` too.
  void changed();
  /// `afresh` where the drawing is a new one, which should be fitted to the window.
  void scene_changed(bool afresh);
  void selection_changed();
  /// The title, the content, or whether it is saved.
  void state_changed();
  void noted(const QString& note);

 private:
  class Step;

  struct State {
    SharedFramework framework;
    /// Equal for states that differ only in positions.
    int meaning = 0;
  };

  FrameworkDraft draft_at(const std::vector<QPointF>& centres) const;
  void restore(State state, Selection selection);
  void place(Scene scene, LayoutStyle style, const std::function<void(const Scene&)>& done);
  void show_around(Argument centre);

  State state_;
  int meanings_ = 0;
  Scene scene_;
  /// Where the arguments are while the framework has no positions, as only an unedited one can.
  std::vector<QPointF> automatic_;
  Selection selection_;
  QString title_;
  QString path_;
  QUndoStack history_;
  Job layout_;
};

}  // namespace arguarena::gui
