#include "app/gui/support/spec_form.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QToolButton>

#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/job.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/support/theme.hpp"
#include "app/gui/support/widgets.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {
namespace {

QVBoxLayout* tight_layout(QWidget* parent) {
  auto* layout = new QVBoxLayout(parent);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(6);
  return layout;
}

}  // namespace

ParameterField::ParameterField(Parameter parameter, const QString& name)
    : parameter_(std::move(parameter)) {
  using Kind = Parameter::Kind;
  if (parameter_.kind == Kind::flag) {
    input_ = new QCheckBox;
  } else if (parameter_.kind == Kind::choice) {
    input_ = combo_box(name, parameter_.choices);
  } else {
    auto* line = new QLineEdit;
    input_ = line;
    connect(line, &QLineEdit::textChanged, this, [this, line] {
      const bool refused = !line->text().isEmpty() && !failure_of([&] { value(); }).isEmpty();
      line->setStyleSheet(refused ? "border-color:" + Theme::current().bad.name() : "");
    });
    if (parameter_.kind == Kind::file || parameter_.kind == Kind::program) {
      const auto browse = [this, line, name] {
        const QString file = ask_file_to_open(this, name, {});
        if (!file.isEmpty()) line->setText(file);
      };
      line->addAction(make_action(this, "folder", "Browse", "Choose a file", browse),
                      QLineEdit::TrailingPosition);
    }
  }
  describe(input_, name, sentence(qt(parameter_.help)) + '\n' + sentence(qt(parameter_.accepts())));
  setAccessibleName(name);
  setFocusProxy(input_);
  tight_layout(this)->addWidget(input_);
  set_value(parameter_.fallback);
}

std::string ParameterField::value() const {
  // The user property is the tick, the current choice or the text.
  const QString text = input_->metaObject()->userProperty().read(input_).toString();
  return parameter_.normalise(text.toStdString());
}

std::uint64_t ParameterField::whole() const {
  return parse_whole(value()).value();
}

double ParameterField::number() const {
  return parse_number(value()).value();
}

void ParameterField::set_value(const std::string& value) {
  input_->metaObject()->userProperty().write(input_, qt(value));
}

ParameterField* seed_field() {
  return new ParameterField(Parameter::whole("seed", default_seed, 0, Parameter::unbounded,
                                             "the same seed gives the same result"),
                            "Seed");
}

SpecForm::SpecForm(const QString& name, Offer offer) : offer_(std::move(offer)) {
  setAccessibleName(name);
  choice_ = combo_box(name, {}, [this] {
    build_fields();
    Q_EMIT changed();
  });
  QAction* settings = make_action(this, "sliders", name + " settings", "Show or hide the settings",
                                  [this] { show_settings(toggle_->isChecked()); });
  settings->setCheckable(true);
  toggle_ = tool_button(settings);
  QWidget* head = row({choice_, toggle_});
  head->layout()->setSpacing(2);
  changes_ = caption({}, "note");
  changes_->setIndent(8);
  changes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  tight_layout(this)->addWidget(head);
  layout()->addWidget(changes_);
  layout()->setSpacing(3);
  setFocusProxy(choice_);
  refresh();
}

void SpecForm::refresh() {
  const QString before = choice_->currentText();
  choice_->clear();
  for (const std::string& extra : offer_.extras) choice_->addItem(qt(extra));
  for (const Entry& each : offer_.catalogue->entries()) {
    if (offer_.keeps && !offer_.keeps(each)) continue;
    choice_->addItem(qt(each.name));
    choice_->setItemData(choice_->count() - 1, tooltip(qt(each.summary)), Qt::ToolTipRole);
  }
  choice_->setCurrentText(before);
  if (choice_->currentText() != before) build_fields();
}

std::string SpecForm::chosen() const {
  return choice_->currentText().toStdString();
}

const Entry* SpecForm::entry() const {
  return choice_->currentIndex() < std::ssize(offer_.extras) ? nullptr
                                                             : &offer_.catalogue->find(chosen());
}

void SpecForm::build_fields() {
  delete settings_;
  fields_.clear();
  settings_ = new QWidget;
  QFormLayout* rows = form_layout(settings_);
  rows->setContentsMargins(8, 0, 0, 6);
  bool needs_a_value = false;
  if (const Entry* shown = entry()) {
    rows->addRow(label(sentence(qt(shown->summary)), "note"));
    for (const Parameter& parameter : shown->parameters) {
      fields_.push_back(new ParameterField(parameter, accessibleName() + ' ' + qt(parameter.name)));
      rows->addRow(qt(parameter.name), fields_.back());
      needs_a_value |= parameter.fallback.empty();
    }
  }
  layout()->addWidget(settings_);
  choice_->setToolTip(choice_->currentData(Qt::ToolTipRole).toString());
  toggle_->defaultAction()->setEnabled(!fields_.empty());
  show_settings(needs_a_value || toggle_->isChecked());
}

