#include "games/analysis/zone_search.hpp"

#include <algorithm>
#include <utility>

namespace arguarena {
namespace {

Graph without_self_attacks(const Graph& graph) {
  std::vector<Attack> attacks = graph.attack_list();
  std::erase_if(attacks, [](Attack attack) { return attack.from == attack.to; });
  return {graph.size(), std::move(attacks)};
}

auto within(const SmallSet& members) {
  return [members](Argument /*from*/, Argument to) { return members.has(to); };
}

}  // namespace

bool ZoneSearch::suits(const Game& game) {
  return game.name() == "argumento" && game.subject_count() <= SmallSet::capacity;
}

ZoneSearch::ZoneSearch(const Graph& graph, std::size_t most_bytes)
    : graph_(without_self_attacks(graph)),
      replies_(graph.size()),
      table_(graph.size(), most_bytes),
      record_(std::size_t{graph.size()} * graph.size(), 0.5F) {
  for (const auto [from, to] : graph_.attack_list()) replies_[to] |= SmallSet::of(from);
}

ZoneSearch::Reach ZoneSearch::reach_from(Argument last, SmallSet open) const {
  Reach reach;
  for (SmallSet layer = replies_[last] & open; !layer.empty();) {
    reach.set |= layer;
    SmallSet next;
    layer.for_each([&](Argument argument) {
      reach.members[reach.size++] = argument;
      next |= replies_[argument];
    });
    layer = (next & open) - reach.set;
  }
  return reach;
}

ZoneSearch::Playable ZoneSearch::play(Argument reply, Playable playable) {
  const std::size_t before = trail_.size();
  labels_.dismiss(graph_, reply, within(unused_), trail_);
  for (const Attack attack : std::span(trail_).subspan(before)) playable -= SmallSet::of(attack.to);
  return playable;
}

Zone ZoneSearch::take_back(const Proof& proof) {
  Zone zone = proof.zone;
  // What the move made out was playable before it, and then the winner needs its answer.
  auto attack = trail_.rbegin();
  for (; attack->from != attack->to; ++attack) {
    if (!zone.barred.has(attack->to)) continue;
    zone |= {SmallSet::of(attack->from), replies_[attack->from]};
    zone.barred -= SmallSet::of(attack->to);
  }
  const SmallSet move = SmallSet::of(attack->to);
  zone.barred -= move;
  if (proof.wins) zone.needed |= move;
  labels_.recall(graph_, within(unused_), trail_);
  return zone;
}

std::optional<Proof> ZoneSearch::glance(Argument last, Playable playable) const {
  if ((replies_[last] & playable).empty()) return Proof{true, {{}, replies_[last]}};
  for (const Argument reply : graph_.attackers(last)) {
    if (playable.has(reply) && labels_[reply] == Label::in) {
      return Proof{false, {SmallSet::of(reply), replies_[reply]}};
    }
  }
  return std::nullopt;
}

/// Favours a reply that a graded labelling finds strong, that has won before, and that leaves
/// little to search.
FOR_EACH_PROCESSOR float ZoneSearch::promise_of(Argument last, const Option& option) const {
  std::array<float, SmallSet::capacity> weakness;
  weakness.fill(1);
  const Reach reach = reach_from(option.reply, option.left);
  unsigned choices = 0;
  for (const Argument argument : reach.list()) {
    weakness[argument] = 0.65F;
    choices += (replies_[argument] & option.left).size() - 1;
  }
  const auto unanswered = [&](Argument argument) {
    float chance = 1;
    for (const Argument reply : graph_.attackers(argument)) chance *= weakness[reply];
    return chance;
  };
  for (int round = 0; round < 2; ++round) {
    for (const Argument argument : reach.list() | std::views::reverse) {
      weakness[argument] = 1 - unanswered(argument);
    }
  }
  const float promise = (0.4F + record_[last * graph_.size() + option.reply]) *
                        (0.1F + unanswered(option.reply)) /
                        static_cast<float>(1 + (replies_[option.reply] & option.left).size());
  // A float's bits are close to its binary logarithm. Each seven choices double the search.
  return static_cast<float>(std::bit_cast<std::uint32_t>(promise)) * 0x1p-23F -
         static_cast<float>(choices) / 7;
}

std::optional<Proof> ZoneSearch::search(Argument last, Playable playable) {
  if (positions_ >= most_positions_) return std::nullopt;
  const std::size_t started = positions_++;
  if (started % 1024 == 1023) control_->check();
  Proof proof{true, {{}, replies_[last] - playable}};
  const auto refutes = [&](const Proof& after) {
    const Zone zone = take_back(after);
    if (after.wins) proof = {};
    proof.zone |= zone;
    return after.wins;
  };
  const std::size_t first = options_.size();
  for (const Argument reply : graph_.attackers(last)) {
    if (!playable.has(reply)) continue;
    const Playable left = play(reply, playable);
    std::optional<Proof> known = glance(reply, left);
    if (const Proof* stored = known ? nullptr : table_.find(reply, left)) known = *stored;
    if (!known) {
      options_.push_back({reply, left});
      labels_.recall(graph_, within(unused_), trail_);
    } else if (refutes(*known)) {
      options_.resize(first);
      return proof;
    }
  }
  if (const auto open = std::span(options_).subspan(first); open.size() > 1) {
    for (Option& option : open) option.promise = promise_of(last, option);
    std::ranges::sort(open, {},
                      [](const Option& each) { return std::pair(each.promise, each.reply); });
  }
  while (options_.size() > first) {
    const Argument reply = options_.back().reply;
    options_.pop_back();
    const std::optional<Proof> after = search(reply, play(reply, playable));
    if (!after) return std::nullopt;
    float& record = record_[last * graph_.size() + reply];
    record += ((after->wins ? 1.0F : 0.0F) - record) / 16;
    if (refutes(*after)) options_.resize(first);
  }
  table_.store(last, proof, positions_ - started);
  return proof;
}

std::optional<Player> ZoneSearch::winner(const Game& game, std::size_t steps, std::size_t& taken,
                                         const Control& control) {
  const Player mover = game.player();
  const Argument last = game.history().back().move;
  SmallSet open{~std::uint64_t{0}, ~std::uint64_t{0}};
  for (const Ply ply : game.history()) open -= SmallSet::of(ply.move);
  for (Argument argument = 0; game.limited() && argument < graph_.size(); ++argument) {
    if (!game.knows(mover, argument)) open -= SmallSet::of(argument);
  }
  const Reach reach = reach_from(last, open);
  unused_ = reach.set;
  labels_.label(graph_, reach.list(), within(unused_));
  Playable playable;
  unused_.for_each([&](Argument argument) {
    if (labels_[argument] != Label::out) playable |= SmallSet::of(argument);
  });

  const std::size_t steps_per_position = 20 + graph_.attack_count();
  trail_.clear();
  options_.clear();
  positions_ = 0;
  most_positions_ = steps / steps_per_position;
  control_ = &control;
  std::optional<Proof> proof = glance(last, playable);
  if (const Proof* stored = proof ? nullptr : table_.find(last, playable)) proof = *stored;
  if (!proof) proof = search(last, playable);
  taken += (1 + positions_) * steps_per_position;
  if (!proof) return std::nullopt;
  return proof->wins ? other(mover) : mover;
}

}  // namespace arguarena
