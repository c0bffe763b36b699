#pragma once

#include "games/abstract/remainder.hpp"
#include "games/game.hpp"

namespace arguarena {

/// The grounded labelling of what is left of a game of argumento, kept up from move to move. Using
/// an argument only adds labels, unless it was in. So most moves cost what they change, and not the
/// size of the remainder.
class Outlook {
 public:
  explicit Outlook(const Graph& graph) : graph_(graph), view_(graph) {}

  /// Gives what Remainder::settle would after the move. If that is undecided, `near` gets at least
  /// the nearest `count` of the remainder's members, and the replies to those. `open` says whether
  /// an argument is unused and known.
  template <class Open>
  Label after(const Game& game, Argument move, Open open, Remainder& near, std::size_t count) {
    if (!catch_up(game)) {
      view_.collect(game.history().back().move, open);
      label_view(game);
    }
    if (labels_[move] != Label::undecided) return labels_[move];
    labels_.dismiss(graph_, move, view_.attacks(), trail_);
    Label label = Label::in;
    for (const Argument reply : graph_.attackers(move)) {
      if (!open(reply) || labels_[reply] == Label::out) continue;
      label = labels_[reply] == Label::in || label == Label::out ? Label::out : Label::undecided;
    }
    if (label == Label::undecided) {
      const auto is_worth_playing = [&](Argument next) {
        return open(next) && labels_[next] == Label::undecided;
      };
      near.collect(move, is_worth_playing, count);
    }
    labels_.recall(graph_, view_.attacks(), trail_);
    return label;
  }

 private:
  /// Takes in the moves made and taken back since the last call. False where it must start anew.
  bool catch_up(const Game& game);
  void label_view(const Game& game);

  const Graph& graph_;
  /// The remainder when it last started anew.
  Remainder view_;
  GroundedLabeller labels_;
  std::vector<Attack> trail_;
  std::vector<Argument> dismissed_;
  /// The game that the labels are for.
  std::vector<Move> line_;
  /// Its length when the view was made.
  std::size_t view_length_ = 0;
  std::uint64_t context_ = 0;
};

}  // namespace arguarena
