#pragma once

#include <cstdint>
#include <deque>

#include "core/probabilistic/engine/labels.hpp"

namespace arguarena::probabilistic {

/// One bit for each of 64 worlds.
using Lanes = std::uint64_t;
inline constexpr int lane_count = 64;

/// Grows labels from nothing to the grounded labelling. Arguments that have not joined stay
/// undecided, so what is decided among the others is final.
class Grounding {
 public:
  explicit Grounding(const Worlds<Lanes>& worlds)
      : worlds_(worlds), labels_(worlds.model.size()), states_(worlds.model.size()) {}

  const Labels<Lanes>& labels() const { return labels_; }
  const std::vector<Argument>& joined() const { return joined_; }
  bool has_joined(Argument argument) const { return states_[argument] != State::outside; }

  void join(Argument argument) {
    joined_.push_back(argument);
    wake(argument);
  }

  void settle() {
    while (!waiting_.empty()) {
      const Argument argument = waiting_.front();
      waiting_.pop_front();
      states_[argument] = State::settled;
      const Lanes in = worlds_.defended(argument, labels_.out);
      const Lanes out = worlds_.defeated(argument, labels_.in);
      if (in == labels_.in[argument] && out == labels_.out[argument]) continue;
      labels_.in[argument] = in;
      labels_.out[argument] = out;
      for (const Argument target : worlds_.model.graph().targets(argument)) {
        if (states_[target] == State::settled) wake(target);
      }
    }
  }

  void clear() {
    for (const Argument argument : joined_) {
      labels_.in[argument] = labels_.out[argument] = 0;
      states_[argument] = State::outside;
    }
    joined_.clear();
  }

 private:
  enum class State : std::uint8_t { outside, waiting, settled };

  void wake(Argument argument) {
    states_[argument] = State::waiting;
    waiting_.push_back(argument);
  }

  const Worlds<Lanes>& worlds_;
  Labels<Lanes> labels_;
  std::vector<State> states_;
  std::vector<Argument> joined_;
  std::deque<Argument> waiting_;
};

}  // namespace arguarena::probabilistic
