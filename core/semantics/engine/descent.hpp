#pragma once

#include "core/semantics/engine/search_state.hpp"

namespace arguarena::engine {

/// The inner loop of BitSearch: where to branch, and when to go back.
template <std::size_t fixed_width>
class Descent {
 public:
  explicit Descent(BitSearch& search) : search_(search), state_(search) {}

  Progress run(std::uint64_t until) {
    while (search_.work_ < until) {
      const Branch branch = state_.propagate() ? narrowest_branch() : Branch{};
      if (branch.ways == no_demand && (search_.base_ != Semantics::complete || state_.close())) {
        return Progress::found;
      }
      if (branch.ways == 0 || branch.ways == no_demand) {
        if (!backtrack()) return Progress::exhausted;
      } else if (branch.ways == 1) {
        state_.choose(branch.argument);
      } else {
        descend(branch);
      }
    }
    return Progress::unfinished;
  }

 private:
  using Row = BitSearch::Row;

  static constexpr unsigned no_demand = ~0U;
  /// Of equally tight demands, this many offer their candidates.
  static constexpr std::size_t most_compared = 4;
  /// A look ahead tries this many candidates, and pays above a branch of this much work a block.
  static constexpr std::size_t most_probed = 20;
  static constexpr std::uint64_t large_branch = 40'000;

  /// One of `ways` candidates must be a member, and `argument` is the one to try.
  struct Branch {
    unsigned ways = 0;
    Argument argument = 0;
  };

  const Block* row(std::size_t index) const { return state_.row(index); }
  unsigned candidates_left() const { return state_.count(state_.bits_of(row(Row::candidates))); }
  Block open_demands(std::size_t block) const {
    return row(Row::unreached)[block] & row(Row::demanded)[block];
  }
  /// Those with at most three candidates.
  Block tight_demands(std::size_t block) const {
    return state_.below(2, block) & row(Row::demanded)[block];
  }

  void descend(Branch branch) {
    const unsigned left = candidates_left();
    if (state_.level().first_candidates == 0) {
      state_.level().first_candidates = left;
      state_.level().first_work = search_.work_;
    }
    if (left > search_.look_ahead_above_ && branch.ways <= 3 && !look_ahead(branch)) return;
    BitSearch::Level& level = state_.level();
    // However many ways there are, the first few take most of the work.
    const double share = level.share / std::min(branch.ways, 4U);
    level.share -= share;
    level.tried = branch.argument;
    state_.push_level(share);
    state_.choose(branch.argument);
  }

  bool backtrack() {
    const BitSearch::Level& level = state_.level();
    search_.share_done_ += level.share;
    if (search_.levels_.size() == 1) return false;
    // Each finished branch moves the point from which branches count as large.
    unsigned& limit = search_.look_ahead_above_;
    if (level.first_candidates != 0) {
      const bool was_large = search_.work_ - level.first_work > large_branch * state_.width();
      if (was_large && level.first_candidates < limit) {
        limit -= (limit - level.first_candidates + 7) / 8;
      }
      if (!was_large && level.first_candidates > limit) ++limit;
    }
    state_.pop_level();
    state_.exclude(state_.level().tried);
    return true;
  }

  /// Leaves the open demands with the lowest count in the set, and gives that count.
  unsigned tightest_demands(Block* tightest) const {
    state_.each_block([&](std::size_t block) { tightest[block] = open_demands(block); });
    if (!state_.any(state_.bits_of(tightest))) return no_demand;
    unsigned lowest = 0;
    for (unsigned plane = state_.level().planes; plane-- > 0;) {
      const Block* const bits = row(Row::counts + plane);
      if (state_.any([&](std::size_t block) { return tightest[block] - bits[block]; })) {
        state_.each_block([&](std::size_t block) { tightest[block] -= bits[block]; });
      } else {
        lowest |= 1U << plane;
      }
    }
    return lowest;
  }

  std::span<const Argument> candidates_for(std::span<const Argument> demands) {
    Block* const options = state_.scratch(0);
    state_.each_block([&](std::size_t block) { options[block] = {}; });
    for (const Argument demand : demands) {
      state_.each_block(
          [&](std::size_t block) { options[block] |= state_.reached_by(demand)[block]; });
    }
    return state_.candidates_in(options);
  }

