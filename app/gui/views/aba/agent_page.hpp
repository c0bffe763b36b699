#pragma once

#include <optional>

#include "app/gui/views/view.hpp"

namespace arguarena::aba {
struct Story;
}

namespace arguarena::gui {

/// The agent asks, and the user is its source.
class AgentPage : public QWidget {
 public:
  /// `story` gives what the editors hold.
  AgentPage(Workspace& workspace, std::function<aba::Story()> story);

  void set_claims(const QString& claims);
  /// Forgets the dialogue, as when the text that it rests on has changed.
  void reset();

 private:
  using Answers = std::vector<std::optional<bool>>;
  struct State;

  /// Runs the agent afresh through these answers, so any of them can be taken back.
  void replay(const Answers& answers);
  void show_state(State state);
  void answer(std::optional<bool> observed);
  void save();

  Workspace& workspace_;
  std::function<aba::Story()> story_;
  Job& job_;
  Answers answers_;
  std::string framework_;

  QLineEdit* claims_;
  QCheckBox* each_case_;
  QLabel* question_;
  QWidget* replies_;
  QPushButton* take_back_;
  QPushButton* save_;
  QTextBrowser* account_;
};

}  // namespace arguarena::gui
