#pragma once

#include "games/abstract/argument_game.hpp"
#include "games/board.hpp"

namespace arguarena {

/// The grounded proof game with backtracking. The proponent can force a win exactly for the
/// arguments of the grounded extension.
class GroundedGame final : public ArgumentGame {
 public:
  static Entry entry();
  static std::string_view rules();

  explicit GroundedGame(const Topic& topic);

  std::unique_ptr<Game> clone() const override { return std::make_unique<GroundedGame>(*this); }
  std::string_view name() const override { return "grounded"; }

  void start(Move opening) override;
  void list_moves(MoveList& moves) const override;
  void play(Move move) override;
  void undo() override;
  std::optional<Player> winner() const override;
  std::uint64_t position() const override { return board_.hash(); }

  Assessment assess(MoveList& moves, const Control& control) override;

  std::size_t replies_to(Move move) const override;
  std::string objection(std::uint32_t subject) const override;
  std::string ending() const override;

 private:
  // An argument's cell holds `unused`, `established`, or `on_line` plus the argument before it.
  static constexpr std::uint32_t unused = 0;
  static constexpr std::uint32_t established = 1;
  static constexpr std::uint32_t on_line = 2;

  Argument current() const { return board_[current_cell_]; }
  Argument before(Argument argument) const { return board_[argument] - on_line; }
  bool in_line(Argument argument) const { return board_[argument] >= on_line; }
  bool proved() const { return board_[history().front().move] == established; }
  /// The cell that says whether an attack has been tried. The attacker must be an element of one of
  /// the graph's own lists, which lie end to end.
  std::size_t tried_cell(const Argument& attacker) const {
    return first_tried_cell_ + (&attacker - graph().attackers(0).data());
  }
  bool has_untried_attacker(Argument argument) const;
  void back_up();
  bool can_answer_everything(std::size_t& work);

  std::size_t current_cell_;
  std::size_t pending_cell_;
  std::size_t first_tried_cell_;
  Board board_;
};

}  // namespace arguarena
