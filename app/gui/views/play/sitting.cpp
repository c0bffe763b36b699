#include "app/gui/views/play/sitting.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "agents/agents.hpp"
#include "core/semantics/grounded.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "games/debate/debate.hpp"
#include "games/games.hpp"

namespace arguarena::gui {
namespace {

GameState::Store store_of(const Debate& debate, Player side) {
  const auto words = [&](const std::vector<Statement>& statements) {
    std::vector<std::string> all(statements.size());
    std::ranges::transform(statements, all.begin(),
                           [&](Statement each) { return debate.base().words(each); });
    return all;
  };
  const Debate::Store store = debate.store(side);
  return {debate.base().words(debate.thesis_of(side)), words(store.assertions),
          words(store.concessions)};
}

/// One game shows little, and this keeps a student from reading too much into it.
std::string moral_of(const Game& game, Argument opening) {
  const Framework& framework = *game.topic().framework;
  const std::string status =
      fmt::format("In the grounded labelling, {} is {}.", quote(framework.name(opening)),
                  name_of(grounded_labelling(framework.graph())[opening]));
  if (game.name() == "argumento") return "Winning this game is not acceptance. " + status;
  if (game.name() == "preferred") {
    return "The proponent can force a win exactly when the opening is in a preferred extension.";
  }
  return "The proponent can force a win exactly when the opening is grounded. " + status;
}

}  // namespace

Sitting::Sitting(const Plan& plan)
    : agents_{make_agent(plan.players[0], plan.game, mix(plan.options.seed, 0)),
              make_agent(plan.players[1], plan.game, mix(plan.options.seed, 1))},
      match_(make_game(plan.game, plan.topic), agents_[0].get(), agents_[1].get(), plan.options) {}

GameState Sitting::describe() const {
  const Game& game = match_.game();
  GameState state{.mover = game.player(), .awaits_person = match_.awaits_person()};
  for (const Utterance& said : match_.transcript()) {
    state.transcript.push_back({said.move, game.describe(said.move), said.player, said.replies_to});
  }
  for (const Move move : match_.moves()) {
    state.options.push_back({move, game.describe(move), game.player()});
  }
  if (const auto* debate = dynamic_cast<const Debate*>(&game)) {
    state.stores = {store_of(*debate, Player::pro), store_of(*debate, Player::opp)};
  }
  if (!match_.over()) return state;
  state.verdict = match_.verdict();
  if (game.topic().framework) {
    state.remarks.push_back(moral_of(game, subject_of(state.transcript.front().move)));
  }
  for (const auto& agent : agents_) {
    if (agent && agent->caveat()) state.remarks.push_back(*agent->caveat());
  }
  return state;
}

GameState Sitting::start(std::optional<Move> opening) {
  const std::scoped_lock lock(mutex_);
  match_.start(opening);
  return describe();
}

GameState Sitting::play(Move move, const Control& control) {
  const std::scoped_lock lock(mutex_);
  std::string objection;
  try {
    match_.play(move, control);
  } catch (const InputError& refusal) {
    objection = refusal.what();
  }
  GameState state = describe();
  state.objection = objection;
  return state;
}

GameState Sitting::step(const Control& control) {
  const std::scoped_lock lock(mutex_);
  if (!match_.over() && !match_.awaits_person()) match_.step(control);
  return describe();
}

GameState Sitting::take_back() {
  const std::scoped_lock lock(mutex_);
  return match_.take_back() ? describe() : GameState();
}

GameState Sitting::state() {
  const std::scoped_lock lock(mutex_);
  return describe();
}

Ratings Sitting::hint(bool by_agent, const Control& control) {
  const std::scoped_lock lock(mutex_);
  if (!by_agent) return match_.hint(control);
  const std::size_t seat = seat_of(match_.game().player());
  Agent* adviser = agents_[agents_[seat] ? seat : 1 - seat].get();
  return adviser != nullptr ? match_.advice(*adviser, control) : Ratings();
}

}  // namespace arguarena::gui
