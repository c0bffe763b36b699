#include "agents/match.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/agents.hpp"
#include "core/support/error.hpp"

namespace arguarena {

Match::Match(std::unique_ptr<Game> game, Agent* first, Agent* second, const MatchOptions& options)
    : game_(std::move(game)),
      agents_{first, second},
      options_(options),
      dealing_(mix(options.seed, 0)),
      choosing_(mix(options.seed, 1)),
      referee_(*game_, options.knowledge, dealing_),
      referee_at_start_(referee_) {}

void Match::start(std::optional<Move> opening, Player first_seat) {
  first_seat_ = first_seat;
  referee_at_start_ = referee_;
  open(opening ? *opening : referee_.draw_opening(*game_, first_seat, dealing_));
  conclude_if_over();
}

void Match::open(Move opening) {
  forfeit_.reset();
  referee_.start(*game_, first_seat_, opening);
  transcript_.assign(1, {opening, Player::pro, 0});
  game_->list_moves(moves_);
  for (const Player seat : {Player::pro, Player::opp}) {
    if (Agent* agent = agent_in(seat)) agent->begin(*game_, seat, options_.phase);
  }
}

void Match::advance(Move move) {
  transcript_.push_back({move, game_->player(), game_->replies_to(move)});
  referee_.play(*game_, move);
  game_->list_moves(moves_);
}

void Match::conclude_if_over() {
  if (!over()) return;
  const Reward& reward = options_.reward;
  if (forfeit_) {
    rewards_ = winner() == Player::pro ? Rewards{reward.win, reward.loss}
                                       : Rewards{reward.loss, reward.win};
  } else {
    rewards_ = reward.pays(*game_);
  }
  for (Agent* agent : agents_) {
    if (agent != nullptr) agent->finish(*game_, rewards_);
  }
}

void Match::play(Move move, const Control& control) {
  if (std::ranges::find(moves_, move) == moves_.end()) {
    throw InputError(over() ? "The game is over." : game_->objection(subject_of(move)));
  }
  if (Agent* listener = agent_in(other(game_->player()))) {
    listener->observe({*game_, moves_, choosing_, control}, move);
  }
  advance(move);
  conclude_if_over();
}

void Match::step(const Control& control) {
  try {
    play(agent_in(game_->player())->choose({*game_, moves_, choosing_, control}), control);
  } catch (const Forfeit& reason) {
    forfeit_ = reason.what();
    moves_.reset(0);
    conclude_if_over();
  }
}

void Match::play_on(const Control& control) {
  while (!over() && !awaits_person()) {
    control.check();
    step(control);
  }
}

bool Match::take_back() {
  const bool unattended = agents_[0] != nullptr && agents_[1] != nullptr;
  std::size_t kept = transcript_.size() - 1;
  while (kept > 0 && !unattended && agent_in(transcript_[kept].player) != nullptr) --kept;
  if (kept == 0) return false;
  // Replaying also makes the participants forget what the lost moves taught them.
  const std::vector<Utterance> played = transcript_;
  referee_ = referee_at_start_;
  open(played.front().move);
  for (std::size_t place = 1; place < kept; ++place) advance(played[place].move);
  return true;
}

Ratings Match::advice(Agent& adviser, const Control& control) {
  if (over()) return {};
  Random random(options_.seed);  // Its own, so that asking does not change the game.
  return adviser.rate({*game_, moves_, random, control});
}

Ratings Match::hint(const Control& control) {
  const auto ask = [&](std::string_view name) {
    const Spec spec = agents().parse(name);
    return advice(*agents()[spec].make(spec, options_.seed), control);
  };
  try {
    return ask(game_->topic().framework ? "optimal:budget=100" : "mcts");
  } catch (const BudgetExceeded&) {
    return ask("mcts");
  }
}

std::string Match::verdict() const {
  const auto title = [](Player seat) { return seat == Player::pro ? "proponent" : "opponent"; };
  if (!winner()) return "It is a draw. " + game_->ending();
  const std::string reason =
      forfeit_ ? fmt::format("The {} forfeits: {}.", title(game_->player()), *forfeit_)
               : game_->ending();
  return fmt::format("The {} wins. {}", title(*winner()), reason);
}

}  // namespace arguarena
