// How the Play view is built and shown. What it does is in play_view.cpp.

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTextBrowser>
#include <algorithm>

#include "agents/agents.hpp"
#include "app/gui/canvas/document_canvas.hpp"
#include "app/gui/support/dialogs.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "app/gui/views/play/game_record.hpp"
#include "app/gui/views/play/play_view.hpp"
#include "games/games.hpp"

namespace arguarena::gui {
namespace {

SpecForm* player_form(Player seat, const SpecForm& game) {
  const auto suits = [&game](const Entry& agent) {
    return can_play(Spec(agent), Spec(games().find(game.chosen())));
  };
  return new SpecForm(title_of(seat), {&agents(), suits});
}

}  // namespace

PlayView::PlayView(Workspace& workspace)
    : View(workspace),
      moving_(workspace.new_job(this)),
      hinting_(workspace.new_job(this)),
      game_(new SpecForm("Game", {&games()})),
      base_(combo_box("Knowledge base", {}, guarded([this] { new_game(); }))),
      players_{player_form(Player::pro, *game_), player_form(Player::opp, *game_)},
      knowledge_(new ParameterField(
          Parameter::number("knowledge", 1, 0, 1, "the share that each player knows at first"),
          "Knowledge")),
      hint_(combo_box("Hint", {"none", "by search", "by the agent"}, [this] { ask_hint(); })),
      rules_(label({}, "note")),
      status_(rich_card("Status")),
      hint_note_(label({}, "heading")),
      options_(new QListWidget),
      board_(new DocumentCanvas(document())),
      tree_(new Canvas("Dialogue tree")),
      transcript_(text_pane("Transcript")),
      stores_{text_pane("Proponent's commitments"), text_pane("Opponent's commitments")} {
  players_[0]->set_text("human");
  players_[1]->set_text("optimal");
  for (const QFileInfo& example : QDir(":/debates").entryInfoList()) add_base(example.filePath());
  set_panes(this, make_panel(), make_table());
  setFocusProxy(board_);

  pace_.setParent(this);
  pace_.setObjectName("pace");
  pace_.setSingleShot(true);
  pace_.setInterval(450);
  connect(&pace_, &QTimer::timeout, this, &PlayView::step);
  for (SpecForm* choice : {game_, players_[0], players_[1]}) {
    connect(choice, &SpecForm::changed, this, guarded([this] { follow_settings(); }));
  }
  connect(board_, &Canvas::activated, this,
          [this](Argument argument) { guarded([&] { play_argument(argument); })(); });
  const auto play_listed = [this] {
    if (options_->currentRow() >= 0) play(state_.options.at(options_->currentRow()).move);
  };
  connect(options_, &QListWidget::itemClicked, this, play_listed);
  // Not itemActivated, by which a double click would make two moves.
  options_->addAction("Play", Qt::Key_Return, this, play_listed)
      ->setShortcutContext(Qt::WidgetShortcut);
  // The move may or may not have been made.
  const auto catch_up = [this] {
    if (!sitting_) return;
    moving_.start(
        "Stopping", [sitting = sitting_](const Control& /*control*/) { return sitting->state(); },
        [this](GameState state) { adopt(std::move(state), false); });
  };
  connect(&moving_, &Job::cancelled, this, catch_up);
  connect(&moving_, &Job::failed, this, catch_up);
  connect(&document(), &Document::changed, this, [this] {
    if (on_framework()) reset();
  });
}

QWidget* PlayView::make_panel() {
  describe(hint_, "Hint", "Show what each legal move is worth");
  rules_->setObjectName("Rules");
  hint_note_->setObjectName("Moves heading");
  options_->setAccessibleName("Legal moves");
  options_->setWordWrap(true);
  options_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  options_->setMinimumHeight(fontMetrics().height() * 5);
  options_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  option_holders_[0] = column({});
  option_holders_[0]->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
  const auto choose_base = [this] {
    const QString path = ask_file_to_open(this, "Open a knowledge base", "Knowledge bases (*.kb)");
    if (!path.isEmpty()) workspace().open(path);
  };
  QWidget* bases =
      row({base_, button("Open…", "Debate a knowledge base of your own", choose_base)});
  for_debates_.push_back(bases);
  step_ = button("Step", "Let the agent make its move (PgDown)", guarded([this] { step(); }));
  step_->setShortcut(Qt::Key_PageDown);
  take_back_ = button("Take back", "Undo the last move (PgUp)", [this] {
    operate("Taking back", [](Sitting& sitting, const Control&) { return sitting.take_back(); });
  });
  take_back_->setShortcut(Qt::Key_PageUp);
  play_on_ = check_box("Play on without steps", "Let the two agents play to the end", [this] {
    if (play_on_->isChecked()) guarded([this] { step(); })();
  });
  return side_panel(
      {form({game_}), bases, rules_, form({players_[0], players_[1], knowledge_, hint_}), play_on_,
       option_holders_[0]},
      {button("New game", "Start again, with these settings", guarded([this] { new_game(); }),
              "primary"),
       take_back_, step_});
}

QWidget* PlayView::make_table() {
  tree_->set_placeholder("Each move will appear under the one that it answers.");
  transcript_->setPlaceholderText("No moves yet.");
  set_role(status_, "strip");
  status_->setMinimumHeight(fontMetrics().lineSpacing() * 4 + 22);
  QWidget* board = board_->with_tools({}, export_button());
  option_holders_[1] = column({}, 10);
  QWidget* floor = stacked(row({stores_[0], stores_[1]}, 10), option_holders_[1], 1, 1);
  for_frameworks_.push_back(board);
  for_debates_.push_back(floor);
  QWidget* middle = column({status_, board, floor});
  middle->layout()->setSpacing(0);
  QWidget* record = stacked(column({label("Transcript", "heading"), transcript_}, 10),
                            with_bar({caption("Dialogue tree"), nullptr}, tree_), 1, 1);
  return beside(middle, record, 8, 3);
}

void PlayView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::StyleChange && step_ != nullptr) show_state();
}

