#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "agents/agent.hpp"
#include "games/analysis/prover.hpp"

namespace arguarena {

/// An opening, and a seat that can win it by force but could also lose it.
struct ExamQuestion {
  Move opening;
  Player seat;
};

/// Every question of a framework. There are none where its games cannot be settled within the
/// budget, or can end in a draw.
std::vector<ExamQuestion> set_exam(Game& game, const Control& control);

struct Score {
  double value;
  /// Otherwise it is the share won in a sample of games.
  bool exact;
};

/// Measures agents against perfect play on one framework. It keeps what it has solved.
class Examiner {
 public:
  Examiner(std::unique_ptr<Game> game, std::vector<ExamQuestion> questions)
      : game_(std::move(game)), questions_(std::move(questions)) {}

  /// The agent's chance of beating `optimal`, as a mean over the questions.
  std::optional<Score> score(Agent& agent, std::uint64_t seed, const Control& control);
  /// The share of the questions that it loses to the best response. Exact, or absent.
  std::optional<double> exploitability(Agent& agent, const Control& control);

 private:
  /// How the other seat, whose position is lost, picks its moves.
  enum class Foe : std::uint8_t { uniform, best_response };

  struct Sitting {
    Agent& agent;
    Foe foe;
    const Control& control;
    Player seat = Player::pro;
    std::size_t steps = 0;
    Random random{default_seed};
    boost::unordered_flat_map<std::uint64_t, double> chances;
  };

  std::optional<double> exact_mean(Agent& agent, Foe foe, const Control& control);
  double chance_here(Sitting& sitting);
  bool can_force_win(Sitting& sitting);
  std::optional<double> sampled_mean(Agent& agent, std::uint64_t seed, const Control& control);

  std::unique_ptr<Game> game_;
  std::vector<ExamQuestion> questions_;
  Prover prover_;
  boost::unordered_flat_map<std::uint64_t, Player> winners_;
  /// Kept between samples for what it has solved.
  std::unique_ptr<Agent> optimal_;
  bool too_large_for_exact_ = false;
  bool too_large_to_sample_ = false;
};

}  // namespace arguarena