  Branch narrowest_branch() {
    unsigned ways = tightest_demands(state_.scratch(0));
    const Block* clause = nullptr;
    for (std::size_t start = 0; start < search_.clauses_.size(); start += state_.width()) {
      const Block* const each = &search_.clauses_[start];
      const auto among = [&](Row set) {
        return [=, this](std::size_t block) { return each[block] & row(set)[block]; };
      };
      state_.charge(3);
      if (state_.any(among(Row::members))) continue;
      const unsigned left = state_.count(among(Row::candidates));
      if (left == 0) return {};
      if (left >= ways) continue;
      ways = left;
      clause = each;
    }
    if (ways == no_demand) return {no_demand};
    const auto demands = state_.list(search_.listed_, state_.bits_of(state_.scratch(0)));
    std::uint64_t best = 0;
    score(clause != nullptr
              ? state_.candidates_in(clause)
              : candidates_for(demands.first(std::min(demands.size(), most_compared))),
          [&](std::uint64_t scored) { best = std::max(best, scored); });
    return {ways, static_cast<Argument>(best)};
  }

  /// Gives each option with a score in the high half: how much it reaches, above all where few
  /// other ways are left. The best is the most likely member, and the rest fails sooner without it.
  template <class Visit>
  void score(std::span<const Argument> options, Visit visit) {
    Block* const tight = state_.scratch(1);
    Block* const tighter = state_.scratch(2);
    state_.each_block([&](std::size_t block) {
      tight[block] = state_.below(3, block);
      tighter[block] = state_.below(2, block);
    });
    for (const Argument option : options) {
      const auto reached = [&](const Block* set) -> std::uint64_t {
        return state_.count(
            [&](std::size_t block) { return state_.reaches(option)[block] & set[block]; });
      };
      visit((8 * reached(tighter) + 3 * reached(tight) + reached(row(Row::unreached))) << 32 |
            option);
    }
    state_.charge(50 + 12 * options.size());
  }

  /// Falls as the state nears a dead end.
  int slack() const {
    const unsigned tight = state_.count([&](std::size_t block) { return tight_demands(block); });
    const unsigned pairs = state_.count(
        [&](std::size_t block) { return tight_demands(block) - row(Row::counts)[block]; });
    const unsigned attackers =
        state_.defends() ? state_.count([&](std::size_t block) { return open_demands(block); }) : 0;
    return static_cast<int>(candidates_left()) - static_cast<int>(tight + 2 * (pairs + attackers));
  }

  void decide(Argument argument, bool as_member) {
    if (as_member) {
      state_.choose(argument);
    } else {
      state_.exclude(argument);
    }
  }

  /// Tries the best candidates both ways, and branches on the one that narrows both most (Li and
  /// Anbulagan 1997). Where one way fails at once, it takes the other and gives false.
  bool look_ahead(Branch& branch) {
    std::vector<std::uint64_t>& ranked = search_.ranked_;
    ranked.clear();
    const auto demands =
        state_.list(search_.listed_, [&](std::size_t block) { return tight_demands(block); });
    score(candidates_for(demands), [&](std::uint64_t scored) { ranked.push_back(scored); });
    const std::span probed(ranked.data(), std::min(ranked.size(), most_probed));
    std::partial_sort(ranked.data(), ranked.data() + probed.size(), ranked.data() + ranked.size(),
                      std::greater());
    const int before = slack();
    std::int64_t best = 0;
    for (const std::uint64_t scored : probed) {
      const auto option = static_cast<Argument>(scored);
      std::int64_t product = 1;
      for (const bool as_member : {true, false}) {
        state_.push_level(0);
        decide(option, as_member);
        const bool holds = state_.propagate();
        if (holds) product *= std::max(before - slack(), 0) + 1;
        state_.pop_level();
        state_.charge(40);
        if (holds) continue;
        decide(option, !as_member);
        return false;
      }
      if (product > best) branch.argument = option;
      best = std::max(best, product);
    }
    return true;
  }

  BitSearch& search_;
  SearchState<fixed_width> state_;
};

}  // namespace arguarena::engine
