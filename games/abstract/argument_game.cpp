#include "games/abstract/argument_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace arguarena {
namespace {

bool puts_forward(Move move) {
  return kind_of<int>(move) <= 1;
}

}  // namespace

Move ArgumentGame::opening_named(std::string_view subject) const {
  return topic().framework->at(subject);
}

double ArgumentGame::grounded_weight(Player player) {
  played_by_.resize(graph_.size());
  played_.clear();
  for (const Ply ply : history()) {
    if (!puts_forward(ply.move)) continue;
    const Argument argument = subject_of(ply.move);
    if (played_by_[argument] == 0) played_.push_back(argument);
    played_by_[argument] |= 1U << seat_of(ply.player);
  }
  labeller_.label(graph_, played_, [&](Argument, Argument to) { return played_by_[to] != 0; });
  double weight = 0;
  for (const Argument accepted : labeller_.extension()) {
    if ((played_by_[accepted] >> seat_of(player) & 1) != 0) {
      weight += topic().framework->details(accepted).weight;
    }
  }
  for (const Argument argument : played_) played_by_[argument] = 0;
  return weight;
}

void ArgumentGame::describe_features(Move move, std::vector<float>& features) {
  const Player mover = player();
  const Argument argument = subject_of(move);
  const Label label = grounding().labels[argument];
  const auto rank = static_cast<float>(grounding().ranks[argument]);
  const Rewind rewind(*this);
  play(move);
  list_moves(replies_);
  const auto flag = [](bool holds) { return holds ? 1.0F : 0.0F; };
  const auto few = [](std::size_t count) { return 1 / (1 + static_cast<float>(count)); };
  const std::array own{1.0F,
                       flag(replies_.empty() && winner() == mover),
                       flag(replies_.empty() && winner() != mover),
                       flag(player() == mover),
                       flag(label == Label::in),
                       flag(label == Label::out),
                       label == Label::in ? 1 - rank / static_cast<float>(graph_.size()) : 0.0F,
                       flag(graph_.attacks(argument, argument)),
                       flag(graph_.attacks(subject_of(history().front().move), argument)),
                       few(replies_.size()),
                       few(graph_.attackers(argument).size()),
                       few(graph_.targets(argument).size())};
  // The seats want different things, so each has its own weights.
  features.assign(2 * own.size(), 0);
  std::ranges::copy(own,
                    features.begin() + static_cast<std::ptrdiff_t>(seat_of(mover) * own.size()));
}

MoveText ArgumentGame::describe(Move move) const {
  const Framework& framework = *topic().framework;
  const std::string name = framework.name(subject_of(move));
  const std::string& claim = framework.details(subject_of(move)).text;
  return {"", name, claim.empty() ? name : name + ": " + claim};
}

std::string ArgumentGame::called(Argument argument) const {
  return quote(topic().framework->name(argument));
}

std::optional<std::string> ArgumentGame::irrelevance(Argument argument, Argument target) const {
  if (!knows(player(), argument))
    return fmt::format("This player does not know {}.", called(argument));
  if (graph_.attacks(argument, target)) return std::nullopt;
  return fmt::format("{} does not attack {}.", called(argument), called(target));
}

std::size_t ArgumentGame::last_played(Player player, Argument argument) const {
  std::size_t place = history().size() - 1;
  while (place > 0) {
    const Ply ply = history()[place];
    if (ply.player == player && puts_forward(ply.move) && subject_of(ply.move) == argument) break;
    --place;
  }
  return place;
}

const ArgumentGame::Grounding& ArgumentGame::grounding() {
  if (!grounding_) {
    labeller_.label(graph_);
    Grounding made{Labelling(graph_.size()), std::vector(graph_.size(), Grounding::never)};
    for (const Argument argument : graph_.arguments()) made.labels[argument] = labeller_[argument];
    std::uint32_t rank = 0;
    for (const Argument accepted : labeller_.extension()) made.ranks[accepted] = rank++;
    grounding_ = std::make_shared<const Grounding>(std::move(made));
  }
  return *grounding_;
}

}  // namespace arguarena
