#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/support/control.hpp"
#include "games/knowledge.hpp"
#include "games/move.hpp"
#include "games/topic.hpp"

namespace arguarena {

/// A move in words.
struct MoveText {
  /// Empty in games with one kind of move.
  std::string kind;
  /// The argument's name, or the statement.
  std::string subject;
  /// As the player would say it.
  std::string sentence;
};

/// How a player argued in the game so far.
struct Conduct {
  double moves = 0;
  double contradictions = 0;
  double focus_changes = 0;
};

/// What a game can tell about a position without searching it.
struct Assessment {
  /// Whether the player to move wins by force, if that is known.
  std::optional<bool> mover_wins;
  /// Positions with one key have the same moves and, for the player to move, the same fate.
  std::uint64_t key = 0;
  /// The steps that this took. Budgets count steps, so that results do not depend on the clock.
  std::size_t work = 1;
  /// Guesses that steer the search: how large a proof is, from 1 to 1,000, and the mover's chance.
  float difficulty = 1;
  float chance = 0.5;
};

/// The rules of a game, and one game in play. Front ends and most agents use this interface. Each
/// game is a final class, so hot loops that are templates over it make no virtual calls.
class Game {
 public:
  virtual ~Game() = default;
  virtual std::unique_ptr<Game> clone() const = 0;
  /// Its name in the registry.
  virtual std::string_view name() const = 0;
  const Topic& topic() const { return topic_; }

  /// The moves that can open it are numbered from 0.
  virtual std::uint32_t opening_count() const = 0;
  virtual Move opening(std::uint32_t number) const = 0;
  /// Throws an InputError for a name that cannot open the game.
  virtual Move opening_named(std::string_view subject) const = 0;

  /// Begins anew, with the proponent's first move.
  virtual void start(Move opening) = 0;
  /// The legal moves. There are none exactly when the game is over.
  virtual void list_moves(MoveList& moves) const = 0;
  /// The move must be legal.
  virtual void play(Move move) = 0;
  /// Takes back the last move, which must not be the opening.
  virtual void undo() = 0;

  /// Who moves next. Turns need not alternate.
  Player player() const { return player_; }
  std::span<const Ply> history() const { return history_; }
  /// Once the game is over. A draw has none.
  virtual std::optional<Player> winner() const = 0;

  /// A hash of all that the rules look at. Saved policies depend on it.
  virtual std::uint64_t position() const = 0;
  /// Whether both seats play by the same rules, so that what is learnt in one serves the other.
  virtual bool symmetric() const { return false; }

  /// For the search for a forced win. It may drop moves that are no better than one that it keeps.
  virtual Assessment assess(MoveList& moves, const Control& control);
  /// Positions with one key have the same future, up to who is to move. Adds its steps to `work`.
  virtual std::uint64_t future_key(std::size_t& work);
  /// Numbers that describe a legal move and mean the same on every topic, always as many.
  virtual void describe_features(Move move, std::vector<float>& features) = 0;

  /// The weight of the player's arguments in the grounded extension of the arguments played.
  virtual double grounded_weight(Player /*player*/) { return 0; }
  virtual Conduct conduct(Player player) const;

  virtual MoveText describe(Move move) const = 0;
  /// The place in the history of the move that a legal move would answer.
  virtual std::size_t replies_to(Move /*move*/) const { return history_.size() - 1; }
  /// Why no legal move has this subject, as a sentence.
  virtual std::string objection(std::uint32_t subject) const = 0;
  /// Once the game is over, why it ended, as a sentence.
  virtual std::string ending() const = 0;

  /// The number of arguments or statements.
  virtual std::uint32_t subject_count() const = 0;
  /// The number of kinds of move.
  virtual std::uint32_t kind_count() const { return 1; }
  /// Limits each player to what it knows. Both are null where all is known.
  void limit_to(const Knowledge* pro, const Knowledge* opp) { knowledge_ = {pro, opp}; }
  bool limited() const { return knowledge_[0] != nullptr; }
  bool knows(Player player, std::uint32_t subject) const {
    return !limited() || knowledge_[seat_of(player)]->knows(subject);
  }
  /// Tells topics and limits apart, for caches that outlive one game.
  std::uint64_t context() const;

 protected:
  explicit Game(Topic topic) : topic_(std::move(topic)) {}
  Game(const Game&) = default;

  /// Notes a move by the player whose turn it is, and passes the turn.
  void record(Move move, Player next) {
    history_.push_back({move, player_});
    player_ = next;
  }
  /// Forgets the last move, and gives it.
  Move unrecord() {
    const Ply last = history_.back();
    history_.pop_back();
    player_ = last.player;
    return last.move;
  }
  void clear_record() {
    history_.clear();
    player_ = Player::pro;
  }

 private:
  Topic topic_;
  std::vector<Ply> history_;
  Player player_ = Player::pro;
  std::array<const Knowledge*, 2> knowledge_{};
};

template <class Rules>
concept GameRules = std::derived_from<Rules, Game>;

/// A finished game's worth to the player: 1 for a win, a half for a draw, otherwise 0.
inline double points_for(Player player, std::optional<Player> winner) {
  if (!winner) return 0.5;
  return winner == player ? 1 : 0;
}

/// Takes a game back to where it stood, however the scope ends.
class Rewind {
 public:
  explicit Rewind(Game& game) : game_(game), length_(game.history().size()) {}
  Rewind(const Rewind&) = delete;
  Rewind& operator=(const Rewind&) = delete;
  ~Rewind() {
    while (game_.history().size() > length_) game_.undo();
  }

 private:
  Game& game_;
  std::size_t length_;
};

}  // namespace arguarena
