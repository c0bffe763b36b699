#pragma once

#include <array>

#include "core/semantics/engine/bits.hpp"
#include "games/analysis/small_set.hpp"

namespace arguarena {

/// All that a winning strategy in argumento relies on. It wins from the same argument wherever the
/// first set can still be played and none of the second can, whatever else has been used.
struct Zone {
  /// The winner's moves.
  SmallSet needed;
  /// The replies to them that the strategy has no answer for.
  SmallSet barred;

  void operator|=(const Zone& other) {
    needed |= other.needed;
    barred |= other.barred;
  }
};

struct Proof {
  /// Whether the argument just played wins.
  bool wins = false;
  Zone zone;
};

/// Keeps the latest proofs for each argument, and finds one that fits a position. Proofs are kept
/// apart by the effort that they took, so that the many cheap ones do not crowd out the dear.
class ZoneTable {
 public:
  ZoneTable(Argument size, std::size_t most_bytes) : shelves_(size), most_bytes_(most_bytes) {}

  const Proof* find(Argument last, SmallSet playable) const;
  void store(Argument last, const Proof& proof, std::size_t positions_searched);
  std::size_t bytes() const { return bytes_; }

 private:
  /// A ring of as many proofs as a block has bits.
  struct Shelf {
    /// For each argument, a bit for each proof that needs it, and then for each that bars it.
    std::vector<engine::Block> rows;
    std::vector<Proof> proofs;
    engine::Block filled;
    std::uint32_t next = 0;
  };

  static constexpr std::size_t grades = 4;

  std::vector<std::array<Shelf, grades>> shelves_;
  std::size_t most_bytes_;
  std::size_t bytes_ = 0;
};

}  // namespace arguarena
