#include "app/gui/views/neural/network_view.hpp"

#include <QAction>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolButton>

#include "app/gui/canvas/document_canvas.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/controls.hpp"
#include "app/gui/views/neural/network_drawing.hpp"
#include "app/gui/views/set_field.hpp"

namespace arguarena::gui {

/// Shows a drawing at the width that it gets. A long one scrolls.
class NetworkView::Board : public QAbstractScrollArea {
 public:
  Board() {
    setAccessibleName("Neurons");
    setFrameShape(QFrame::NoFrame);
    setMinimumWidth(280);
  }

  const NetworkDrawing& drawing() const { return drawing_; }
  void set_drawing(NetworkDrawing drawing) {
    drawing_ = std::move(drawing);
    setAccessibleDescription(drawing_.caption());
    resizeEvent(nullptr);
    viewport()->update();
  }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override {
    const QSizeF size = drawing_.size();
    // It shrinks to fit the height only while it stays easy to read.
    scale_ =
        std::min({(width() - 16) / size.width(), std::max(0.8, height() / size.height()), 1.6});
    verticalScrollBar()->setRange(0, std::max(0, qRound(scale_ * size.height()) - height()));
    verticalScrollBar()->setPageStep(height());
    verticalScrollBar()->setSingleStep(24);
  }

  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), Theme::current().paper);
    const QSizeF spare = QSizeF(viewport()->size()) - scale_ * QSizeF(drawing_.size());
    painter.translate(spare.width() / 2,
                      std::max(0.0, spare.height() / 2) - verticalScrollBar()->value());
    painter.scale(scale_, scale_);
    drawing_.paint(painter, Theme::current());
  }

 private:
  NetworkDrawing drawing_;
  double scale_ = 1;
};

NetworkView::NetworkView(Workspace& workspace)
    : View(workspace),
      running_(workspace.new_job(this)),
      canvas_(new DocumentCanvas(document())),
      board_(new Board),
      set_(new SetField(document(), [this] { refresh(); })),
      position_(label({})),
      dialogue_(text_pane("Dialogue")) {
  export_ = make_action(this, "export", "Export network…", "Save the network as a picture",
                        guarded([this] { export_network(); }));
  QWidget* panel = column({form({set_}), label("Click arguments to add or remove them.", "note"),
                           make_stepper(), dialogue_},
                          12);
  set_panes(this, panel,
            beside(canvas_->with_tools({}, export_button()),
                   with_bar({nullptr, tool_button(export_, true)}, board_), 1, 1));
  setFocusProxy(canvas_);
  connect(canvas_, &Canvas::activated, set_, &SetField::toggle);
  connect(&document(), &Document::changed, this, [this] {
    if (isVisible()) return;
    running_.abandon();
    result_.reset();
  });
  connect(&document(), &Document::selection_changed, this, [this] {
    if (result_ && isVisible()) show_network();
  });
}

QWidget* NetworkView::make_stepper() {
  restart_ =
      make_action(this, "undo", "Start again", "Go back to the opening", [this] { go_to(0); });
  const auto go_by = [this](int step) { go_to(step_ + step); };
  previous_ = step_action(this, "round", -1, go_by);
  next_ = step_action(this, "round", 1, go_by);
  position_->setObjectName("Position");
  position_->setAlignment(Qt::AlignCenter);
  return row({tool_button(restart_), tool_button(previous_), position_, tool_button(next_)});
}

void NetworkView::refresh() {
  running_.abandon();
  result_.reset();
  for (QAction* action : {restart_, previous_, next_, export_}) action->setEnabled(false);
  position_->clear();
  board_->set_drawing({});
  canvas_->set_styling({});
  Extension members;
  const QString cause = failure_of([&] { members = set_->members(); });
  dialogue_->setPlainText(sentence(cause));
  if (!cause.isEmpty()) return;
  const auto work = [framework = document().shared(), members](const Control& control) {
    Result result{{framework->graph(), members, control}};
    const auto verdicts = verdicts_of(framework->graph(), result.run, control);
    result.dialogue = dialogue_of(*framework, result.run, verdicts, control);
    return result;
  };
  running_.start("Running the network", work, [this](Result result) {
    result_ = std::move(result);
    go_to(result_->run.rounds.size() + 1);
  });
}

void NetworkView::changeEvent(QEvent* event) {
  // The dialogue's markup holds the theme's colours.
  if (event->type() == QEvent::StyleChange && result_) show_dialogue();
  View::changeEvent(event);
}

void NetworkView::go_to(std::size_t step) {
  const std::size_t rounds = result_->run.rounds.size();
  step_ = step;
  restart_->setEnabled(step > 0);
  previous_->setEnabled(step > 0);
  next_->setEnabled(step <= rounds);
  export_->setEnabled(document().framework().size() > 0);
  const QString during = QString("Round %1 of %2").arg(step).arg(rounds);
  position_->setText(step == 0 ? "Opening" : (step > rounds ? "Verdict" : during));
  show_sides();
  show_network();
  show_dialogue();
}

void NetworkView::show_sides() {
  const auto look = [columns = result_->run.columns_after(round()),
                     set = result_->run.set](Argument argument) {
    Look result{Tone::plain, std::ranges::binary_search(set, argument) ? Halo::offer : Halo::none};
    if (argument >= columns.size()) return result;
    if (columns[argument].is_proponents()) result = {Tone::proponent, result.halo, "pro"};
    if (columns[argument].is_opponents()) result = {Tone::opponent, result.halo, "opp"};
    return result;
  };
  canvas_->set_styling({look,
                        {},
                        {{{Tone::plain, Halo::offer}, "declared"},
                         {{Tone::proponent}, "proponent's"},
                         {{Tone::opponent}, "opponent's"}}});
}

void NetworkView::show_network() {
  board_->set_drawing(
      {document().framework(), result_->run, round(), document().selection().single()});
}

void NetworkView::show_dialogue() {
  constexpr std::ptrdiff_t most_lines = 300;
  const Theme& theme = Theme::current();
  const std::array colours{theme.proponent, theme.opponent, theme.ink};
  const auto& lines = result_->dialogue;
  const auto end = std::ranges::upper_bound(lines, step_, {}, &neural::Line::round);
  const auto start = end - std::min(most_lines, end - lines.begin());
  QString page = start == lines.begin() ? "" : "<p>Step back for the earlier lines.</p>";
  for (auto line = start; line != end; ++line) {
    if (line != start && line->round != (line - 1)->round) {
      const bool last = line->speaker == neural::Speaker::judge;
      page += "<p>" +
              coloured(last ? "VERDICT" : QString("ROUND %1").arg(line->round), theme.muted) +
              "</p>";
    }
    page += "<p style='margin: 4px 0'>" +
            coloured(qt(name_of(line->speaker)) + ':', colours[static_cast<int>(line->speaker)]) +
            ' ' + html(qt(line->text)) + "</p>";
  }
  dialogue_->setHtml(page);
  dialogue_->moveCursor(QTextCursor::End);
}

void NetworkView::export_network() {
  const QString path =
      ask_file_to_save(this, "Export the network",
                       "PNG picture (*.png);;SVG picture (*.svg);;PDF document (*.pdf)", "network");
  if (path.isEmpty()) return;
  board_->drawing().save(path_of(path));
  workspace().tell("Exported " + path);
}

}  // namespace arguarena::gui
