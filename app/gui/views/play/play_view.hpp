#pragma once

#include <QTimer>

#include "app/gui/views/play/sitting.hpp"
#include "app/gui/views/view.hpp"

class QListWidget;

namespace arguarena::gui {

class Canvas;
class DocumentCanvas;
class ParameterField;
class SpecForm;

/// Any game of the registry, between people and agents in any mix.
class PlayView : public View {
 public:
  explicit PlayView(Workspace& workspace);

  /// Knowledge bases, which open in a debate.
  static bool opens(const QString& path);
  void open(const QString& path) override;
  /// Chooses the knowledge base for debates.
  void add_base(const QString& path);
  /// Seats a person as proponent against the agent. Without an opening, the person picks one.
  void challenge(const std::string& game, const std::string& agent, std::optional<Move> opening);

 protected:
  void refresh() override;
  void changeEvent(QEvent* event) override;

 private:
  using Operation = std::function<GameState(Sitting&, const Control&)>;

  QWidget* make_panel();
  QWidget* make_table();
  bool on_framework() const;
  bool has_person() const;
  void follow_settings();
  void reset();
  void new_game();
  void begin(std::optional<Move> opening);
  void operate(const QString& title, const Operation& operation);
  void step();
  void play(Move move);
  void play_argument(Argument argument);
  void adopt(GameState state, bool lets_agent_move);
  void ask_hint();
  void show_state();
  void show_options();
  QString status_html() const;

  Job& moving_;
  Job& hinting_;
  std::shared_ptr<Sitting> sitting_;
  GameState state_;
  GameState before_;
  /// Of the legal moves, once a hint has come.
  std::optional<Ratings> ratings_;
  std::uint64_t games_begun_ = 0;
  /// Lets an agent move after a pause in which a person can see what happened.
  QTimer pace_;

  SpecForm* game_;
  QComboBox* base_;
  std::array<SpecForm*, 2> players_;
  ParameterField* knowledge_;
  QComboBox* hint_;
  QLabel* rules_;
  QLabel* status_;
  QLabel* hint_note_;
  QListWidget* options_;
  DocumentCanvas* board_;
  Canvas* tree_;
  QTextBrowser* transcript_;
  std::array<QTextBrowser*, 2> stores_;
  QPushButton* step_ = nullptr;
  QPushButton* take_back_ = nullptr;
  QCheckBox* play_on_ = nullptr;
  /// What only one of the two kinds of game shows.
  Widgets for_frameworks_;
  Widgets for_debates_;
  /// The list of moves sits in the first for a framework, and in the second for a debate.
  std::array<QWidget*, 2> option_holders_{};
};

}  // namespace arguarena::gui
