#pragma once

#include "games/abstract/argument_game.hpp"
#include "games/board.hpp"

namespace arguarena {

/// Caminada's Grounded Discussion Game. The proponent can force a win exactly for the arguments of
/// the grounded extension.
class DiscussionGame final : public ArgumentGame {
 public:
  /// "Has to be", "can be", and the opponent's two admissions.
  enum class Kind : std::uint8_t { htb, cb, concede, retract };

  static Entry entry();
  static std::string_view rules();

  explicit DiscussionGame(const Topic& topic);

  std::unique_ptr<Game> clone() const override { return std::make_unique<DiscussionGame>(*this); }
  std::string_view name() const override { return "discussion"; }

  std::uint32_t kind_count() const override {
    return static_cast<std::uint32_t>(Kind::retract) + 1;
  }

  void start(Move opening) override;
  void list_moves(MoveList& moves) const override;
  void play(Move move) override;
  void undo() override;
  std::optional<Player> winner() const override;
  std::uint64_t position() const override { return board_.hash(); }

  Assessment assess(MoveList& moves, const Control& control) override;

  MoveText describe(Move move) const override;
  std::size_t replies_to(Move move) const override;
  std::string objection(std::uint32_t subject) const override;
  std::string ending() const override;

 private:
  /// What an argument's cell holds. The two in the middle wait for the opponent's admission.
  enum Status : std::uint8_t {
    unused,
    claimed,
    suggested,
    to_concede,
    to_retract,
    conceded,
    retracted
  };

  /// A stack of arguments on the board: a cell for the top, and a link below each argument.
  /// Both hold an argument plus one, or 0.
  struct Stack {
    std::size_t top;
    std::size_t links;
  };

  bool empty(Stack stack) const { return board_[stack.top] == 0; }
  Argument top(Stack stack) const { return board_[stack.top] - 1; }
  void push(Stack stack, Argument argument);
  void pop(Stack stack);

  bool repeated() const { return board_[repeated_cell_] != 0; }
  bool proved() const { return board_[history().front().move] == conceded; }
  void require(Argument argument, Status admission);
  void require_concession_if_unattacked(Argument argument);
  void put_forward(Kind kind, Argument argument);
  void admit(Kind kind, Argument argument);
  std::optional<Player> forced_winner(std::size_t& work);

  /// The HTB arguments that are not conceded, and the admissions that are due.
  Stack claims_;
  Stack due_;
  std::size_t pending_cell_;
  std::size_t repeated_cell_;
  Board board_;
};

}  // namespace arguarena
