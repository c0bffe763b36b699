#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace arguarena {

enum class Player : std::uint8_t { pro, opp };

constexpr Player other(Player player) {
  return player == Player::pro ? Player::opp : Player::pro;
}
constexpr std::size_t seat_of(Player player) {
  return static_cast<std::size_t>(player);
}
constexpr std::string_view name_of(Player player) {
  return player == Player::pro ? "pro" : "opp";
}

/// A subject, which is an argument or a statement, and in the top bits a kind that the game
/// defines. A plain argument is therefore a move of kind 0. Saved policies depend on this layout.
using Move = std::uint32_t;

inline constexpr int subject_bits = 28;
inline constexpr Move no_move = ~Move{0};

template <class Kind>
constexpr Move make_move(Kind kind, std::uint32_t subject) {
  return static_cast<Move>(kind) << subject_bits | subject;
}
template <class Kind>
constexpr Kind kind_of(Move move) {
  return static_cast<Kind>(move >> subject_bits);
}
constexpr std::uint32_t subject_of(Move move) {
  return move & ((Move{1} << subject_bits) - 1);
}

struct Ply {
  Move move;
  Player player;
};

/// A reusable list of moves that a game fills without branching.
class MoveList {
 public:
  /// Empties it, and makes room for the given number of calls to add and add_if.
  void reset(std::size_t room) {
    size_ = 0;
    if (moves_.size() < room) moves_.resize(room);
  }
  void add(Move move) { moves_[size_++] = move; }
  void add_if(bool wanted, Move move) {
    moves_[size_] = move;
    size_ += wanted ? 1 : 0;
  }
  /// Replaces the list with the wanted subjects, as moves of one kind.
  template <class Wanted>
  void assign_if(std::span<const std::uint32_t> subjects, Move kind, Wanted wanted) {
    reset(subjects.size());
    Move* const first = moves_.data();
    std::size_t count = 0;
    for (const std::uint32_t& subject : subjects) {
      const bool kept = wanted(subject);
      first[count] = kind | subject;
      count += kept ? 1 : 0;
    }
    size_ = count;
  }
  void keep_only(Move move) {
    size_ = 0;
    add(move);
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::vector<Move> moves_;
  std::size_t size_ = 0;
};

}  // namespace arguarena
