#pragma once

#include "games/abstract/argument_game.hpp"
#include "games/board.hpp"

namespace arguarena {

/// The credulous proof game of Vreeswijk and Prakken. The proponent can force a win exactly for the
/// arguments of some preferred extension.
class PreferredGame final : public ArgumentGame {
 public:
  static Entry entry();
  static std::string_view rules();

  explicit PreferredGame(const Topic& topic);

  std::unique_ptr<Game> clone() const override { return std::make_unique<PreferredGame>(*this); }
  std::string_view name() const override { return "preferred"; }

  void start(Move opening) override;
  void list_moves(MoveList& moves) const override;
  void play(Move move) override;
  void undo() override;
  std::optional<Player> winner() const override;
  std::uint64_t position() const override { return board_.hash(); }

  Assessment assess(MoveList& moves, const Control& control) override;
  void describe_features(Move move, std::vector<float>& features) override;

  std::size_t replies_to(Move move) const override;
  std::string objection(std::uint32_t subject) const override;
  std::string ending() const override;

 private:
  // Flags in an argument's cell.
  static constexpr std::uint32_t by_pro = 1;
  static constexpr std::uint32_t by_opp = 2;
  static constexpr std::uint32_t attacks_pro = 4;

  bool has(Argument argument, std::uint32_t flags) const {
    return (board_[argument] & flags) == flags;
  }
  bool clashed() const { return has(last_argument(), by_pro | by_opp); }
  bool defensible(const Control& control, std::size_t& work);

  // After the arguments' cells: the attack to answer, then the opponent's unplayed attacks as a
  // length and a list.
  std::size_t pending_cell_;
  std::size_t length_cell_;
  std::size_t list_cell_;
  Board board_;
};

}  // namespace arguarena
