#include "app/gui/views/probability/probability_view.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include <fmt/core.h>

#include "app/gui/canvas/editor.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/controls.hpp"
#include "app/gui/views/probability/fact_pane.hpp"
#include "app/gui/views/set_field.hpp"
#include "core/framework/draft.hpp"
#include "core/probabilistic/wording.hpp"

namespace arguarena::gui {
namespace {

using probabilistic::Answer;
using probabilistic::Kind;
using probabilistic::Query;

/// Shading follows every edit, so it gives up on exact answers after about half a second.
constexpr double shading_budget = 5;

Tone shade_of(double chance) {
  return static_cast<Tone>(static_cast<int>(Tone::remote) +
                           std::min(4, static_cast<int>(5 * chance)));
}

QString card_for(const Framework& framework, const Query& query, const Answer& answer) {
  return "<p>" + html(qt(describe_event(framework, query))) + " with probability</p><p><big><b>" +
         html(qt(short_text(answer, 6))) + "</b></big></p><p>" +
         html(qt(describe_technique(answer))) + "</p>";
}

}  // namespace

const Answer* ProbabilityView::Chances::find(Argument argument) const {
  const auto found = std::ranges::lower_bound(query.arguments, argument);
  if (found == query.arguments.end() || *found != argument) return nullptr;
  return &answers[found - query.arguments.begin()];
}

ProbabilityView::ProbabilityView(Workspace& workspace)
    : View(workspace),
      set_job_(workspace.new_job(this)),
      arguments_job_(workspace.new_job(this)),
      editor_(new_editor()),
      facts_(new FactPane(document())),
      semantics_(semantics_box(guarded([this] { refresh(); }))),
      kind_(combo_box("Shading", {"credulous acceptance", "skeptical acceptance"},
                      guarded([this] { ask_about_arguments(); }))),
      method_(
          combo_box("Method", {"automatic", "exact", "sample"}, guarded([this] { refresh(); }))),
      set_(new SetField(document(), [this] { ask_about_set(); })),
      set_chance_(rich_card("Chance of the set")),
      subject_(label({}, "heading")),
      probability_(new ParameterField(
          Parameter::number("probability", 1, 0, 1, "the chance that it is there"), "Probability")),
      acceptance_(rich_card("Chance of acceptance")) {
  QWidget* drawing = editor_->with_tools(editor_->editing_tools(), export_button());
  set_panes(this, make_panel(), stacked(drawing, facts_, 3, 1));
  setFocusProxy(editor_);
  connect(&document(), &Document::selection_changed, this, &ProbabilityView::inspect);
  connect(&document(), &Document::changed, this, [this] {
    if (isVisible()) return;
    set_job_.abandon();
    arguments_job_.abandon();
    chances_.reset();
  });
  // Of a large framework, only the neighbourhood on show is shaded.
  connect(&document(), &Document::scene_changed, this, [this] {
    if (!document().editable() && isVisible()) ask_about_arguments();
  });
  connect(&set_job_, &Job::failed, this,
          [this](const QString& cause) { set_chance_->setText(html(sentence(cause))); });
  connect(&set_job_, &Job::cancelled, this, [this] { set_chance_->setText("Cancelled."); });
}

QWidget* ProbabilityView::make_panel() {
  method_->setToolTip(
      "Automatic is exact where that is quick enough, and otherwise samples worlds");
  take_ = button("Use selection", "Make the selected arguments the set. Ctrl+click selects more.",
                 [this] {
                   Extension chosen = document().selection().arguments;
                   std::ranges::sort(chosen);
                   set_->set_members(chosen);
                 });
  auto* line = probability_->findChild<QLineEdit*>();
  connect(line, &QLineEdit::editingFinished, this, [this, line] {
    if (line->isModified()) store_probability();
  });
  probability_form_ = form({probability_});
  return side_panel({form({semantics_, kind_, method_}), label("Is it an extension?", "heading"),
                     row({form({set_}), take_}), set_chance_, subject_, probability_form_,
                     acceptance_, nullptr});
}

Semantics ProbabilityView::semantics() const {
  return chosen_semantics(*semantics_);
}

probabilistic::Settings ProbabilityView::settings() const {
  return {.method = static_cast<probabilistic::Method>(method_->currentIndex())};
}

void ProbabilityView::refresh() {
  facts_->follow_document();
  ask_about_arguments();
  ask_about_set();
}

void ProbabilityView::ask_about_set() {
  set_job_.abandon();
  members_.clear();
  const QString cause = failure_of([this] { members_ = set_->members(); });
  set_chance_->setText(cause.isEmpty() ? "Working…" : html(sentence(cause)));
  restyle();
  if (!cause.isEmpty()) return;
  const auto work = [framework = document().shared(), settings = settings(),
                     query = Query{semantics(), Kind::set, members_}](const Control& control) {
    return card_for(*framework, query, infer(*framework, query, settings, control).front());
  };
  set_job_.start("Weighing the set", work,
                 [this](const QString& card) { set_chance_->setText(card); });
}

void ProbabilityView::ask_about_arguments() {
  Query query{semantics(), kind_->currentIndex() == 0 ? Kind::credulous : Kind::skeptical};
  for (const Node& node : document().scene().nodes) query.arguments.push_back(node.argument);
  probabilistic::Settings quick = settings();
  quick.precision = 0.005;
  if (quick.method == probabilistic::Method::automatic) quick.budget = shading_budget;
  const auto work = [framework = document().shared(), query, quick](const Control& control) {
    return Chances{query, infer(*framework, query, quick, control)};
  };
  arguments_job_.start("Weighing the arguments", work, [this](Chances chances) {
    chances_ = std::make_shared<const Chances>(std::move(chances));
    restyle();
  });
  // Numbers for another framework or semantics would mislead.
  chances_.reset();
  restyle();
}

void ProbabilityView::restyle() {
  const auto look = [chances = chances_, members = members_](Argument argument) {
    Look result{Tone::plain,
                std::ranges::binary_search(members, argument) ? Halo::offer : Halo::none};
    if (const Answer* answer = chances ? chances->find(argument) : nullptr) {
      result.tone = shade_of(answer->chance.value());
      result.tag = qt(short_text(*answer, 2));
    }
    return result;
  };
  Styling styling{look};
  for (int step = 0; step < 5; ++step) {
    styling.legend.push_back(
        {{shade_of(0.1 + 0.2 * step)}, QString("%1–%2").arg(step / 5.0).arg((step + 1) / 5.0)});
  }
  if (!members_.empty()) styling.legend.push_back({{Tone::plain, Halo::offer}, "in the set"});
  editor_->set_styling(std::move(styling));
  inspect();
}

void ProbabilityView::inspect() {
  const Framework& framework = document().framework();
  const auto argument = document().selection().single();
  const auto attack = document().selection().attack;
  const bool editing = probability_->findChild<QLineEdit*>()->isModified();
  if ((argument || attack) && !editing) {
    probability_->set_value(fmt::format("{}", argument ? framework.details(*argument).probability
                                                       : framework.details(*attack).probability));
  }
  if (attack) {
    subject_->setText(qt(framework.name(attack->from) + " attacks " + framework.name(attack->to)));
  } else {
    subject_->setText(argument ? qt("Argument " + framework.name(*argument))
                               : "Arguments and attacks");
  }
  probability_form_->setVisible(argument || attack);
  probability_form_->setEnabled(document().editable());
  take_->setEnabled(!document().selection().arguments.empty());

  const Answer* answer = chances_ && argument ? chances_->find(*argument) : nullptr;
  acceptance_->setVisible(answer != nullptr || (!argument && !attack));
  if (answer == nullptr) return acceptance_->setText("Select one to change its probability.");
  const Query query{chances_->query.semantics, chances_->query.kind, {*argument}};
  acceptance_->setText(card_for(framework, query, *answer));
}

void ProbabilityView::store_probability() {
  probability_->findChild<QLineEdit*>()->setModified(false);
  const auto change = [this](FrameworkDraft& draft) {
    const Selection& selection = document().selection();
    if (selection.attack) draft.attacks.at(*selection.attack).probability = probability_->number();
    if (const auto argument = selection.single()) {
      draft.arguments[*argument].details.probability = probability_->number();
    }
    return selection;
  };
  guarded([&] { document().edit("Change probability", change); })();
  inspect();
}

}  // namespace arguarena::gui