QString PlayView::status_html() const {
  const Theme& theme = Theme::current();
  if (!state_.started()) {
    return on_framework()
               ? "<b>Choose the opening.</b><br>Click the argument that the proponent is "
                 "to defend, or press Step to draw one at random."
               : "Press New game to start the debate.";
  }
  if (state_.over()) {
    const QString verdict = qt(state_.verdict);
    QString text =
        "<b>" + html(verdict.section(". ", 0, 0)) + ".</b> " + html(verdict.section(". ", 1));
    for (const std::string& remark : state_.remarks) text += "<br>" + html(sentence(qt(remark)));
    return text;
  }
  const QString mover = title_of(state_.mover);
  const QString agent = qt(players_[seat_of(state_.mover)]->chosen());
  QString text = state_.awaits_person
                     ? coloured(mover + ", your move.", colour_of(state_.mover)) +
                           (on_framework() ? " Click an argument with a green ring."
                                           : " Click one of the legal moves.")
                     : coloured(mover + " (" + agent + ") to move.", colour_of(state_.mover));
  if (!state_.objection.empty()) {
    return text + "<br>" + coloured("Not legal: ", theme.bad) + html(qt(state_.objection));
  }
  const GameState::Spoken& last = state_.transcript.back();
  return text + "<br>" + "Last move: " + html(qt(last.text.sentence).left(200));
}

void PlayView::show_state() {
  const bool framework = on_framework();
  for (QWidget* part : for_frameworks_) part->setVisible(framework);
  for (QWidget* part : for_debates_) part->setVisible(!framework);
  QWidget* holder = option_holders_[framework ? 0 : 1];
  if (options_->parentWidget() != holder) {
    holder->layout()->addWidget(hint_note_);
    static_cast<QBoxLayout*>(holder->layout())->addWidget(options_, 1);
  }
  rules_->setText(qt(games()[game_->chosen()].rules));
  status_->setText(status_html());
  transcript_->setHtml(transcript_html(state_));
  transcript_->moveCursor(QTextCursor::End);
  tree_->show_scene(dialogue_tree(state_), true);
  tree_->set_styling(tree_styling(state_));
  if (state_.started()) tree_->reveal(tree_->scene().nodes.back().argument);
  for (const Player side : {Player::pro, Player::opp}) {
    stores_[seat_of(side)]->setHtml(store_html(side, state_, before_));
  }
  play_on_->setVisible(!has_person());
  step_->setEnabled(!state_.over() && !state_.awaits_person);
  take_back_->setEnabled(state_.started());
  show_options();
}

void PlayView::show_options() {
  const Ratings ratings = ratings_.value_or(Ratings());
  const bool exact = hint_->currentIndex() == 1 && !ratings.sampled && on_framework();
  QStringList values;
  for (const double value : ratings.values) {
    const QString number = (ratings.sampled ? "≈ " : "") + QString::number(value, 'f', 2);
    const QString fate = value > 0.5 ? "wins" : "loses";
    values << (exact ? fate : number);
  }
  QString heading = state_.started() && !state_.over() ? "Legal moves" : "No moves to make";
  if (!values.empty()) heading += ", with " + (exact ? "their exact fate" : qt(ratings.meaning));
  if (ratings_ && values.empty() && state_.options.size() > 1)
    heading += ", which no agent here rates";
  hint_note_->setText(heading);
  options_->clear();
  constexpr qsizetype most_listed = 300;
  for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(state_.options), most_listed);
       ++index) {
    const QString value = values.empty() ? "" : '[' + values[index] + "]  ";
    options_->addItem(value + qt(state_.options[index].text.sentence));
  }
  if (on_framework()) board_->set_styling(board_styling(state_, values));
}

}  // namespace arguarena::gui
