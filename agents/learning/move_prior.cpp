#include "agents/learning/move_prior.hpp"

namespace arguarena {

void MovePrior::switch_to(const Game& game, const QTable& saved) {
  fingerprint_ = game.topic().fingerprint;
  std::vector<Returns>& values = by_topic_[fingerprint_];
  if (values.empty()) {
    values.resize(std::size_t{game.subject_count()} *
                  (game.symmetric() ? 1 : 2 * game.kind_count()));
    for (std::size_t index = 0; index < values.size(); ++index)
      values[index] = saved.get(mix(fingerprint_, index), {});
  }
  values_ = values.data();
}

void MovePrior::for_each_value(const std::function<void(std::uint64_t, double)>& visit) const {
  for (const auto& [fingerprint, values] : by_topic_) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (values[index].own != 0) visit(mix(fingerprint, index), values[index].own);
    }
  }
}

}  // namespace arguarena
