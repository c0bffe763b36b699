#include "app/gui/views/semantics_view.hpp"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include "app/gui/canvas/editor.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/controls.hpp"
#include "core/semantics/check.hpp"
#include "core/semantics/explanation.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {
namespace {

QString paragraph(const QString& lead, std::span<const std::string> sentences) {
  return "<p>" + lead + "<br>" + html(qt(join({sentences.begin(), sentences.end()}, "\n"))) +
         "</p>";
}

/// The answer in bold, and then its reason.
QString paragraph(const Sentences& sentences) {
  return paragraph("<b>" + html(qt(sentences.front())) + "</b>", std::span(sentences).subspan(1));
}

QString acceptance_of(const Framework& framework, Semantics semantics, Argument argument,
                      const Control& control) {
  const Solver solver(framework.graph(), semantics, control);
  const Verdict always = solver.skeptical(argument);
  const Verdict ever = solver.credulous(argument);
  const auto credulous = [&] {
    return explain_credulous(framework, semantics, argument, ever, control);
  };
  const auto skeptical = [&] {
    return explain_skeptical(framework, semantics, argument, always, control);
  };
  if (always.accepted) return paragraph("<b>Skeptically accepted</b>", skeptical());
  if (!ever.accepted) return paragraph("<b>Not accepted</b>", credulous());
  return paragraph("<b>Only credulously accepted</b>",
                   Sentences{credulous().front(), skeptical().front()});
}

}  // namespace

SemanticsView::SemanticsView(Workspace& workspace)
    : View(workspace),
      solving_(workspace.new_job(this)),
      labelling_(workspace.new_job(this)),
      explaining_(workspace.new_job(this)),
      editor_(new_editor()),
      semantics_(semantics_box([this] {
        wanted_row_ = 0;
        restart();
      })),
      definition_(label({}, "note")),
      practice_(check_box("Practice: hide the labelling",
                          "Find an extension yourself, and have it checked",
                          [this] { restart(); })),
      list_(new QListWidget),
      position_(label({})),
      why_(rich_card("Reason")),
      verdict_(rich_card("Verdict")),
      browser_(make_browser()),
      exercise_(make_exercise()) {
  set_panes(this,
            side_panel({form({semantics_}), definition_, practice_, browser_, exercise_, nullptr}),
            editor_->with_tools(editor_->editing_tools(), export_button()));
  setFocusProxy(editor_);
  collector_.setInterval(100);
  connect(&collector_, &QTimer::timeout, this, &SemanticsView::collect);
  connect(&solving_, &Job::cancelled, this, &SemanticsView::collect);
  connect(&solving_, &Job::failed, this, &SemanticsView::collect);
  connect(&document(), &Document::selection_changed, this, &SemanticsView::explain);
  connect(&document(), &Document::replaced, this, [this] { wanted_row_ = 0; });
  connect(&document(), &Document::changed, this, [this] {
    if (isVisible()) return;
    for (Job* job : {&solving_, &labelling_, &explaining_}) job->abandon();
    collector_.stop();
  });
  connect(editor_, &Canvas::activated, this, &SemanticsView::mark);
}

QWidget* SemanticsView::make_browser() {
  const auto go_by = [this](int step) { list_->setCurrentRow(list_->currentRow() + step); };
  previous_ = step_action(this, "extension", -1, go_by);
  next_ = step_action(this, "extension", 1, go_by);
  more_ = button("Find more", "Go on with the search", [this] {
    limit_ = std::max(limit_, 2 * extensions_.size());
    enumerate();
  });
  position_->setObjectName("Position");
  position_->setAlignment(Qt::AlignCenter);
  list_->setAccessibleName("Extensions");
  list_->setUniformItemSizes(true);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setFixedHeight(fontMetrics().height() * 9);
  connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (row >= 0 && row < std::ssize(extensions_)) show_extension();
  });
  return column({row({tool_button(previous_), position_, tool_button(next_)}), list_, more_, why_});
}

QWidget* SemanticsView::make_exercise() {
  return column({row({button(
                          "Check", "Say whether the marked set is an extension",
                          [this] { check(); }, "primary"),
                      button("Clear", "Unmark every argument", [this] { refresh(); })}),
                 verdict_});
}

Semantics SemanticsView::semantics() const {
  return chosen_semantics(*semantics_);
}

void SemanticsView::refresh() {
  marked_.clear();
  restart();
}

void SemanticsView::showEvent(QShowEvent* event) {
  View::showEvent(event);
  explain();
}

void SemanticsView::restart() {
  for (Job* job : {&solving_, &labelling_, &explaining_}) job->abandon();
  collector_.stop();
  const bool practising = practice_->isChecked();
  definition_->setText(qt(definition_of(semantics())));
  browser_->setVisible(!practising);
  exercise_->setVisible(practising);
  editor_->set_locked(practising);
  if (practising) return show_marks();
  extensions_.clear();
  list_->clear();
  // Some tens of megabytes at most.
  limit_ = std::clamp<std::size_t>(10'000'000 / (document().framework().size() + 1), 2, 500);
  enumerate();
  explain();
}

