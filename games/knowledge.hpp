#pragma once

#include <cstdint>
#include <vector>

#include "core/support/random.hpp"

namespace arguarena {

/// The subjects that one player knows, and so can put forward.
class Knowledge {
 public:
  Knowledge() = default;
  /// Draws the given share of the subjects, and at least one.
  Knowledge(std::uint32_t subjects, double share, Random& random);

  bool knows(std::uint32_t subject) const { return known_[subject]; }
  void learn(std::uint32_t subject);

  const std::vector<std::uint32_t>& subjects() const { return subjects_; }
  std::uint64_t hash() const { return hash_; }

 private:
  std::vector<bool> known_;
  std::vector<std::uint32_t> subjects_;
  std::uint64_t hash_ = 0;
};

}  // namespace arguarena
