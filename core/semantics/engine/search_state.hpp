#pragma once

#include "core/semantics/engine/bit_search.hpp"

namespace arguarena::engine {

/// Counts are kept in 4, 6, 8 or 16 rows, so that the loop over them can be unrolled.
constexpr unsigned rounded_planes(unsigned needed) {
  if (needed > 8) return 16;
  return std::max(4U, needed + needed % 2);
}

/// The deepest level of a BitSearch, and what follows from a choice there. A width of 0 stands for
/// any; a fixed one removes the loops over blocks. The counts are sliced by bit, so a few
/// instructions update or compare 512 of them.
template <std::size_t fixed_width>
class SearchState {
 public:
  using Row = BitSearch::Row;

  explicit SearchState(BitSearch& search)
      : search_(search),
        defends_(search.base_ == Semantics::admissible || search.base_ == Semantics::complete),
        leaving_(search.leaving_.data()) {
    enter_last_level();
  }

  BitSearch::Level& level() const { return *level_; }
  bool defends() const { return defends_; }
  /// Counts work that grows with the width of a row.
  void charge(std::size_t work_per_block) { search_.work_ += work_per_block * width(); }

  std::size_t width() const { return fixed_width != 0 ? fixed_width : search_.width_; }
  Block* row(std::size_t index) const { return state_ + index * width(); }
  Block* scratch(std::size_t index) const { return &search_.scratch_[index * width()]; }
  const Block* reaches(Argument argument) const { return &search_.reaches_[argument * width()]; }
  const Block* reached_by(Argument argument) const {
    return &search_.reached_by_[argument * width()];
  }

  template <class Visit>
  void each_block(Visit visit) const {
    for (std::size_t block = 0; block < width(); ++block) visit(block);
  }

  /// These take a set as a function from the number of a block to its bits.
  template <class Bits>
  bool any(Bits bits) const {
    Block all;
    each_block([&](std::size_t block) { all |= bits(block); });
    return all.any();
  }
  template <class Bits>
  unsigned count(Bits bits) const {
    unsigned sum = 0;
    each_block([&](std::size_t block) { sum += bits(block).count(); });
    return sum;
  }
  template <class Bits>
  std::span<const Argument> list(Arguments& buffer, Bits bits) const {
    Argument* end = buffer.data();
    each_block([&](std::size_t block) { end = bits(block).list(block * Block::size, end); });
    return {buffer.data(), end};
  }
  static auto bits_of(const Block* set) {
    return [set](std::size_t block) { return set[block]; };
  }
  std::span<const Argument> candidates_in(const Block* set) const {
    return list(search_.chosen_,
                [&](std::size_t block) { return set[block] & row(Row::candidates)[block]; });
  }

  void choose(Argument member) {
    set_bit(row(Row::members), member);
    each_block([&](std::size_t block) {
      leaving_[block] |= reaches(member)[block] | reached_by(member)[block];
      row(Row::unreached)[block] -= reaches(member)[block];
      if (defends_) row(Row::demanded)[block] |= reached_by(member)[block];
    });
  }

  void exclude(Argument argument) { set_bit(leaving_, argument); }

  /// Makes the argument a member, if it can be one.
  bool insist_on(Argument argument) {
    if (has_bit(row(Row::members), argument)) return true;
    if (!has_bit(row(Row::candidates), argument) || has_bit(leaving_, argument)) return false;
    choose(argument);
    return true;
  }

  void push_level(double share) {
    const unsigned planes = level_->planes;
    search_.levels_.push_back({share, planes});
    const std::size_t needed = search_.levels_.size() * search_.level_size();
    if (search_.states_.size() < needed) search_.states_.resize(needed);
    enter_last_level();
    const Block* const parent = state_ - search_.level_size();
    for (std::size_t block = 0; block < (Row::counts + planes) * width(); ++block) {
      state_[block].lanes = parent[block].lanes;
    }
  }

  void pop_level() {
    search_.levels_.pop_back();
    enter_last_level();
    each_block([&](std::size_t block) { leaving_[block] = {}; });
  }

  /// The unreached arguments whose count is below 2 to the given power.
  Block below(unsigned power, std::size_t block) const {
    Block low{row(Row::unreached)[block].lanes};
    for (unsigned plane = power; plane < level_->planes; ++plane) {
      low -= row(Row::counts + plane)[block];
    }
    return low;
  }