void SemanticsView::enumerate() {
  found_ = std::make_shared<Found>();
  exhausted_ = false;
  const auto work = [framework = document().shared(), semantics = semantics(), found = found_,
                     limit = limit_](const Control& control) {
    bool exhausted = true;
    Solver(framework->graph(), semantics, control).for_each_extension([&](const Extension& each) {
      const std::scoped_lock lock(found->mutex);
      exhausted = found->extensions.size() < limit;
      if (exhausted) found->extensions.push_back(std::make_shared<Extension>(each));
      return exhausted;
    });
    return exhausted;
  };
  solving_.start("Solving", work, [this](bool exhausted) {
    exhausted_ = exhausted;
    collect();
  });
  collector_.start();
  show_position();
}

void SemanticsView::collect() {
  if (!solving_.running()) collector_.stop();
  {
    const std::scoped_lock lock(found_->mutex);
    if (found_->extensions.size() > extensions_.size()) extensions_ = found_->extensions;
  }
  while (list_->count() < std::ssize(extensions_)) {
    const QString members = qt(describe_set(document().framework(), *extensions_[list_->count()]));
    list_->addItem(members);
    list_->item(list_->count() - 1)->setToolTip(tooltip(members));
  }
  if (extensions_.empty()) {
    editor_->set_styling({});
  } else if (list_->currentRow() < 0) {
    list_->setCurrentRow(std::min(wanted_row_, list_->count() - 1));
  }
  show_position();
}

void SemanticsView::show_position() {
  const int count = list_->count();
  const int row = list_->currentRow();
  if (count > 0) {
    position_->setText(
        QString("Extension %1 of %2%3").arg(row + 1).arg(exhausted_ ? "" : "at least ").arg(count));
  } else if (solving_.running()) {
    position_->setText("Searching…");
  } else {
    position_->setText(exhausted_ ? "There is no " + semantics_->currentText() + " extension"
                                  : "The search was stopped");
  }
  previous_->setEnabled(row > 0);
  next_->setEnabled(row + 1 < count);
  more_->setVisible(!exhausted_ && !solving_.running());
  list_->setVisible(count > 0 || solving_.running());
}

void SemanticsView::show_extension() {
  wanted_row_ = list_->currentRow();
  show_position();
  labelling_.start(
      "Labelling",
      [framework = document().shared(), members = extensions_[wanted_row_]](const Control&) {
        return labelling_of(framework->graph(), *members);
      },
      [this](Labelling labelling) { editor_->set_styling(styling_of(std::move(labelling))); });
  explain();
}

void SemanticsView::explain() {
  if (!isVisible() || practice_->isChecked()) return;
  const auto argument = document().selection().single();
  if (!argument) {
    explaining_.abandon();
    return why_->setText("Select an argument to see why it has its label.");
  }
  const SharedFramework framework = document().shared();
  const int row = list_->currentRow();
  const auto members = row < 0 ? nullptr : extensions_[row];
  // The label's reason comes at once. Acceptance may take a search.
  const auto why = [framework, members, argument](const Control& /*control*/) {
    if (!members) return QString();
    return paragraph(
        explain_label(*framework, labelling_of(framework->graph(), *members), *argument));
  };
  explaining_.start("Explaining", why, [this, framework, argument](const QString& reason) {
    why_->setText(reason.isEmpty() ? "…" : reason);
    const Semantics chosen = semantics();
    if (chosen == Semantics::grounded || chosen == Semantics::ideal) return;
    explaining_.start(
        "Explaining",
        [=](const Control& control) {
          return acceptance_of(*framework, chosen, *argument, control);
        },
        [this, reason](const QString& acceptance) { why_->setText(reason + acceptance); });
  });
}

void SemanticsView::mark(Argument argument) {
  if (!practice_->isChecked()) return;
  if (std::erase(marked_, argument) == 0) {
    marked_.insert(std::ranges::lower_bound(marked_, argument), argument);
  }
  explaining_.abandon();
  show_marks();
}

void SemanticsView::show_marks(const std::vector<Argument>& faulty, std::vector<Attack> stressed) {
  const auto look = [marked = marked_, faulty](Argument argument) {
    return Look{std::ranges::binary_search(marked, argument) ? Tone::marked : Tone::plain,
                std::ranges::count(faulty, argument) > 0 ? Halo::fault : Halo::none};
  };
  Styling styling{look, std::move(stressed), {{{Tone::marked}, "in your set"}}};
  if (!faulty.empty()) styling.legend.push_back({{Tone::plain, Halo::fault}, "look here"});
  editor_->set_styling(std::move(styling));
  verdict_->setText("<p>Click the arguments that you think make an extension, then Check.</p><p>" +
                    html("Your set is " + qt(describe_set(document().framework(), marked_))) +
                    "</p>");
}

void SemanticsView::check() {
  using Checked = std::pair<SetCheck, std::optional<Flaw>>;
  const auto work = [framework = document().shared(), semantics = semantics(),
                     set = marked_](const Control& control) {
    return Checked(check_set(*framework, semantics, set, control),
                   find_flaw(framework->graph(), semantics, set, control));
  };
  explaining_.start("Checking", work, [this](const Checked& checked) {
    const auto& [verdict, flaw] = checked;
    if (!flaw) {
      show_marks();
    } else if (flaw->kind == Flaw::Kind::conflict || flaw->kind == Flaw::Kind::undefended) {
      show_marks({flaw->argument, flaw->attacker}, {{flaw->attacker, flaw->argument}});
    } else {
      show_marks({flaw->argument});
    }
    document().select({});
    const Theme& theme = Theme::current();
    verdict_->setText(paragraph(
        verdict.is_extension ? coloured("Right.", theme.good) : coloured("Not yet.", theme.bad),
        verdict.reason));
  });
}

}  // namespace arguarena::gui
