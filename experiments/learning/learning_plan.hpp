#pragma once

#include <optional>
#include <vector>

#include "experiments/contender.hpp"
#include "experiments/topic_set.hpp"

namespace arguarena {

/// What a learning experiment crosses.
struct LearningPlan {
  /// A run's place along each list.
  struct Cell {
    std::size_t opponent;
    std::size_t reward;
    std::size_t learner;
    /// Always 0 where the frameworks are pooled.
    std::size_t framework;
    std::size_t seed;
  };

  std::string name;
  /// Of the entry "learning": episodes, checkpoints and the other single values.
  Spec settings;
  Spec game;
  TopicSet frameworks;
  TopicSet test_frameworks;
  /// Where several suites are swept, the one that those came from.
  std::string swept_suite;
  /// Whether each run trains on all the frameworks, as it does where there are test frameworks.
  bool pooled = false;
  std::vector<Choice> learners;
  /// None means self-play.
  std::vector<std::optional<Choice>> opponents;
  std::vector<Choice> rewards;
  std::vector<std::uint64_t> seeds;

  std::size_t framework_count() const { return pooled ? 1 : frameworks.topics().size(); }
  /// The runs that share an opponent, a reward and a learner are consecutive, and make one curve.
  std::size_t runs_per_curve() const { return framework_count() * seeds.size(); }
  std::size_t run_count() const {
    return opponents.size() * rewards.size() * learners.size() * runs_per_curve();
  }
  Cell cell(std::size_t run) const;
  std::size_t first_run(std::size_t opponent, std::size_t reward, std::size_t learner) const {
    return ((opponent * rewards.size() + reward) * learners.size() + learner) * runs_per_curve();
  }

  std::string opponent_label(const Cell& at) const {
    return opponents[at.opponent] ? opponents[at.opponent]->label : "self";
  }
  std::string framework_label(const Cell& at) const;
};

/// The entry of the kind, whose parameters are the settings.
Entry learning_entry();

/// Of its other keys.
Json learning_schema();

LearningPlan read_learning_plan(Variant& variant, const Spec& settings);

}  // namespace arguarena
