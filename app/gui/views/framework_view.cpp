#include "app/gui/views/framework_view.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <fmt/core.h>

#include "app/gui/canvas/argument_list.hpp"
#include "app/gui/canvas/editor.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "core/framework/draft.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {

FrameworkView::FrameworkView(Workspace& workspace)
    : View(workspace),
      labelling_(workspace.new_job(this)),
      editor_(new_editor()),
      list_(new ArgumentList(document(), *editor_, workspace.new_job(this))),
      subject_(label({}, "heading")),
      advice_(label({}, "note")),
      name_(field("Name", "A short name, which no other argument has")),
      claim_(new QPlainTextEdit),
      weight_(new ParameterField(
          Parameter::number("weight", 1, 0, 1e15, "counts in rewards and budgets"), "Weight")),
      probability_(new ParameterField(
          Parameter::number("probability", 1, 0, 1, "the chance that it is there"),
          "Probability")) {
  set_panes(this, side_panel({list_, make_inspector()}),
            editor_->with_tools(editor_->editing_tools(), export_button()));
  setFocusProxy(editor_);
  connect(&document(), &Document::selection_changed, this, &FrameworkView::inspect);
  inspect();
}

QWidget* FrameworkView::make_inspector() {
  describe(claim_, "Claim", "What the argument says");
  claim_->setPlaceholderText("What does it say?");
  claim_->setTabChangesFocus(true);
  claim_->setFixedHeight(fontMetrics().height() * 5 + 8);
  const auto chosen = [this](FrameworkDraft& draft) -> FrameworkDraft::Member& {
    return draft.arguments[document().selection().single().value()];
  };
  connect(name_, &QLineEdit::editingFinished, this, [this, chosen] {
    if (!name_->isModified() || !document().selection().single()) return;
    store("Rename", [&](FrameworkDraft& draft) {
      chosen(draft).name = name_->text().trimmed().toStdString();
    });
  });
  connect(claim_, &QPlainTextEdit::textChanged, this, [this, chosen] {
    const std::string text = claim_->toPlainText().toStdString();
    store("Edit claim", [&](FrameworkDraft& draft) { chosen(draft).details.text = text; }, "claim");
  });
  for (ParameterField* number : {weight_, probability_}) {
    auto* line = number->findChild<QLineEdit*>();
    connect(line, &QLineEdit::editingFinished, this, [this, line] {
      if (line->isModified()) store_numbers();
    });
  }
  words_ = form({name_, claim_});
  numbers_ = row({form({weight_}), form({probability_})});
  QWidget* inspector = column({subject_, advice_, words_, numbers_});
  inspector->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  return inspector;
}

void FrameworkView::store(const QString& title, const std::function<void(FrameworkDraft&)>& change,
                          const QString& series) {
  const auto edit = [&](FrameworkDraft& draft) {
    change(draft);
    return document().selection();
  };
  guarded([&] { document().edit(title, edit, series); })();
  inspect();
}

void FrameworkView::store_numbers() {
  store("Change numbers", [this](FrameworkDraft& draft) {
    const auto assign = [this](auto& details) {
      details.weight = weight_->number();
      details.probability = probability_->number();
    };
    const Selection& selection = document().selection();
    if (selection.attack) assign(draft.attacks.at(*selection.attack));
    if (selection.single()) assign(draft.arguments[*selection.single()].details);
  });
}

void FrameworkView::inspect() {
  const Framework& framework = document().framework();
  const Selection& selection = document().selection();
  const auto show_numbers = [this](const auto& details) {
    weight_->set_value(fmt::format("{}", details.weight));
    probability_->set_value(fmt::format("{}", details.probability));
  };
  const auto argument = selection.single();
  if (argument) {
    const ArgumentDetails& details = framework.details(*argument);
    subject_->setText("Argument");
    name_->setText(qt(framework.name(*argument)));
    const QSignalBlocker quiet(claim_);
    if (claim_->toPlainText() != qt(details.text)) claim_->setPlainText(qt(details.text));
    show_numbers(details);
  } else if (const auto attack = selection.attack) {
    subject_->setText(qt(framework.name(attack->from) + " attacks " + framework.name(attack->to)));
    show_numbers(framework.details(*attack));
  } else {
    subject_->setText(selection.arguments.empty()
                          ? "Grounded labelling"
                          : qt(counted(selection.arguments.size(), "argument") + " selected"));
  }
  advice_->setText(document().editable()
                       ? "The colours follow your edits. Select an argument to give it a claim. To "
                         "attack, drag the arrow at an argument's edge onto another."
                       : "This framework is too large to edit here.");
  words_->setVisible(argument.has_value());
  numbers_->setVisible(argument || selection.attack);
  advice_->setVisible(numbers_->isHidden() || !document().editable());
  words_->setEnabled(document().editable());
  numbers_->setEnabled(document().editable());
}

void FrameworkView::start_search() {
  list_->start_search();
}

void FrameworkView::refresh() {
  labelling_.start(
      "Labelling",
      [framework = document().shared()](const Control& /*control*/) {
        return grounded_labelling(framework->graph());
      },
      [this](Labelling labelling) { editor_->set_styling(styling_of(std::move(labelling))); });
}

}  // namespace arguarena::gui
