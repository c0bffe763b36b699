#include "app/gui/views/probability/fact_pane.hpp"

#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QVBoxLayout>
#include <cmath>
#include <sstream>
#include <utility>

#include "app/gui/support/strings.hpp"
#include "app/gui/support/widgets.hpp"
#include "app/gui/views/controls.hpp"
#include "core/formats/apx.hpp"
#include "core/framework/draft.hpp"

namespace arguarena::gui {
namespace {

/// The old argument that a typed one stands for: its namesake, or else one whose name is gone from
/// the same place in the list.
std::optional<Argument> counterpart(const Framework& old, const Framework& typed,
                                    Argument argument) {
  if (const auto namesake = old.find(typed.name(argument))) return namesake;
  if (argument < old.size() && !typed.find(old.name(argument))) return argument;
  return std::nullopt;
}

/// The typed framework, with the claims, weights and positions that the syntax cannot hold. New
/// arguments line up under the drawing.
FrameworkDraft merged(const Framework& old, const Framework& typed, const QRectF& drawing) {
  FrameworkDraft draft(typed);
  int added = 0;
  for (const Argument argument : typed.graph().arguments()) {
    ArgumentDetails& details = draft.arguments[argument].details;
    if (const auto before = counterpart(old, typed, argument)) details = old.details(*before);
    details.probability = typed.details(argument).probability;
    if (details.position) continue;
    const auto [line, place] = std::div(added++, 6);
    details.position = {std::round(drawing.left()) + 60 + 130 * place,
                        std::round(drawing.bottom()) + 50 + 110 * line};
  }
  for (auto& [attack, details] : draft.attacks) {
    const auto from = counterpart(old, typed, attack.from);
    const auto to = counterpart(old, typed, attack.to);
    if (from && to && old.graph().attacks(*from, *to)) {
      details.weight = old.details(Attack{*from, *to}).weight;
    }
  }
  return draft;
}

}  // namespace

FactPane::FactPane(Document& document)
    : document_(document), text_(new QPlainTextEdit), fault_(label({}, "fault")), pause_(this) {
  describe(text_, "Text", "The framework in ConArg's syntax. Edit either this or the drawing.");
  text_->setFont(code_font());
  text_->setTabChangesFocus(true);
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  fault_->setObjectName("Text fault");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(8, 8, 8, 8);
  layout->addWidget(text_);
  layout->addWidget(fault_);

  pause_.setObjectName("Typing pause");
  pause_.setSingleShot(true);
  pause_.setInterval(350);
  connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
  connect(&pause_, &QTimer::timeout, this, &FactPane::apply);
  // Text that was typed for another framework must not overwrite this one.
  connect(&document, &Document::changed, &pause_, &QTimer::stop);
}

void FactPane::complain(const QString& cause) {
  fault_->setText(cause);
  fault_->setVisible(!cause.isEmpty());
}

void FactPane::follow_document() {
  const bool same = std::exchange(shown_, document_.shared()).lock() == document_.shared();
  if (same || applying_) return;
  const bool editable = document_.editable();
  std::ostringstream facts;
  if (editable) write_apx(document_.framework(), facts);
  const QSignalBlocker quiet(text_);
  const int scrolled = text_->verticalScrollBar()->value();
  text_->setPlainText(qt(facts.view()));
  text_->verticalScrollBar()->setValue(scrolled);
  text_->setReadOnly(!editable);
  text_->setPlaceholderText(editable ? "arg(a). arg(b):-0.9.\natt(a,b):-0.6."
                                     : "This framework is too large to edit here.");
  complain({});
}

void FactPane::apply() {
  applying_ = true;
  complain(failure_of([this] {
    const Framework typed = read_apx(Input::from_text(text_->toPlainText().toStdString(), "Text"));
    const SharedFramework old = document_.placed();
    const auto change = [&](FrameworkDraft& draft) {
      draft = merged(*old, typed, document_.scene().bounds());
      return Selection();
    };
    document_.edit("Edit text", change, "text");
    const auto is_new = [&](Argument argument) { return !old->find(typed.name(argument)); };
    const auto added = std::ranges::count_if(typed.graph().arguments(), is_new);
    if (added > 2 && 2 * added > typed.size()) document_.arrange(LayoutStyle::automatic);
  }));
  applying_ = false;
}

}  // namespace arguarena::gui
