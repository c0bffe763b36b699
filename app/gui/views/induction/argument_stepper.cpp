#include "app/gui/views/induction/argument_stepper.hpp"

#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>
#include <QToolButton>
#include <QVBoxLayout>

#include "agents/induction/rules/rule_text.hpp"
#include "app/gui/plots/plot.hpp"
#include "app/gui/shell/document_files.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/controls.hpp"
#include "app/gui/views/framework_view.hpp"
#include "core/support/text.hpp"

namespace arguarena::gui {
namespace {

using induction::Walkthrough;

/// More would take the text layout longer than a frame or two.
constexpr std::size_t most_rules = 60;
constexpr std::size_t most_agents = 6;
constexpr std::size_t most_lines = 40;

QString shortened(const std::string& text) {
  constexpr int most_letters = 220;
  const QString whole = qt(text);
  // The end of a rule or an example is its class.
  return html(whole.size() <= most_letters
                  ? whole
                  : whole.left(most_letters - 50) + " … " + whole.right(45));
}

QString rule_html(const Walkthrough::ShownRule& shown, const Theme& theme) {
  QString status =
      shown.stands ? coloured("✓ stands", theme.accent) : coloured("✗ attacked", theme.bad);
  if (shown.withdrawn) status = coloured("withdrawn", theme.muted);
  const QString words = shortened(shown.text);
  QString text = "<p style='margin:7px 0 0 0'><b>" + qt(shown.name) + "</b> " + status +
                 " <span style='color:" + theme.muted.name() + "'>" +
                 (shown.is_new ? "new, " : "") + qt(induction::support_text(shown.rule)) +
                 "</span><br>" + (shown.withdrawn ? "<s>" + words + "</s>" : words) + "</p>";
  if (shown.attackers.empty()) return text;
  const Walkthrough::Attacker& last = shown.attackers.back();
  return text + "<p style='margin:2px 0 0 14px; background:" + theme.tint(theme.bad, 0.1).name() +
         "'>" +
         coloured(QString("%1 from agent %2: ")
                      .arg(last.is_example ? "Counter-example" : "Counter-rule")
                      .arg(last.agent + 1),
                  theme.bad) +
         shortened(last.text) + "</p>";
}

QString side_html(const Walkthrough::Side& side, std::size_t agent, const Theme& theme) {
  QString text = QString("<big><b>Agent %1</b></big><br>%2; has disclosed %3 of %4")
                     .arg(agent + 1)
                     .arg(qt(counted(side.rule_count, "rule")))
                     .arg(side.disclosed)
                     .arg(qt(counted(side.rows, "example")));
  for (const Walkthrough::ShownRule& shown : side.rules) text += rule_html(shown, theme);
  if (side.rule_count == 0) text += "<p>It holds no rules of its own now.</p>";
  if (side.rule_count > side.rules.size()) {
    text += QString("<p>… and %1 more.</p>").arg(side.rule_count - side.rules.size());
  }
  return text;
}

}  // namespace

ArgumentStepper::ArgumentStepper(Workspace& workspace)
    : workspace_(workspace),
      arguing_(workspace.new_job(this)),
      stepping_(workspace.new_job(this)),
      choice_(combo_box("Argument to follow", {}, [this] { argue(); })),
      turn_(new QSlider(Qt::Horizontal)),
      position_(caption({})),
      rules_(text_pane("Rules")),
      speech_(text_pane("This turn")),
      plot_(new Plot) {
  describe(turn_, "Turn", "Drag through the argument");
  position_->setObjectName("Position");
  position_->setMinimumWidth(fontMetrics().horizontalAdvance("Turn 000 of 000"));
  connect(turn_, &QSlider::valueChanged, this, &ArgumentStepper::go_to_turn);
  const auto go_by = [this](int step) { turn_->setValue(turn_->value() + step); };
  const Widgets tools{
      choice_,
      tool_button(step_action(this, "turn", -1, go_by)),
      turn_,
      tool_button(step_action(this, "turn", 1, go_by)),
      position_,
      button("Open as framework", "Draw the rules and objections so far as arguments",
             [this] { open_as_framework(); })};
  auto* page = new QVBoxLayout(this);
  page->setContentsMargins(0, 0, 0, 0);
  page->addWidget(with_bar(tools, stacked(column({rules_}, 10), row({speech_, plot_}, 10), 3, 2)));
}

bool ArgumentStepper::show_study(std::shared_ptr<const induction::Study> study) {
  study_ = std::move(study);
  pairs_.clear();
  choice_->clear();
  for (const Spec& learner : study_->learners) {
    for (const Spec& method : study_->methods) {
      if (!induction::has_debate(method)) continue;
      pairs_.emplace_back(learner, method);
      choice_->addItem(qt(learner.short_form() + " with " + method.short_form()));
    }
  }
  if (!pairs_.empty()) argue();
  return !pairs_.empty();
}

void ArgumentStepper::argue() {
  stepping_.abandon();
  debate_.reset();
  rules_->setPlainText("The agents are arguing…");
  speech_->clear();
  position_->clear();
  plot_->show_figure({});
  arguing_.start(
      "Arguing",
      [study = study_, pair = pairs_[choice_->currentIndex()]](const Control& control) {
        return std::make_shared<Debate>(Walkthrough(*study, pair.first, pair.second, control));
      },
      [this](std::shared_ptr<const Debate> debate) {
        turn_->setRange(0, static_cast<int>(debate->walkthrough.turns()) - 1);
        turn_->setValue(0);
        debate_ = std::move(debate);
        go_to_turn();
      });
}

void ArgumentStepper::go_to_turn() {
  if (!debate_) return;
  position_->setText(QString("Turn %1 of %2").arg(turn_->value() + 1).arg(turn_->maximum() + 1));
  const std::size_t shown_each = most_rules / std::min(*study_->agents, most_agents);
  stepping_.start(
      "Stepping",
      [debate = debate_, turn = turn_->value(), shown_each](const Control& control) {
        const std::scoped_lock lock(*debate->busy);
        control.check();
        return debate->walkthrough.step(turn, shown_each);
      },
      [this](const Walkthrough::Step& step) { show_step(step); });
}

void ArgumentStepper::show_step(const Walkthrough::Step& step) {
  const Theme& theme = Theme::current();
  const std::size_t shown = std::min(step.agents.size(), most_agents);
  // With many agents, those around the speaker.
  const std::size_t first = std::min(step.speaker / shown * shown, step.agents.size() - shown);
  QString sides;
  for (std::size_t agent = first; agent < first + shown; ++agent) {
    sides += QString("<td width='%1%'>").arg(100 / shown) +
             side_html(step.agents[agent], agent, theme) + "</td>";
  }
  rules_->setHtml("<table width='100%' cellpadding='6'><tr>" + sides + "</tr></table>");

  QString speech = QString("<b>Agent %1 speaks</b>").arg(step.speaker + 1);
  for (std::size_t line = 0; line < std::min(step.lines.size(), most_lines); ++line) {
    speech += "<p style='margin:5px 0 0 0'>" + shortened(step.lines[line]) + "</p>";
  }
  speech_->setHtml(speech + (step.lines.size() > most_lines ? "<p>…</p>" : ""));

  Series whole{"the whole argument"};
  for (const induction::CurvePoint& point : debate_->walkthrough.curve()) {
    whole.x.push_back(static_cast<double>(point.disclosed));
    whole.y.push_back(point.accuracy);
  }
  Series now{"now", {0}, {step.accuracy}};
  for (const Walkthrough::Side& side : step.agents) now.x[0] += static_cast<double>(side.disclosed);
  const bool tested = study_->folds > 0;
  plot_->show_figure(
      {.panels = {{tested ? "On the test rows of the first fold" : "On the training rows",
                   "Examples disclosed",
                   "Accuracy (%)",
                   {whole, now}}}});
}

void ArgumentStepper::open_as_framework() {
  if (!debate_) return;
  const int turn = turn_->value();
  arguing_.start(
      "Collecting the arguments",
      [debate = debate_, turn](const Control& /*control*/) {
        const std::scoped_lock lock(*debate->busy);
        return std::make_shared<Framework>(debate->walkthrough.framework(turn));
      },
      [this, turn](const SharedFramework& framework) {
        if (workspace_.files().adopt(framework, QString("turn-%1").arg(turn + 1))) {
          workspace_.show<FrameworkView>();
        }
      });
}

void ArgumentStepper::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange) go_to_turn();
}

}  // namespace arguarena::gui
