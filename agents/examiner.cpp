#include "agents/examiner.hpp"

#include <algorithm>

#include "agents/agents.hpp"
#include "agents/match.hpp"
#include "core/support/error.hpp"
#include "games/analysis/utility.hpp"

namespace arguarena {
namespace {

constexpr std::size_t exam_steps = 100'000'000;
constexpr std::size_t sitting_steps = 20'000'000;
constexpr std::size_t longest_game = 1000;
constexpr std::size_t sampled_games = 200;

/// Whether some line of play loses, which is to say that the seat's utility is below 1.
std::optional<bool> can_lose(Player seat, Game& game, ExactUtility& utilities, std::size_t& steps,
                             const Control& control) {
  Random random;
  MoveList scratch;
  for (int attempt = 0; attempt < 16; ++attempt) {
    if (random_playout(seat, game, scratch, random, steps) == 0) return true;
  }
  const auto utility = utilities.of(seat, game, steps, control);
  return utility ? std::optional(*utility < 1) : std::nullopt;
}

}  // namespace

std::vector<ExamQuestion> set_exam(Game& game, const Control& control) {
  if (!game.topic().framework) return {};
  Prover prover;
  ExactUtility utilities;
  std::size_t steps = exam_steps;
  std::vector<ExamQuestion> questions;
  for (std::uint32_t number = 0; number < game.opening_count(); ++number) {
    control.check();
    game.start(game.opening(number));
    const auto winner =
        prover.winner(game, exam_steps - std::min(exam_steps, prover.steps_taken()), control);
    const auto open = winner ? can_lose(*winner, game, utilities, steps, control) : std::nullopt;
    if (!open) return {};
    if (*open) questions.push_back({game.opening(number), *winner});
  }
  return questions;
}

bool Examiner::can_force_win(Sitting& sitting) {
  const std::uint64_t key = game_->position();
  if (const auto known = winners_.find(key); known != winners_.end())
    return known->second == sitting.seat;
  const std::size_t before = prover_.steps_taken();
  const auto winner = prover_.winner(*game_, sitting_steps, sitting.control);
  sitting.steps += (prover_.steps_taken() - before) / 8;
  if (!winner) throw BudgetExceeded("a position was not settled");
  winners_.emplace(key, *winner);
  return winner == sitting.seat;
}

/// In a position that the agent can still win by force.
double Examiner::chance_here(Sitting& sitting) {
  MoveList moves;
  game_->list_moves(moves);
  if (moves.empty()) return 1;
  const auto history = game_->history();
  // A state encoding may see the depth and the last two moves as well as the position.
  const std::uint64_t key =
      mix(mix(game_->position(), 2 * history.size() + seat_of(sitting.seat)),
          std::uint64_t{history.back().move} << 32 |
              history[history.size() - std::min<std::size_t>(2, history.size())].move);
  if (const auto known = sitting.chances.find(key); known != sitting.chances.end())
    return known->second;
  sitting.control.check();
  sitting.steps += 50 * moves.size();
  if (sitting.steps > sitting_steps || history.size() > longest_game)
    throw BudgetExceeded("too many positions");

  const bool agents_turn = game_->player() == sitting.seat;
  Ratings ratings;
  if (agents_turn && moves.size() > 1)
    ratings = sitting.agent.rate({*game_, moves, sitting.random, sitting.control});
  if (ratings.sampled) throw BudgetExceeded("the agent had to estimate");
  const std::vector<Move> candidates = ratings.best_of(moves);
  double sum = 0;
  double least = 1;
  for (const Move move : candidates) {
    const Rewind rewind(*game_);
    game_->play(move);
    // After a slip, perfect play wins for certain.
    const bool slipped = agents_turn && moves.size() > 1 && !can_force_win(sitting);
    const double chance = slipped ? 0 : chance_here(sitting);
    sum += chance;
    least = std::min(least, chance);
  }
  const bool adverse = !agents_turn && sitting.foe == Foe::best_response;
  return sitting.chances[key] = adverse ? least : sum / static_cast<double>(candidates.size());
}

std::optional<double> Examiner::exact_mean(Agent& agent, Foe foe, const Control& control) {
  if (questions_.empty() || !agent.follows_ratings()) return std::nullopt;
  Sitting sitting{agent, foe, control};
  double sum = 0;
  try {
    for (const ExamQuestion question : questions_) {
      sitting.seat = question.seat;
      game_->start(question.opening);
      agent.begin(*game_, question.seat, Phase::scoring);
      sum += chance_here(sitting);
    }
  } catch (const BudgetExceeded&) {
    return std::nullopt;
  }
  return sum / static_cast<double>(questions_.size());
}

std::optional<double> Examiner::sampled_mean(Agent& agent, std::uint64_t seed,
                                             const Control& control) {
  if (!optimal_) optimal_ = agents()["optimal"].make(agents().parse("optimal:budget=100"), seed);
  Match match(game_->clone(), &agent, optimal_.get(), {.seed = seed, .phase = Phase::scoring});
  std::vector<ExamQuestion> order = questions_;
  Random(seed).shuffle(order);
  // Whole rounds where there are few questions, so that each counts equally.
  const std::size_t games =
      order.size() > sampled_games ? sampled_games : sampled_games / order.size() * order.size();
  double wins = 0;
  try {
    for (std::size_t played = 0; played < games; ++played) {
      const ExamQuestion question = order[played % order.size()];
      match.start(question.opening, question.seat);
      match.play_on(control);
      wins += points_for(question.seat, match.winner());
    }
  } catch (const BudgetExceeded&) {
    return std::nullopt;
  }
  return wins / static_cast<double>(games);
}

std::optional<Score> Examiner::score(Agent& agent, std::uint64_t seed, const Control& control) {
  if (questions_.empty() || too_large_to_sample_) return std::nullopt;
  if (!too_large_for_exact_) {
    if (const auto exact = exact_mean(agent, Foe::uniform, control)) return Score{*exact, true};
    too_large_for_exact_ = agent.follows_ratings();
  }
  if (const auto sampled = sampled_mean(agent, seed, control)) return Score{*sampled, false};
  too_large_to_sample_ = true;
  return std::nullopt;
}

std::optional<double> Examiner::exploitability(Agent& agent, const Control& control) {
  const auto kept = exact_mean(agent, Foe::best_response, control);
  return kept ? std::optional(1 - *kept) : std::nullopt;
}

}  // namespace arguarena
