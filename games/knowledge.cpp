#include "games/knowledge.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arguarena {

Knowledge::Knowledge(std::uint32_t subjects, double share, Random& random) : known_(subjects) {
  std::vector<std::uint32_t> drawn(subjects);
  std::iota(drawn.begin(), drawn.end(), 0);
  random.shuffle(drawn);
  drawn.resize(std::min<std::size_t>(subjects, std::max(1L, std::lround(share * subjects))));
  for (const std::uint32_t subject : drawn) learn(subject);
}

void Knowledge::learn(std::uint32_t subject) {
  if (known_[subject]) return;
  known_[subject] = true;
  subjects_.push_back(subject);
  hash_ ^= mix(subject);
}

}  // namespace arguarena
