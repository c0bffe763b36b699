#pragma once

#include <memory>
#include <vector>

#include "agents/agent.hpp"
#include "agents/referee.hpp"
#include "games/reward.hpp"

namespace arguarena {

/// What a learner trains on, and against whom.
struct SparringPlan {
  Spec game;
  std::vector<Topic> topics;
  /// It must outlive the sparring. Null means self-play.
  Agent* opponent = nullptr;
  Reward reward;
  double knowledge = 1;
  /// How many there will be in all, which schedules need to know.
  std::uint64_t episodes = 0;
  std::uint64_t seed = default_seed;
};

/// The training loop. Each episode draws its topic, its opening and the learner's seat uniformly.
class Sparring {
 public:
  struct Tally {
    std::uint64_t episodes = 0;
    /// By both sides, without the openings.
    std::uint64_t moves = 0;
    /// The legal moves that they were chosen from, as a measure of effort.
    std::uint64_t options = 0;
    /// The learner's. In self-play, those of the seat that it drew.
    std::uint64_t wins = 0;
  };

  explicit Sparring(const SparringPlan& plan);

  const Game& game() const { return *games_.front(); }
  const Tally& tally() const { return tally_; }

  /// `Rules` is the games' class or one of its bases. Agent::train shows what a pupil offers.
  template <GameRules Rules, class Pupil>
  void run(Pupil& pupil, std::uint64_t episodes, const Control& control) {
    constexpr std::uint64_t options_between_reports = 1 << 16;
    std::uint64_t next_report = 0;
    for (const std::uint64_t last = tally_.episodes + episodes; tally_.episodes < last;) {
      const double progress = static_cast<double>(tally_.episodes) * share_per_episode_;
      // Other agents can be slow, and then the count of options says nothing about time.
      if (tally_.options + tally_.episodes >= next_report || opponent_ != nullptr ||
          std::same_as<Rules, Game>) {
        control.report(progress);
        next_report = tally_.options + tally_.episodes + options_between_reports;
      }
      run_episode<Rules>(pupil, progress, control);
    }
  }

 private:
  template <GameRules Rules, class Pupil>
  [[gnu::flatten]] void run_episode(Pupil& pupil, double progress, const Control& control) {
    const std::uint32_t drawn = random_.below(2 * games_.size());
    const auto seat = static_cast<Player>(drawn % 2);
    auto& game = static_cast<Rules&>(*games_[drawn / 2]);
    Referee& referee = referees_[drawn / 2];
    referee.start(game, seat, referee.draw_opening(game, seat, random_));
    pupil.begin(game, opponent_ != nullptr ? std::optional(seat) : std::nullopt, progress);
    if (opponent_ != nullptr) opponent_->begin(game, other(seat), Phase::playing);
    for (game.list_moves(moves_); !moves_.empty(); game.list_moves(moves_)) {
      Move move = no_move;
      if (opponent_ == nullptr || game.player() == seat) {
        move = pupil.act(game, moves_, random_, control);
        if (opponent_ != nullptr) opponent_->observe({game, moves_, random_, control}, move);
      } else {
        move = opponent_->choose({game, moves_, random_, control});
        pupil.watch(game, moves_, move, random_, control);
      }
      tally_.options += moves_.size();
      referee.play(game, move);
    }
    const Rewards rewards = reward_.pays(game);
    pupil.finish(game, rewards);
    if (opponent_ != nullptr) opponent_->finish(game, rewards);
    ++tally_.episodes;
    tally_.moves += game.history().size() - 1;
    tally_.wins += game.winner() == seat ? 1 : 0;
  }

  std::vector<std::unique_ptr<Game>> games_;
  std::vector<Referee> referees_;
  Agent* opponent_;
  Reward reward_;
  double share_per_episode_;
  Random random_;
  MoveList moves_;
  Tally tally_;
};

}  // namespace arguarena
