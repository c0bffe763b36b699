#include "tests/bench/train/bare_loop.hpp"

#include <array>
#include <utility>
#include <vector>

#include "core/support/random.hpp"

namespace arguarena::bench {
namespace {

class FloatTable {
 public:
  float get(std::uint64_t key) const { return values_[slot_of(key)]; }

  float& at(std::uint64_t key) {
    if (10 * size_ > 7 * keys_.size()) grow();
    const std::size_t slot = slot_of(key);
    size_ += std::exchange(keys_[slot], key) == 0 ? 1 : 0;
    return values_[slot];
  }

 private:
  std::size_t slot_of(std::uint64_t key) const {
    const std::size_t mask = keys_.size() - 1;
    std::size_t slot = key & mask;
    while (keys_[slot] != key && keys_[slot] != 0) slot = (slot + 1) & mask;
    return slot;
  }

  void grow() {
    const auto keys = std::exchange(keys_, std::vector<std::uint64_t>(2 * keys_.size()));
    const auto values = std::exchange(values_, std::vector<float>(keys_.size()));
    for (std::size_t old = 0; old < keys.size(); ++old) {
      if (keys[old] == 0) continue;
      const std::size_t slot = slot_of(keys[old]);
      keys_[slot] = keys[old];
      values_[slot] = values[old];
    }
  }

  std::vector<std::uint64_t> keys_ = std::vector<std::uint64_t>(1 << 16);
  std::vector<float> values_ = std::vector<float>(1 << 16);
  std::size_t size_ = 0;
};

}  // namespace

std::uint64_t run_bare_loop(const Graph& graph, bool full_state, std::uint64_t episodes) {
  Random random;
  std::vector<std::array<std::uint64_t, 3>> codes(graph.size());  // As used, as last, as move.
  for (auto& code : codes) code = {full_state ? random.bits() : 0, random.bits(), random.bits()};
  std::vector<std::uint64_t> used_in(graph.size());
  std::vector<Argument> legal(graph.size() + 1);
  FloatTable table;
  std::uint64_t moves = 0;
  for (std::uint64_t episode = 1; episode <= episodes; ++episode) {
    std::uint64_t used = 0;
    std::uint64_t waiting = 0;
    for (Argument last = random.below(graph.size());; ++moves) {
      used_in[last] = episode;
      used ^= codes[last][0];
      const std::uint64_t state = used ^ codes[last][1];
      std::size_t count = 0;
      Argument choice = 0;
      float best = -1;
      for (const Argument attacker : graph.attackers(last)) {
        if (used_in[attacker] == episode) continue;
        const float value = table.get(state ^ codes[attacker][2]);
        if (count == 0 || value > best) {
          best = value;
          choice = attacker;
        }
        legal[count++] = attacker;
      }
      if (waiting != 0) {
        float& value = table.at(waiting);
        value += 0.1F * (-0.9F * best - value);
      }
      if (count == 0) break;
      last = random.chance(0.1) ? legal[random.below(count)] : choice;
      waiting = state ^ codes[last][2];
    }
  }
  return moves;
}

}  // namespace arguarena::bench
