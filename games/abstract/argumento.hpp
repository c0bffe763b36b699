#pragma once

#include "games/abstract/argument_game.hpp"
#include "games/abstract/outlook.hpp"

namespace arguarena {

/// The players take turns to attack the last argument with an unused one. Whoever cannot, loses.
class Argumento final : public ArgumentGame {
 public:
  static Entry entry();
  static std::string_view rules();

  explicit Argumento(const Topic& topic);

  std::unique_ptr<Game> clone() const override { return std::make_unique<Argumento>(*this); }
  std::string_view name() const override { return "argumento"; }

  void start(Move opening) override {
    // A new stamp frees every argument at once.
    if (++stamp_ == 0) {
      marks_.assign(marks_.size(), 0);
      stamp_ = 1;
    }
    used_hash_ = 0;
    clear_record();
    play(opening);
  }

  void list_moves(MoveList& moves) const override {
    list_attackers(last_, moves, [this](Argument argument) { return !used(argument); });
  }

  void play(Move move) override {
    marks_[move] = stamp_;
    used_hash_ ^= codes_[move];
    last_ = move;
    record(move, other(player()));
  }

  void undo() override {
    const Move move = unrecord();
    marks_[move] = 0;
    used_hash_ ^= codes_[move];
    last_ = last_argument();
  }

  std::optional<Player> winner() const override { return other(player()); }
  std::uint64_t position() const override { return used_hash_ + last_ * mix(0); }
  bool symmetric() const override { return true; }

  Assessment assess(MoveList& moves, const Control& control) override;
  std::uint64_t future_key(std::size_t& work) override;
  void describe_features(Move move, std::vector<float>& features) override;

  double grounded_weight(Player player) override {
    // Every other argument played is attacked by the next, so grounding can start only here.
    for (const Argument attacker : graph().attackers(last_)) {
      if (used(attacker)) return 0;
    }
    return ArgumentGame::grounded_weight(player);
  }

  std::string objection(std::uint32_t subject) const override;
  std::string ending() const override;

 private:
  bool used(Argument argument) const { return marks_[argument] == stamp_; }
  /// Numbers the strongly connected components. Play never returns to one that it has left.
  const std::vector<std::uint32_t>& components();
  /// The framework's own label for the move after the given one, where that holds in the game.
  Label label_on_entering(std::optional<Argument> before, Argument move);
  /// Settles the remainder, as Remainder::settle does.
  Label settle();

  /// Each argument's share of the hash (Zobrist 1970).
  std::vector<std::uint64_t> codes_;
  std::vector<std::uint16_t> marks_;
  std::uint16_t stamp_ = 1;
  std::uint64_t used_hash_ = 0;
  Argument last_ = 0;
  Remainder remainder_;
  Outlook outlook_;
  std::shared_ptr<const std::vector<std::uint32_t>> components_;
};

}  // namespace arguarena
