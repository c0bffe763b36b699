#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agents/agent.hpp"
#include "agents/referee.hpp"
#include "games/reward.hpp"

namespace arguarena {

struct MatchOptions {
  std::uint64_t seed = default_seed;
  /// The share of the arguments that each participant knows at first.
  double knowledge = 1;
  /// What the agents are told that they earned.
  Reward reward;
  Phase phase = Phase::playing;
};

/// A move that has been played.
struct Utterance {
  Move move;
  Player player;
  /// The place in the transcript of the move that it answers. The opening answers itself.
  std::size_t replies_to;
};

/// Games between two participants, one move at a time, for any game of the registry.
///
///     Match match(make_game(game, topic), pro.get(), opp.get());
///     match.start();
///     while (!match.over()) match.awaits_person() ? match.play(ask(match)) : match.step(control);
class Match {
 public:
  /// The agents must outlive it. Null stands for a person.
  Match(std::unique_ptr<Game> game, Agent* first, Agent* second, const MatchOptions& options = {});
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  /// Begins a game. Without an opening it draws one. What the participants know carries over.
  void start(std::optional<Move> opening = std::nullopt, Player first_seat = Player::pro);

  const Game& game() const { return *game_; }
  const MoveList& moves() const { return moves_; }
  const std::vector<Utterance>& transcript() const { return transcript_; }

  bool over() const { return moves_.empty(); }
  bool awaits_person() const { return !over() && agent_in(game_->player()) == nullptr; }
  /// Once it is over. A draw has none.
  std::optional<Player> winner() const {
    return forfeit_ ? other(game_->player()) : game_->winner();
  }
  /// Why the loser forfeited, if it did.
  const std::optional<std::string>& forfeit() const { return forfeit_; }
  /// Once it is over.
  const Rewards& rewards() const { return rewards_; }
  /// Once it is over, who won and why, in two sentences.
  std::string verdict() const;

  /// Plays for whoever is to move. An illegal move gets an InputError that says why.
  void play(Move move, const Control& control = {});
  /// Lets the agent whose turn it is move.
  void step(const Control& control = {});
  /// Steps until the game is over or a person must move.
  void play_on(const Control& control = {});

  /// Takes back a person's last move and all that followed it, or one move where no person plays.
  /// Gives false where there is nothing to take back.
  bool take_back();
  /// The ratings of the mover's moves by an adviser, such as a trained agent.
  Ratings advice(Agent& adviser, const Control& control = {});
  /// Each legal move's exact value where that can be found quickly, and otherwise an estimate.
  Ratings hint(const Control& control = {});

 private:
  Agent* agent_in(Player seat) const { return agents_[seat == first_seat_ ? 0 : 1]; }
  void open(Move opening);
  void advance(Move move);
  void conclude_if_over();

  std::unique_ptr<Game> game_;
  std::array<Agent*, 2> agents_;
  MatchOptions options_;
  /// Apart, so that one seed gives the same openings and knowledge whoever plays.
  Random dealing_;
  Random choosing_;
  Referee referee_;
  /// As it stood before the opening, for taking moves back.
  Referee referee_at_start_;
  Player first_seat_ = Player::pro;
  MoveList moves_;
  std::vector<Utterance> transcript_;
  std::optional<std::string> forfeit_;
  Rewards rewards_{};
};

}  // namespace arguarena
