#include "app/gui/views/aba/aba_view.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTextBrowser>
#include <QTimer>
#include <QVBoxLayout>

#include "agents/aba/acting/agent.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/aba/agent_page.hpp"
#include "app/gui/views/aba/extensions_page.hpp"
#include "app/gui/views/aba/program_editor.hpp"
#include "app/gui/views/controls.hpp"
#include "core/aba/document.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {
namespace {

/// Compiled in from experiments/examples/aba.
struct Story {
  const char* folder;
  const char* title;
  const char* claims;
};

constexpr std::array<Story, 6> stories{{
    {"nixon", "Nixon: a quaker and a republican", "militarist(nixon), pacifist(nixon)"},
    {"birds", "Birds: exceptions to exceptions", "flies(wren), flies(adelie)"},
    {"fever", "Fever: a three-way conflict", "has_flu(fay), has_measles(fay), has_strep(fay)"},
    {"orchard", "Orchard: several cases", "late(pippin), late(russet), hardy(quince)"},
    {"library", "Library: rules over relations", "lendable(herbal), guarded(herbal)"},
    {"", "An empty page", ""},
}};

std::vector<std::string> story_titles() {
  std::vector<std::string> titles(stories.size());
  std::ranges::transform(stories, titles.begin(), &Story::title);
  return titles;
}

QString story_text(const Story& story, const char* part) {
  QFile file(QString(":/aba/%1/%2.aba").arg(story.folder, part));
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

}  // namespace

AbaView::AbaView(Workspace& workspace)
    : View(workspace),
      learning_(workspace.new_job(this)),
      pause_(new QTimer(this)),
      story_(combo_box("Story", story_titles(), [this] { load_story(story_->currentIndex()); })),
      rules_(new ProgramEditor("Rules", "flies(X) :- bird(X), normal(X).", workspace)),
      examples_(
          new ProgramEditor("Examples", "pos(flies(robin)).  neg(flies(emperor)).", workspace)),
      cases_(
          new ProgramEditor("Cases", "Facts that arrive after learning: bird(wren).", workspace)),
      fault_(label({}, "fault")),
      extensions_(
          new ExtensionsPage(workspace, [this](const QString& fault) { show_fault(fault); })),
      brave_(check_box("Brave", "Ask only that some extension fits, and name no example",
                       [this] { forget_learning(); })),
      keep_(button("Add to the rules", "Append what was learnt to the rules",
                   [this] { keep_learnt(); })),
      outcome_(label({})),
      trace_(table("Trace")),
      result_(text_pane("Learnt")),
      agent_(new AgentPage(workspace,
                           [this] {
                             return aba::Story{{rules_->input()},
                                               examples_->is_blank()
                                                   ? std::nullopt
                                                   : std::optional(examples_->input()),
                                               {cases_->input()}};
                           })),
      tabs_(tabs(
          {{"Extensions", extensions_}, {"Learning", make_learning_page()}, {"Agent", agent_}})) {
  fault_->setObjectName("Fault");
  fault_->setContentsMargins(12, 0, 6, 8);
  fault_->hide();
  story_->setPlaceholderText("Your own");
  pause_->setSingleShot(true);
  pause_->setInterval(350);
  connect(pause_, &QTimer::timeout, this, [this] { solve(); });
  for (ProgramEditor* editor : editors()) {
    // Unlike textChanged, this stays silent when only the colours change.
    connect(editor->document(), &QTextDocument::contentsChange, this, [this] { text_changed(); });
  }
  QWidget* texts = stacked(rules_->pane(), beside(examples_->pane(), cases_->pane(), 1, 1), 2, 1);
  texts->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(
      beside(with_bar({caption("Story"), story_, nullptr}, column({texts, fault_})), tabs_, 9, 11));
  load_story(0);
}

QWidget* AbaView::make_learning_page() {
  outcome_->setObjectName("Outcome");
  trace_->setWordWrap(true);
  trace_->verticalHeader()->setMinimumSectionSize(fontMetrics().height() * 5 / 2);
  trace_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  result_->setFont(code_font());
  result_->setPlaceholderText("The rules that are learnt appear here.");
  return column(
      {row({button(
                "Learn", "Learn from the rules and the examples", [this] { learn(); }, "primary"),
            brave_, nullptr, keep_}),
       outcome_, stacked(trace_, result_, 3, 2)},
      12);
}

bool AbaView::opens(const QString& path) {
  return QStringList{".aba", ".goal", ".pl"}.contains(qt(format_ending(path_of(path))));
}

void AbaView::open(const QString& path) {
  const bool is_goal = format_ending(path_of(path)) == ".goal";
  // What is left of a story has nothing to do with the file.
  const bool was_story = story_->currentIndex() >= 0;
  ProgramEditor* chosen = is_goal ? examples_ : rules_;
  if (!chosen->open(path)) return;
  for (ProgramEditor* editor : editors()) {
    if (was_story && editor != chosen && !editor->is_own()) editor->replace({});
  }
  if (was_story) agent_->set_claims({});
  story_->setCurrentIndex(-1);
  solve();
}

QString AbaView::work_at_risk() const {
  return std::ranges::any_of(editors(), &ProgramEditor::is_modified)
             ? "The Assumptions view has text that is not saved."
             : "";
}

void AbaView::load_story(int index) {
  if (!std::ranges::all_of(editors(), &ProgramEditor::may_discard))
    return story_->setCurrentIndex(-1);
  const Story& story = stories.at(index);
  rules_->replace(story_text(story, "background"));
  examples_->replace(story_text(story, "examples"));
  cases_->replace(story_text(story, "cases"));
  agent_->set_claims(story.claims);
  story_->setCurrentIndex(index);
  solve();
}

void AbaView::text_changed() {
  forget_learning();
  agent_->reset();
  pause_->start();
}

void AbaView::solve() {
  pause_->stop();
  aba::Reading reading{{rules_->input()}};
  if (!cases_->is_blank()) reading.files.push_back(cases_->input());
  if (!examples_->is_blank()) reading.examples = examples_->input();
  extensions_->solve(reading);
}

void AbaView::show_fault(const QString& fault) {
  fault_->setText(fault);
  fault_->setVisible(!fault.isEmpty());
  for (ProgramEditor* editor : editors()) editor->mark(fault);
}

void AbaView::forget_learning() {
  learning_.abandon();
  keep_->setEnabled(false);
  outcome_->setText(
      "Learning turns the examples into facts, folds those into rules, and adds an "
      "assumption where a rule has exceptions.");
  fill_table(trace_, {{"Step", "Result"}});
  result_->clear();
}

void AbaView::learn() {
  workspace().warn({});
  const bool brave = brave_->isChecked();
  learning_.start(
      "Learning",
      [inputs = std::vector{rules_->input(), examples_->input()}, brave](const Control& control) {
        const aba::Learnt learnt = aba::learn(
            aba::read_program(inputs),
            brave ? aba::Caution::some_extension : aba::Caution::every_extension, control);
        return std::tuple(learnt.summary(), learnt.statements(), learnt.trace);
      },
      [this](const auto& result) {
        const auto& [summary, statements, trace] = result;
        std::vector<std::vector<std::string>> rows{{"Step", "Result"}};
        for (const aba::Transformation& step : trace.steps) {
          rows.push_back({std::string(step.name()),
                          step.text + (step.reason.empty() ? "" : "\n% " + step.reason)});
        }
        fill_table(trace_, rows);
        trace_->setColumnWidth(1, 0);  // It stretches, so long lines wrap.
        outcome_->setText(qt(summary + '\n' + join(trace.notes, "\n")).trimmed());
        learnt_ = qt(statements);
        result_->setPlainText(learnt_);
        keep_->setEnabled(!learnt_.isEmpty());
      });
}

void AbaView::keep_learnt() {
  rules_->appendPlainText("% Learnt.\n" + learnt_);
  rules_->moveCursor(QTextCursor::End);
  tabs_->setCurrentWidget(extensions_);
  solve();
}

}  // namespace arguarena::gui
