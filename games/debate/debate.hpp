#pragma once

#include "core/support/registry.hpp"
#include "games/board.hpp"
#include "games/debate/knowledge_base.hpp"
#include "games/game.hpp"

namespace arguarena {

/// A dialogue over propositions with commitment stores, modelled on DE (Yuan, Moore and Grierson
/// 2003). docs/debate.md gives the rules.
class Debate final : public Game {
 public:
  /// A resolution is demanded either of a conflict between a claim and its negation, or of a
  /// consequence that was just withdrawn or challenged.
  enum class Kind : std::uint8_t {
    assertion,
    question,
    challenge,
    withdrawal,
    conflict,
    consequence
  };

  /// One side's commitments.
  struct Store {
    std::vector<Statement> assertions;
    std::vector<Statement> concessions;
  };

  static Entry entry();
  static std::string_view rules();

  Debate(const Topic& topic, const Spec& spec);

  std::unique_ptr<Game> clone() const override { return std::make_unique<Debate>(*this); }
  std::string_view name() const override { return "debate"; }

  std::uint32_t subject_count() const override { return base_.size(); }
  std::uint32_t kind_count() const override {
    return static_cast<std::uint32_t>(Kind::consequence) + 1;
  }
  std::uint32_t opening_count() const override { return 1; }
  Move opening(std::uint32_t /*number*/) const override { return base_.thesis(); }
  Move opening_named(std::string_view subject) const override;

  void start(Move opening) override;
  void list_moves(MoveList& moves) const override;
  void play(Move move) override;
  void undo() override;
  std::optional<Player> winner() const override;
  std::uint64_t position() const override { return board_.hash(); }

  void describe_features(Move move, std::vector<float>& features) override;
  Conduct conduct(Player player) const override;

  MoveText describe(Move move) const override;
  std::string objection(std::uint32_t subject) const override;
  std::string ending() const override;

  const KnowledgeBase& base() const { return base_; }
  Statement thesis_of(Player side) const { return base_.thesis() ^ seat_of(side); }
  Store store(Player side) const;
  bool asserts(Player side, Statement statement) const { return has(side, statement, asserted); }
  /// Whether the statement is in the side's store, as an assertion or a concession.
  bool holds(Player side, Statement statement) const {
    return has(side, statement, asserted | conceded);
  }
  /// Whether the side holds a rule for the literal, and that rule's ground.
  bool implies(Player side, Statement literal) const;
  /// Whether the side was asked for a ground, and has given none that is not itself in doubt.
  bool under_challenge(Player side, Statement literal) const;
  /// The question, challenge or demand that the mover must answer.
  std::optional<Move> demand() const;
  /// Whether the move would lose the debate at once.
  bool gives_up(Move move) const;

 private:
  // A statement's cell holds these flags for the proponent, and above them for the opponent.
  static constexpr std::uint32_t asserted = 1;
  static constexpr std::uint32_t conceded = 2;
  static constexpr std::uint32_t challenged = 4;

  /// The cells after the statements'. The two counts have one for each side.
  enum Cell : std::uint8_t {
    cue = 0,
    loser = 1,
    contradictions = 2,
    focus_changes = 4,
    cell_count = 6
  };

  static std::uint32_t flags_of(Player side, std::uint32_t flags) {
    return flags << 4 * seat_of(side);
  }
  bool has(Player side, Statement statement, std::uint32_t flags) const {
    return (board_[statement] & flags_of(side, flags)) != 0;
  }
  std::size_t cell(Cell which, Player side = Player::pro) const {
    return base_.size() + which + seat_of(side);
  }
  void change(Statement statement, std::uint32_t added, std::uint32_t removed);
  void count(Cell which) { board_.note(cell(which, player()), board_[cell(which, player())] + 1); }

  /// Whether the side holds the rule and its ground.
  bool commits_through(Player side, Statement rule) const;
  void list_answers(Move asked, MoveList& moves) const;
  void list_free_moves(MoveList& moves) const;
  void state(Statement statement);

  const KnowledgeBase& base_;
  std::size_t move_limit_;
  Board board_;
  /// Scratch memory of under_challenge.
  mutable std::vector<Statement> doubted_;
};

}  // namespace arguarena
