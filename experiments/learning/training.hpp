#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "agents/examiner.hpp"
#include "agents/learning/sparring.hpp"

namespace arguarena {

struct TrainingPlan {
  Spec game;
  Spec learner;
  /// None means self-play.
  std::optional<Spec> opponent;
  Spec reward;
  std::vector<Topic> topics;
  /// Where it is evaluated. Empty means on the topics that it trains on.
  std::vector<Topic> test_topics;
  double knowledge = 1;
  std::uint64_t episodes = 0;
  std::uint64_t evaluation_games = 200;
  std::uint64_t seed = default_seed;
};

/// How good the learner is at one moment. Rates are from 0 to 1, and NaN where there is none.
struct Checkpoint {
  static constexpr double none = std::numeric_limits<double>::quiet_NaN();

  double episodes = 0;
  double moves = 0;
  /// In the episodes since the last checkpoint, exploration included.
  double training_win_rate = none;
  /// Playing greedily against the opponent, or after self-play against `random`.
  double win_rate = 0;
  double mean_reward = 0;
  /// Against `optimal`, as Examiner::score gives it, and 1 where that is exact.
  double score = none;
  double score_exact = none;
  /// Means over the same games as win_rate.
  double draw_rate = 0;
  double own_moves = 0;
  double contradictions = 0;
  double focus_changes = 0;
};

/// One learner's training, with evaluations wherever the caller wants them.
class Training {
 public:
  Training(TrainingPlan plan, const Control& control);

  /// Goes on until that many episodes are done in all. After BudgetExceeded the learner still
  /// holds what it had learnt.
  void train_until(std::uint64_t episodes, const Control& control);
  /// Every call draws the same openings, so that a curve shows learning and not luck.
  Checkpoint evaluate(const Control& control);

  const TrainingPlan& plan() const { return plan_; }
  const Sparring::Tally& tally() const { return sparring_.tally(); }
  const std::shared_ptr<Agent>& learner() const { return learner_; }
  std::vector<std::string> notes() const;

 private:
  const std::vector<Topic>& test_topics() const {
    return plan_.test_topics.empty() ? plan_.topics : plan_.test_topics;
  }
  void play_evaluation_games(Checkpoint& point, const Control& control);
  void sit_exams(Checkpoint& point, const Control& control);

  TrainingPlan plan_;
  std::uint64_t seed_;
  std::shared_ptr<Agent> learner_;
  /// In self-play, only for evaluation.
  std::unique_ptr<Agent> opponent_;
  Sparring sparring_;
  Sparring::Tally at_last_checkpoint_;
  std::vector<Examiner> examiners_;
};

/// 0, and then `count` rising numbers of episodes that end at the total, or fewer where they would
/// repeat. Logarithmic spacing puts more of them early.
std::vector<std::uint64_t> checkpoint_episodes(std::uint64_t total, std::uint64_t count,
                                               bool logarithmic);

}  // namespace arguarena
