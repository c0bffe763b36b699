#include "experiments/learning/training.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "agents/agents.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/match.hpp"
#include "games/games.hpp"

namespace arguarena {
namespace {

/// The independent streams of one seed.
enum Stream : std::uint8_t { episodes_stream, opponent_stream, evaluation_stream, exam_stream };

}  // namespace

Training::Training(TrainingPlan plan, const Control& control)
    : plan_(std::move(plan)),
      seed_(mix(plan_.seed, plan_.topics.front().fingerprint)),
      learner_(make_agent(plan_.learner, plan_.game, plan_.seed)),
      opponent_(make_ready_agent(plan_.opponent.value_or(agents().parse("random")), plan_.game,
                                 plan_.topics, std::nullopt, mix(seed_, opponent_stream),
                                 control.quiet())
                    .agent),
      sparring_({plan_.game, plan_.topics, plan_.opponent ? opponent_.get() : nullptr,
                 make_reward(plan_.reward), plan_.knowledge, plan_.episodes,
                 mix(seed_, episodes_stream)}) {}

void Training::train_until(std::uint64_t episodes, const Control& control) {
  learner_->train(sparring_, episodes - tally().episodes, control);
}

void Training::play_evaluation_games(Checkpoint& point, const Control& control) {
  const std::vector<Topic>& topics = test_topics();
  // As many in one seat as in the other, on each topic.
  const std::uint64_t pairs =
      (plan_.evaluation_games + 2 * topics.size() - 1) / (2 * topics.size());
  for (const Topic& topic : topics) {
    Match match(make_game(plan_.game, topic), learner_.get(), opponent_.get(),
                {mix(seed_ + topic.fingerprint, evaluation_stream), plan_.knowledge,
                 make_reward(plan_.reward), Phase::scoring});
    for (std::uint64_t played = 0; played < 2 * pairs; ++played) {
      const auto seat = static_cast<Player>(played % 2);
      match.start(std::nullopt, seat);
      match.play_on(control);
      if (match.forfeit()) throw Forfeit(*match.forfeit());
      const Conduct conduct = match.game().conduct(seat);
      point.win_rate += match.winner() == seat ? 1 : 0;
      point.draw_rate += match.winner() ? 0 : 1;
      point.mean_reward += match.rewards()[seat_of(seat)];
      point.own_moves += conduct.moves;
      point.contradictions += conduct.contradictions;
      point.focus_changes += conduct.focus_changes;
    }
  }
  for (double* sum : {&point.win_rate, &point.draw_rate, &point.mean_reward, &point.own_moves,
                      &point.contradictions, &point.focus_changes}) {
    *sum /= static_cast<double>(2 * pairs * topics.size());
  }
}

void Training::sit_exams(Checkpoint& point, const Control& control) {
  for (const Topic& topic : test_topics() | std::views::drop(examiners_.size())) {
    auto game = make_game(plan_.game, topic);
    std::vector<ExamQuestion> questions = set_exam(*game, control);
    examiners_.emplace_back(std::move(game), std::move(questions));
  }
  double sum = 0;
  double count = 0;
  bool exact = true;
  for (Examiner& examiner : examiners_) {
    if (const auto score = examiner.score(*learner_, mix(seed_, exam_stream), control)) {
      sum += score->value;
      exact &= score->exact;
      ++count;
    }
  }
  if (count == 0) return;
  point.score = sum / count;
  point.score_exact = exact ? 1 : 0;
}

Checkpoint Training::evaluate(const Control& control) {
  Checkpoint point{static_cast<double>(tally().episodes), static_cast<double>(tally().moves)};
  const Sparring::Tally before = std::exchange(at_last_checkpoint_, tally());
  if (tally().episodes > before.episodes) {
    point.training_win_rate = static_cast<double>(tally().wins - before.wins) /
                              static_cast<double>(tally().episodes - before.episodes);
  }
  play_evaluation_games(point, control.quiet());
  // Perfect play is not defined where the players know different things.
  if (plan_.knowledge == 1) sit_exams(point, control.quiet());
  return point;
}

std::vector<std::string> Training::notes() const {
  std::vector<std::string> notes;
  if (const auto caveat = learner_->caveat())
    notes.push_back(plan_.learner.name() + ": " + *caveat);
  if (const auto caveat = opponent_->caveat())
    notes.push_back(plan_.opponent->name() + ": " + *caveat);
  return notes;
}

std::vector<std::uint64_t> checkpoint_episodes(std::uint64_t total, std::uint64_t count,
                                               bool logarithmic) {
  std::vector<std::uint64_t> episodes{0};
  for (std::uint64_t number = 1; number <= count; ++number) {
    const double share = static_cast<double>(number) / static_cast<double>(count);
    const auto whole = static_cast<double>(total);
    const std::uint64_t at =
        number == count ? total
                        : std::llround(logarithmic ? std::pow(whole, share) : whole * share);
    if (at > episodes.back()) episodes.push_back(at);
  }
  return episodes;
}

}  // namespace arguarena