void SpecForm::show_settings(bool shown) {
  toggle_->defaultAction()->setChecked(shown);
  settings_->setVisible(shown && !fields_.empty());
  show_short_form();
}

/// While the fields are hidden, says which of them differ from their defaults.
void SpecForm::show_short_form() {
  QString changes;
  if (settings_->isHidden()) failure_of([&] { changes = qt(text()).section(':', 1); });
  changes_->setText(changes.replace(',', ", "));
  changes_->setVisible(!changes.isEmpty());
}

std::string SpecForm::text() const {
  if (entry() == nullptr) return chosen();
  Spec made(*entry());
  for (const ParameterField* each : fields_) made.set(each->parameter().name, each->value());
  return made.short_form();
}

void SpecForm::set_text(const std::string& text) {
  if (std::ranges::count(offer_.extras, text) > 0) {
    choice_->setCurrentText(qt(text));
    build_fields();
    return;
  }
  const Spec given = offer_.catalogue->parse(text);
  if (choice_->findText(qt(given.name())) < 0) choice_->addItem(qt(given.name()));
  choice_->setCurrentText(qt(given.name()));
  build_fields();
  for (ParameterField* each : fields_) each->set_value(given.text(each->parameter().name));
  show_short_form();
}

SpecList::SpecList(const QString& noun, SpecForm::Offer offer)
    : noun_(noun), offer_(std::move(offer)), rows_(tight_layout(this)) {
  QAction* more = make_action(this, "add", "Add " + noun.toLower(), {}, [this] {
    const std::string last = forms_.back()->chosen();
    if (failure_of([&] { add()->set_text(last); }).isEmpty()) forms_.back()->show_settings(true);
  });
  rows_->addWidget(row({caption(noun + 's', "heading"), nullptr, tool_button(more)}));
  add();
}

SpecForm* SpecList::add() {
  auto* made = new SpecForm(QString("%1 %2").arg(noun_).arg(++added_), offer_);
  QToolButton* remove = tool_button(
      make_action(made, "close", "Remove " + made->accessibleName().toLower(), {}, [this, made] {
        if (forms_.size() == 1) return;
        std::erase(forms_, made);
        made->parentWidget()->deleteLater();
      }));
  QWidget* line = row({made, remove});
  line->layout()->setSpacing(0);
  line->layout()->setAlignment(remove, Qt::AlignTop);
  rows_->addWidget(line);
  forms_.push_back(made);
  return made;
}

/// The default choices in which it differs from a namesake: beside "q:state=last", a plain "q"
/// would make a poor legend.
std::string SpecList::contrasts_of(const SpecForm& form) const {
  if (std::ranges::count(offer_.extras, form.chosen()) > 0) return {};
  const Spec spec = form.spec();
  std::string added;
  for (const Parameter& parameter : spec.entry().parameters) {
    const auto differs = [&](const SpecForm* other) {
      return other->chosen() == spec.name() &&
             other->spec().text(parameter.name) != parameter.fallback;
    };
    if (parameter.kind < Parameter::Kind::text && spec.text(parameter.name) == parameter.fallback &&
        std::ranges::any_of(forms_, differs)) {
      added += ',' + parameter.name + '=' + parameter.fallback;
    }
  }
  if (!added.empty() && spec.short_form() == spec.name()) added.front() = ':';
  return added;
}

std::vector<std::string> SpecList::texts() const {
  std::vector<std::string> all;
  for (const SpecForm* each : forms_) {
    const std::string text = each->text() + contrasts_of(*each);
    if (std::ranges::count(all, text) == 0) all.push_back(text);
  }
  return all;
}

std::vector<Spec> SpecList::specs() const {
  std::vector<Spec> all;
  for (const std::string& text : texts()) all.push_back(offer_.catalogue->parse(text));
  return all;
}

void SpecList::set_texts(const std::vector<std::string>& texts) {
  for (const SpecForm* each : std::exchange(forms_, {})) delete each->parentWidget();
  added_ = 0;
  for (const std::string& text : texts) add()->set_text(text);
}

void SpecList::refresh() {
  for (SpecForm* each : forms_) each->refresh();
}

}  // namespace arguarena::gui
