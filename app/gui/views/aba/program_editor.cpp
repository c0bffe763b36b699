#include "app/gui/views/aba/program_editor.hpp"

#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QToolButton>

#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/support/theme.hpp"
#include "app/gui/views/controls.hpp"
#include "core/support/error.hpp"
#include "core/support/output.hpp"

namespace arguarena::gui {
namespace {

constexpr std::size_t max_edited_bytes = 2 << 20;

class Highlighter : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 protected:
  void highlightBlock(const QString& line) override {
    static const QRegularExpression tokens(
        R"(([%#].*)|\b(assumption|contrary|actionable|pos|neg)(?=\()|\b([A-Z_]\w*)|'[^']*'|"[^"]*")");
    const Theme& theme = Theme::current();
    const std::array colours{theme.muted, theme.accent, theme.opponent};
    for (const QRegularExpressionMatch& match : tokens.globalMatch(line)) {
      if (match.lastCapturedIndex() == 0) continue;
      setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                colours.at(match.lastCapturedIndex() - 1));
    }
  }
};

}  // namespace

ProgramEditor::ProgramEditor(const QString& name, const QString& hint, Workspace& workspace)
    : workspace_(workspace), title_(caption(name, "heading")) {
  describe(this, name);
  setPlaceholderText(hint);
  setFont(code_font());
  setTabChangesFocus(true);
  new Highlighter(document());
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  connect(this, &QPlainTextEdit::modificationChanged, this, [this] { retitle(); });
}

QWidget* ProgramEditor::pane() {
  const QString name = accessibleName().toLower();
  const auto choose = [this, name] {
    const QString path = ask_file_to_open(this, "Open " + name, program_filters);
    if (!path.isEmpty()) workspace_.attempt([&] { open(path); });
  };
  QWidget* whole = column(
      {row({title_,
            tool_button(
                make_action(this, "folder", "Open " + name, "Open a file of " + name, choose)),
            tool_button(make_action(this, "export", "Save " + name,
                                    "Save as… (Ctrl+S saves in place)", [this] { save(true); }))}),
       this});
  whole->layout()->setContentsMargins(12, 0, 6, 6);
  whole->layout()->setSpacing(2);
  return whole;
}

Input ProgramEditor::input() const {
  return Input::from_text(toPlainText().toStdString(), accessibleName().toStdString());
}

bool ProgramEditor::may_discard() {
  if (!is_modified()) return true;
  const int answer = ask(this, "Save the changes to the " + accessibleName().toLower() + '?',
                         "They are lost otherwise.", {"Save", "Discard", "Cancel"});
  return answer == 0 ? save(false) : answer == 1;
}

void ProgramEditor::replace(const QString& text, const QString& path) {
  path_ = path;
  setPlainText(text);
  document()->setModified(false);
  retitle();
}

bool ProgramEditor::open(const QString& path) {
  const Input file = Input::open(path_of(path));
  if (file.text().size() > max_edited_bytes) {
    throw InputError(file.name(), 0, "the editor takes up to 2 MiB; 'arguarena aba' takes more");
  }
  if (!may_discard()) return false;
  replace(qt(file.text()), path);
  return true;
}

bool ProgramEditor::save(bool ask_where) {
  const QString name = accessibleName().toLower();
  const QString path =
      ask_where || path_.isEmpty()
          ? ask_file_to_save(this, "Save the " + name, program_filters,
                             path_.isEmpty() ? name : QFileInfo(path_).completeBaseName())
          : path_;
  if (path.isEmpty() || !workspace_.attempt([&] { write_file(path_of(path), input().text()); })) {
    return false;
  }
  path_ = path;
  document()->setModified(false);
  retitle();
  workspace_.tell("Saved " + path);
  return true;
}

void ProgramEditor::retitle() {
  title_->setText(accessibleName() + (path_.isEmpty() ? "" : ": " + QFileInfo(path_).fileName()) +
                  (is_modified() ? " *" : ""));
}

void ProgramEditor::mark(const QString& fault) {
  QList<QTextEdit::ExtraSelection> marks;
  const int line = fault.section(':', 1, 1).toInt();
  if (fault.section(':', 0, 0) == accessibleName() && line > 0) {
    QTextEdit::ExtraSelection& marked = marks.emplace_back();
    marked.cursor = QTextCursor(document()->findBlockByNumber(line - 1));
    marked.format.setBackground(Theme::current().tint(Theme::current().bad, 0.2));
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
  }
  setExtraSelections(marks);
}

bool ProgramEditor::event(QEvent* event) {
  // While it has the focus, Save means this text and not the window's abstract framework.
  const bool is_key =
      event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
  if (is_key && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
    if (event->type() == QEvent::KeyPress) save(false);
    event->accept();
    return true;
  }
  if (event->type() == QEvent::PaletteChange) {
    if (auto* colours = document()->findChild<QSyntaxHighlighter*>()) colours->rehighlight();
  }
  return QPlainTextEdit::event(event);
}

}  // namespace arguarena::gui
