#include "app/gui/views/aba/agent_page.hpp"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "agents/aba/acting/agent.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/support/theme.hpp"
#include "app/gui/views/aba/program_editor.hpp"
#include "app/gui/views/controls.hpp"
#include "core/support/output.hpp"

namespace arguarena::gui {
namespace {

QString code(const std::string& text) {
  return "<span style=\"font-family:'" + code_font().families().join("','") + "'\">" +
         html(qt(text)) + "</span>";
}

QString section(const QString& title, const QStringList& lines) {
  return lines.empty() ? ""
                       : "<h4>" + html(title) + "</h4><p style='margin-left:12px'>" +
                             lines.join("<br>") + "</p>";
}

}  // namespace

struct AgentPage::State {
  std::optional<aba::Question> question;
  std::vector<std::string> rules;
  std::vector<aba::ConflictReport> conflicts;
  std::vector<aba::Action> actions;
  std::vector<aba::Conclusion> conclusions;
  std::string framework;

  QString account() const {
    const Theme& theme = Theme::current();
    QStringList lines;
    for (const auto& [claim, status, reason] : conclusions) {
      const QColor colour = status == "accepted"   ? theme.good
                            : status == "rejected" ? theme.bad
                                                   : theme.muted;
      lines << code(claim) + " is " + coloured(qt(status), colour) +
                   (question || reason.empty() ? "" : ": " + html(qt(reason)));
    }
    QString text = section("Claims", std::exchange(lines, {}));
    for (const auto& [assumption, observed] : actions) {
      lines << code(assumption) + "? <b>" + qt(aba::name_of(observed)) + "</b>";
    }
    text += section("Your answers", std::exchange(lines, {}));
    for (const aba::ConflictReport& conflict : conflicts) {
      for (const auto& [repair, stands] : conflict.repairs) {
        lines << (stands ? code(repair)
                         : "<s>" + code(repair) + "</s> " + coloured("ruled out", theme.muted));
      }
      text += section(qt(conflict.title()), std::exchange(lines, {}));
    }
    for (const std::string& rule : rules) lines << code(rule);
    return text + section("Learnt from the examples", lines);
  }
};

AgentPage::AgentPage(Workspace& workspace, std::function<aba::Story()> story)
    : workspace_(workspace),
      story_(std::move(story)),
      job_(workspace.new_job(this)),
      claims_(field("Claims", "The atoms to settle, with commas between them")),
      each_case_(check_box("Each case alone",
                           "Do not let an answer about one case decide others like it",
                           [this] { reset(); })),
      question_(rich_card("Question")),
      replies_(row({button("Yes", "It holds", [this] { answer(true); }),
                    button("No", "It does not hold", [this] { answer(false); }),
                    button("Unknown", "You cannot tell", [this] { answer({}); }), nullptr})),
      take_back_(button("Take back", "Withdraw your last answer",
                        [this] { replay({answers_.begin(), answers_.end() - 1}); })),
      save_(button("Save framework…", "Save the rules, repairs and observations",
                   [this] { save(); })),
      account_(text_pane("Account")) {
  claims_->setPlaceholderText("Claims to settle, such as flies(tweety), flies(pingu)");
  connect(claims_, &QLineEdit::returnPressed, this, [this] { replay({}); });
  connect(claims_, &QLineEdit::textChanged, this, [this] { reset(); });
  (new QVBoxLayout(this))
      ->addWidget(
          column({row({claims_, button(
                                    "Start", "Learn, meet the cases, and ask",
                                    [this] { replay({}); }, "primary")}),
                  question_, replies_, account_, row({each_case_, nullptr, take_back_, save_})}));
  reset();
}

void AgentPage::set_claims(const QString& claims) {
  claims_->setText(claims);
}

void AgentPage::reset() {
  job_.abandon();
  answers_.clear();
  question_->setText(
      "The agent learns from the examples and then meets the cases. Where they leave it "
      "torn about a claim, it asks you.");
  replies_->hide();
  take_back_->setEnabled(false);
  save_->setEnabled(false);
  account_->clear();
}

void AgentPage::answer(std::optional<bool> observed) {
  Answers longer = answers_;
  longer.push_back(observed);
  replay(longer);
}

void AgentPage::replay(const Answers& answers) {
  if (claims_->text().trimmed().isEmpty())
    return workspace_.warn("Type the claims to settle first.");
  workspace_.warn({});
  aba::Story story = story_();
  story.claims = {claims_->text().toStdString()};
  story.reach = each_case_->isChecked() ? aba::Reach::single_case : aba::Reach::general;
  job_.start(
      "Choosing a question",
      [story, answers](const Control& control) {
        aba::Agent agent(story, control);
        auto question = agent.next_question();
        for (const aba::Answer given : answers) {
          agent.observe(given);
          question = agent.next_question();
        }
        return State{question,        agent.learnt_rules(), agent.conflicts(),
                     agent.actions(), agent.conclusions(),  agent.framework_text()};
      },
      [this, answers](State state) {
        answers_ = answers;
        show_state(std::move(state));
      });
}

void AgentPage::show_state(State state) {
  question_->setText(state.question ? "<b>Does " + code(state.question->assumption) +
                                          " hold?</b><br>It bears on " +
                                          code(aba::abridged(state.question->claims)) + '.'
                     : answers_.empty() ? "The agent has nothing to ask."
                                        : "The agent has no more questions.");
  replies_->setVisible(state.question.has_value());
  take_back_->setEnabled(!answers_.empty());
  save_->setEnabled(true);
  account_->setHtml(state.account());
  framework_ = std::move(state.framework);
}

void AgentPage::save() {
  const QString path = ask_file_to_save(this, "Save the framework", program_filters, "settled");
  if (!path.isEmpty() && workspace_.attempt([&] { write_file(path_of(path), framework_); })) {
    workspace_.tell("Saved " + path);
  }
}

}  // namespace arguarena::gui
