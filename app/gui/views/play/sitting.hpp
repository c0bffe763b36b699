#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "agents/match.hpp"
#include "core/support/registry.hpp"

namespace arguarena::gui {

/// A copy of all that the window shows of a game, which stays put while an agent thinks.
struct GameState {
  struct Spoken {
    Move move;
    MoveText text;
    Player player;
    std::size_t replies_to = 0;
  };

  /// One side's commitments in a debate, in words.
  struct Store {
    std::string thesis;
    std::vector<std::string> assertions;
    std::vector<std::string> concessions;
  };

  std::vector<Spoken> transcript;
  /// The legal moves.
  std::vector<Spoken> options;
  Player mover = Player::pro;
  bool awaits_person = false;
  /// Who won and why, once it is over.
  std::string verdict;
  /// What the result does and does not show, and what the agents have to add.
  std::vector<std::string> remarks;
  /// Why the move just tried was not played.
  std::string objection;
  std::vector<Store> stores;

  bool started() const { return !transcript.empty(); }
  bool over() const { return started() && options.empty(); }
};

/// A match with its agents, for jobs to use one after another from any thread.
class Sitting {
 public:
  struct Plan {
    Spec game;
    Topic topic;
    /// The proponent, then the opponent.
    std::vector<Spec> players;
    MatchOptions options;
  };

  explicit Sitting(const Plan& plan);

  // Each gives the state that it leads to.
  GameState start(std::optional<Move> opening);
  GameState play(Move move, const Control& control);
  GameState step(const Control& control);
  /// With nothing left to take back, the state is that before the opening.
  GameState take_back();
  GameState state();

  /// Of the legal moves: by search, or as an agent at the table rates them.
  Ratings hint(bool by_agent, const Control& control);

 private:
  GameState describe() const;

  std::mutex mutex_;
  std::array<std::unique_ptr<Agent>, 2> agents_;
  Match match_;
};

}  // namespace arguarena::gui
