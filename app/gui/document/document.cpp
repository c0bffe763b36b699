#include "app/gui/document/document.hpp"

#include <QFileInfo>
#include <cmath>

#include <fmt/core.h>

#include "core/framework/draft.hpp"
#include "core/support/error.hpp"

namespace arguarena::gui {

class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& title, QString series, State state, Selection selection)
      : QUndoCommand(title),
        document_(document),
        series_(std::move(series)),
        before_(document.state_, document.selection_),
        after_(std::move(state), std::move(selection)) {}

  void undo() override { document_.restore(before_.first, before_.second); }
  void redo() override { document_.restore(after_.first, after_.second); }
  int id() const override { return 0; }

  bool mergeWith(const QUndoCommand* other) override {
    const auto& next = static_cast<const Step&>(*other);
    if (series_.isEmpty() || next.series_ != series_ || next.after_.second != after_.second) {
      return false;
    }
    after_ = next.after_;
    return true;
  }

 private:
  Document& document_;
  QString series_;
  std::pair<State, Selection> before_;
  std::pair<State, Selection> after_;
};

Document::Document() {
  constexpr int most_steps = 2000;
  history_.setUndoLimit(most_steps);
  connect(&history_, &QUndoStack::cleanChanged, this, &Document::state_changed);
  replace(std::make_shared<Framework>(), "Untitled");
}

Document::~Document() {
  history_.disconnect();
}

FrameworkDraft Document::draft_at(const std::vector<QPointF>& centres) const {
  FrameworkDraft draft(framework());
  for (std::size_t index = 0; index < centres.size(); ++index) {
    const QPointF centre = centres[index];
    auto& position = draft.arguments[index].details.position;
    if (position != Position{centre.x(), centre.y()}) {
      position = {std::round(centre.x()), std::round(centre.y())};
    }
  }
  return draft;
}

SharedFramework Document::placed() const {
  return editable() ? std::make_shared<Framework>(draft_at(scene_.centres()).build()) : shared();
}

void Document::replace(SharedFramework framework, const QString& title, const QString& path) {
  layout_.abandon();
  state_ = {std::move(framework), ++meanings_};
  title_ = title;
  path_ = path;
  selection_ = {};
  scene_ = {};
  if (editable()) {
    scene_ = Scene(*shared());
    automatic_ = stored_centres(*shared(), scene_);
    if (automatic_.size() < scene_.nodes.size()) {
      automatic_ = simple_layout(scene_);
      place(scene_, LayoutStyle::automatic, [this](const Scene& placed) {
        automatic_ = placed.centres();
        scene_ = placed;
      });
    }
    scene_.place(automatic_);
  } else {
    selection_ = Selection::of(0);
    show_around(0);
  }
  history_.clear();
  Q_EMIT replaced();
  Q_EMIT scene_changed(true);
  Q_EMIT changed();
  Q_EMIT selection_changed();
  Q_EMIT state_changed();
}

void Document::mark_saved(const QString& path) {
  path_ = path;
  title_ = QFileInfo(path).fileName();
  history_.setClean();
  Q_EMIT state_changed();
}

void Document::select(Selection selection) {
  if (selection == selection_) return;
  selection_ = std::move(selection);
  if (!editable() && selection_.single()) show_around(*selection_.single());
  Q_EMIT selection_changed();
}

void Document::edit(const QString& title, const std::function<Selection(FrameworkDraft&)>& change,
                    const QString& series) {
  const InputError too_large(fmt::format("the editor holds at most {} arguments and {} attacks",
                                         max_drawn_arguments, max_drawn_attacks));
  if (!editable()) throw InputError(too_large);
  FrameworkDraft draft = draft_at(scene_.centres());
  Selection selection = change(draft);
  auto made = std::make_shared<Framework>(draft.build());
  if (!is_drawable(*made)) throw InputError(too_large);
  if (*made == *placed()) return;
  history_.push(new Step(*this, title, series, {made, ++meanings_}, std::move(selection)));
}

void Document::move(const QString& title, const std::vector<QPointF>& centres,
                    const QString& series) {
  if (!editable() || centres == scene_.centres()) return;
  const State moved{std::make_shared<Framework>(draft_at(centres).build()), state_.meaning};
  history_.push(new Step(*this, title, series, moved, selection_));
}

void Document::arrange(LayoutStyle style) {
  place(scene_, style, [this](const Scene& placed) {
    if (editable()) return move("Lay out", placed.centres());
    scene_ = placed;
  });
}

void Document::restore(State state, Selection selection) {
  layout_.abandon();
  const bool same_meaning = state.meaning == state_.meaning;
  state_ = std::move(state);
  selection_ = std::move(selection);
  scene_ = Scene(framework());
  const std::vector<QPointF> stored = stored_centres(framework(), scene_);
  scene_.place(stored.empty() ? automatic_ : stored);
  Q_EMIT scene_changed(false);
  if (!same_meaning) Q_EMIT changed();
  Q_EMIT selection_changed();
  Q_EMIT state_changed();
}

void Document::place(Scene scene, LayoutStyle style,
                     const std::function<void(const Scene&)>& done) {
  const auto work = [scene = std::move(scene), style](const Control& control) mutable {
    const Placement placement = lay_out(scene, style, control);
    scene.place(placement.centres);
    return std::pair(std::move(scene), placement.note);
  };
  layout_.start("Laying out", work, [this, done](const std::pair<Scene, QString>& result) {
    done(result.first);
    Q_EMIT scene_changed(true);
    if (!result.second.isEmpty()) Q_EMIT noted(result.second);
  });
}

void Document::show_around(Argument centre) {
  place(Scene::around(framework(), centre), LayoutStyle::automatic,
        [this](const Scene& placed) { scene_ = placed; });
}

}  // namespace arguarena::gui
