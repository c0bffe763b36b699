#include "app/gui/views/play/play_view.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <algorithm>

#include "agents/agents.hpp"
#include "app/gui/document/examples.hpp"
#include "app/gui/support/spec_form.hpp"
#include "app/gui/support/strings.hpp"
#include "games/debate/knowledge_base.hpp"
#include "games/games.hpp"

namespace arguarena::gui {

bool PlayView::opens(const QString& path) {
  return format_ending(path_of(path)) == ".kb";
}

void PlayView::add_base(const QString& path) {
  if (base_->findData(path) < 0) base_->addItem(QFileInfo(path).fileName(), path);
  base_->setCurrentIndex(base_->findData(path));
}

void PlayView::open(const QString& path) {
  read_knowledge_base(open_input(path));  // A bad file leaves the game alone.
  add_base(path);
  challenge("debate", "heuristic", std::nullopt);
}

void PlayView::challenge(const std::string& game, const std::string& agent,
                         std::optional<Move> opening) {
  game_->set_text(game);
  for (SpecForm* player : players_) player->refresh();
  players_[0]->set_text("human");
  players_[1]->set_text(agent);
  players_[1]->show_settings(false);
  knowledge_->set_value("1");
  opening ? begin(opening) : new_game();
}

bool PlayView::on_framework() const {
  return games()[game_->chosen()].on_framework;
}

bool PlayView::has_person() const {
  return std::ranges::any_of(
      players_, [](const SpecForm* player) { return agents()[player->chosen()].is_person(); });
}

void PlayView::reset() {
  pace_.stop();
  moving_.abandon();
  hinting_.abandon();
  sitting_.reset();
  state_ = before_ = {};
  ratings_.reset();
  show_state();
}

void PlayView::refresh() {
  // A debate does not depend on the open framework.
  if (on_framework() || !state_.started()) new_game();
}

void PlayView::new_game() {
  reset();
  if (!on_framework()) begin(std::nullopt);
}

/// Starts again, from the same opening if there was one.
void PlayView::follow_settings() {
  for (SpecForm* player : players_) player->refresh();
  const bool keeps_opening = state_.started() && state_.stores.empty() && on_framework();
  const Move opening = keeps_opening ? subject_of(state_.transcript.front().move) : no_move;
  reset();
  // An agent that still lacks its file or program waits for New game.
  const bool complete = failure_of([this] {
                          for (const SpecForm* player : players_) player->spec();
                        }).isEmpty();
  if (complete) keeps_opening ? begin(opening) : new_game();
}

void PlayView::begin(std::optional<Move> opening) {
  reset();
  const auto work = [game = game_->spec(),
                     players = std::vector{players_[0]->spec(), players_[1]->spec()},
                     options = MatchOptions{++games_begun_, knowledge_->number()},
                     framework = on_framework() ? document().shared() : nullptr,
                     title = document().title().toStdString(),
                     base = base_->currentData().toString(), opening](const Control& /*control*/) {
    const Topic topic =
        framework
            ? Topic(title, framework)
            : Topic(base.toStdString(),
                    std::make_shared<const KnowledgeBase>(read_knowledge_base(open_input(base))));
    auto sitting = std::make_shared<Sitting>(Sitting::Plan{game, topic, players, options});
    return std::pair(sitting, sitting->start(opening));
  };
  moving_.start("Starting the game", work, [this](auto started) {
    sitting_ = started.first;
    adopt(std::move(started.second), true);
  });
}

void PlayView::operate(const QString& title, const Operation& operation) {
  if (!sitting_) return;
  pace_.stop();
  hinting_.abandon();
  moving_.start(
      title,
      [sitting = sitting_, operation](const Control& control) {
        return operation(*sitting, control);
      },
      [this](GameState state) {
        if (!state.started()) return new_game();
        const bool went_on = state.transcript.size() > state_.transcript.size();
        adopt(std::move(state), went_on);
      });
}

void PlayView::step() {
  if (moving_.running()) return;
  if (!state_.started()) return begin(std::nullopt);
  operate("Thinking",
          [](Sitting& sitting, const Control& control) { return sitting.step(control); });
}

void PlayView::play(Move move) {
  if (moving_.running() || !(state_.awaits_person || state_.over())) return;
  operate("Playing",
          [move](Sitting& sitting, const Control& control) { return sitting.play(move, control); });
}

void PlayView::play_argument(Argument argument) {
  if (!state_.started()) return begin(argument);
  const auto offered =
      std::ranges::find(state_.options, argument,
                        [](const GameState::Spoken& option) { return subject_of(option.move); });
  play(offered != state_.options.end() ? offered->move : argument);
}

void PlayView::adopt(GameState state, bool lets_agent_move) {
  if (state.transcript.size() != state_.transcript.size()) before_ = std::move(state_);
  state_ = std::move(state);
  ratings_.reset();
  show_state();
  if (on_framework()) {
    // Marks the last move and, in a large framework, brings its neighbourhood into view.
    document().select(Selection::of(subject_of(state_.transcript.back().move)));
  }
  const bool agent_to_move = !state_.over() && !state_.awaits_person;
  if (lets_agent_move && agent_to_move && (has_person() || play_on_->isChecked())) {
    pace_.start();
  } else {
    ask_hint();
  }
}

void PlayView::ask_hint() {
  hinting_.abandon();
  ratings_.reset();
  show_options();
  if (hint_->currentIndex() == 0 || state_.options.empty() || moving_.running()) return;
  hinting_.start(
      "Finding a hint",
      [sitting = sitting_, by_agent = hint_->currentIndex() == 2](const Control& control) {
        return sitting->hint(by_agent, control);
      },
      [this](const Ratings& ratings) {
        ratings_ = ratings;
        show_options();
      });
}

}  // namespace arguarena::gui