  /// Draws the consequences of the leaving candidates. False where a demand cannot be met.
  bool propagate() {
    Block* const lost = scratch(0);
    Block* const alone = scratch(1);
    Block* const forced = scratch(2);
    while (true) {
      uncount_leaving();
      each_block([&](std::size_t block) {
        const Block low = below(1, block);
        lost[block] = low - row(Row::counts)[block];
        alone[block] = low & row(Row::candidates)[block];
        forced[block] = low & row(Row::demanded)[block];
      });
      if (any([&](std::size_t block) { return lost[block] & forced[block]; })) return false;
      if (any(bits_of(forced))) {
        if (!meet_forced(forced)) return false;
      } else if (!defends_ || !drop_indefensible(lost, alone)) {
        return true;
      }
    }
  }

  /// Adds what the members defend. False where that is no candidate.
  bool close() {
    Block* const attacked = scratch(0);
    const Graph& graph = search_.graph_;
    each_block([&](std::size_t block) { attacked[block] = {}; });
    const auto add = [&](Argument member) {
      set_bit(row(Row::members), member);
      each_block([&](std::size_t block) { attacked[block] |= reaches(member)[block]; });
    };
    for (const Argument member : list(search_.listed_, bits_of(row(Row::members)))) add(member);
    for (bool grew = true; std::exchange(grew, false);) {
      charge(3 * Block::size);
      for (const Argument argument : graph.arguments()) {
        if (has_bit(attacked, argument) ||
            !std::ranges::all_of(graph.attackers(argument),
                                 [&](Argument attacker) { return has_bit(attacked, attacker); })) {
          continue;
        }
        if (!has_bit(row(Row::candidates), argument)) return false;
        add(argument);
        grew = true;
      }
    }
    return true;
  }

 private:
  void enter_last_level() {
    level_ = &search_.levels_.back();
    state_ = &search_.states_[(search_.levels_.size() - 1) * search_.level_size()];
  }

  template <unsigned planes>
  void subtract(std::span<const Argument> gone) {
    Block high;
    each_block([&](std::size_t block) {
      std::array<Block, planes> counts;
      for (unsigned plane = 0; plane < planes; ++plane) {
        counts[plane].lanes = row(Row::counts + plane)[block].lanes;
      }
      for (const Argument argument : gone) {
        Block borrow{reaches(argument)[block].lanes};
        for (Block& bits : counts) {
          bits ^= borrow;
          borrow &= bits;
        }
      }
      for (unsigned plane = 0; plane < planes; ++plane) {
        row(Row::counts + plane)[block].lanes = counts[plane].lanes;
        if (plane >= std::min<unsigned>(rounded_planes(planes - 2), 8)) {
          high |= counts[plane] & row(Row::unreached)[block];
        }
      }
    });
    if (planes > 4 && !high.any()) level_->planes = std::min(planes - 2, 8U);
    charge(20 + gone.size() * planes / 2);
  }

  void uncount_leaving() {
    const auto gone = candidates_in(leaving_);
    each_block([&](std::size_t block) {
      row(Row::candidates)[block] -= leaving_[block];
      leaving_[block] = {};
    });
    switch (level_->planes) {
      case 4:
        return subtract<4>(gone);
      case 6:
        return subtract<6>(gone);
      case 8:
        return subtract<8>(gone);
      default:
        return subtract<16>(gone);
    }
  }

  /// Each of these demands has one candidate left.
  bool meet_forced(const Block* forced) {
    for (const Argument demand : list(search_.listed_, bits_of(forced))) {
      if (!has_bit(row(Row::unreached), demand)) continue;
      const Argument only = candidates_in(reached_by(demand)).front();
      if (has_bit(leaving_, only)) return false;
      choose(only);
      charge(12);
    }
    return true;
  }

  /// No candidate attacks these arguments, so their targets cannot be members. The lost ones are
  /// no candidates themselves, and the others are.
  bool drop_indefensible(const Block* lost, const Block* alone) {
    if (!any([&](std::size_t block) { return lost[block] | alone[block]; })) return false;
    for (const Block* attackers : {alone, lost}) {
      for (const Argument attacker : list(search_.listed_, bits_of(attackers))) {
        each_block([&](std::size_t block) { leaving_[block] |= reaches(attacker)[block]; });
      }
      each_block([&](std::size_t block) {
        leaving_[block] -= attackers[block];
        row(Row::unreached)[block] -= attackers[block];
      });
    }
    return true;
  }

  BitSearch& search_;
  bool defends_;
  Block* leaving_;
  BitSearch::Level* level_ = nullptr;
  Block* state_ = nullptr;
};

}  // namespace arguarena::engine
