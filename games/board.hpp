#pragma once

#include <cstdint>
#include <vector>

#include "core/support/random.hpp"

namespace arguarena {

/// A game's state as numbered cells that start at 0. It hashes them and can undo changes, so a
/// game's rules need only say what a move changes.
class Board {
 public:
  explicit Board(std::size_t size) : cells_(size) {}

  std::uint32_t operator[](std::size_t cell) const { return cells_[cell]; }
  std::uint64_t hash() const { return hash_; }

  void set(std::size_t cell, std::uint32_t value) {
    hash_ ^= hash_of(cell, cells_[cell]) ^ hash_of(cell, value);
    note(cell, value);
  }
  /// Sets a cell that the hash leaves out, because it only keeps count or follows from the others.
  void note(std::size_t cell, std::uint32_t value) {
    changes_.push_back({static_cast<std::uint32_t>(cell), cells_[cell]});
    cells_[cell] = value;
  }

  /// Begins a move.
  void mark() { marks_.push_back({changes_.size(), hash_}); }
  /// Restores the cells to the last mark.
  void undo() {
    restore(marks_.back());
    marks_.pop_back();
  }
  void clear() {
    restore({});
    marks_.clear();
  }

 private:
  struct Change {
    std::uint32_t cell;
    std::uint32_t before;
  };
  struct Mark {
    std::size_t changes = 0;
    std::uint64_t hash = 0;
  };

  static std::uint64_t hash_of(std::uint64_t cell, std::uint32_t value) {
    return mix(cell << 32 | value);
  }

  void restore(Mark mark) {
    for (; changes_.size() > mark.changes; changes_.pop_back()) {
      cells_[changes_.back().cell] = changes_.back().before;
    }
    hash_ = mark.hash;
  }

  std::vector<std::uint32_t> cells_;
  std::vector<Change> changes_;
  std::vector<Mark> marks_;
  std::uint64_t hash_ = 0;
};

}  // namespace arguarena
