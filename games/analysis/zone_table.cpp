#include "games/analysis/zone_table.hpp"

#include <algorithm>
#include <utility>

namespace arguarena {

using engine::Block;

FOR_EACH_PROCESSOR const Proof* ZoneTable::find(Argument last, SmallSet playable) const {
  const auto size = static_cast<Argument>(shelves_.size());
  for (const Shelf& shelf : shelves_[last]) {
    if (shelf.proofs.empty()) continue;
    Block fitting = shelf.filled;
    const Block* row = shelf.rows.data();
    for (Argument first = 0; first < size && fitting.any(); first += 16) {
      std::uint64_t bits = (first < 64 ? playable.low : playable.high) >> first % 64;
      for (Argument left = std::min(16U, size - first); left > 0; --left, bits >>= 1, row += 2) {
        fitting -= row[bits & 1];
      }
    }
    if (const unsigned words = fitting.used_words(); words != 0) {
      const int word = std::countr_zero(words);
      return &shelf.proofs[64 * word + std::countr_zero(fitting.lanes[word])];
    }
  }
  return nullptr;
}

void ZoneTable::store(Argument last, const Proof& proof, std::size_t positions_searched) {
  constexpr std::size_t bits_per_grade = 5;
  const std::size_t grade = (std::bit_width(positions_searched) - 1) / bits_per_grade;
  Shelf& shelf = shelves_[last][std::min(grade, grades - 1)];
  if (shelf.proofs.empty()) {
    const std::size_t more = 2 * shelves_.size() * sizeof(Block) + Block::size * sizeof(Proof);
    if (bytes_ + more > most_bytes_) return;
    bytes_ += more;
    shelf.rows.resize(2 * shelves_.size());
  }
  const std::uint32_t place = std::exchange(shelf.next, (shelf.next + 1) % Block::size);
  if (place == shelf.proofs.size()) shelf.proofs.emplace_back();
  const auto flip = [&](SmallSet before, SmallSet after, std::size_t side) {
    ((before - after) | (after - before)).for_each([&](Argument argument) {
      shelf.rows[2 * argument + side].lanes[place / 64] ^= std::uint64_t{1} << place % 64;
    });
  };
  const Zone old = std::exchange(shelf.proofs[place], proof).zone;
  flip(old.needed, proof.zone.needed, 0);
  flip(old.barred, proof.zone.barred, 1);
  set_bit(&shelf.filled, place);
}

}  // namespace arguarena
