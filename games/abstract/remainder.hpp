#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/semantics/grounded.hpp"
#include "core/support/random.hpp"

namespace arguarena {

/// What is left of a game of argumento: the argument just played, and the unused ones that a chain
/// of replies can still reach.
class Remainder {
 public:
  explicit Remainder(const Graph& graph) : graph_(graph) {}

  /// Starts from the argument just played, and follows the attackers that are `open`. Only the
  /// first `most` members have theirs followed.
  template <class Open>
  void collect(Argument last, Open open, std::size_t most = max_arguments) {
    if (visits_.empty()) {
      visits_.resize(graph_.size());
      members_.resize(graph_.size() + 1);
    }
    const std::uint64_t visit = ++visit_;
    visits_[last] = visit;
    members_[0] = last;
    std::size_t size = 1;
    for (std::size_t next = 0; next < std::min(size, most); ++next) {
      const auto attackers = graph_.attackers(members_[next]);
      work_ += 1 + attackers.size();
      // Without branches: which attackers are new cannot be predicted.
      for (const Argument attacker : attackers) {
        const bool fresh =
            static_cast<int>(visits_[attacker] != visit) & static_cast<int>(open(attacker));
        visits_[attacker] = fresh ? visit : visits_[attacker];
        members_[size] = attacker;
        size += fresh ? 1 : 0;
      }
    }
    size_ = size;
  }

  /// The argument just played comes first, and the others by their distance from it.
  std::span<const Argument> members() const { return {members_.data(), size_}; }
  bool contains(Argument argument) const { return visits_[argument] == visit_; }
  /// Whether `from` could be played in answer to `to`.
  bool answers(Argument from, Argument to) const {
    return static_cast<int>(contains(to)) & static_cast<int>(from != members_[0]) &
           static_cast<int>(from != to);
  }

  /// The same, as a mask for a labeller.
  auto attacks() const {
    return [this](Argument from, Argument to) { return answers(from, to); };
  }

  /// Gives the grounded label of the argument just played: in means that its player wins by force,
  /// and out that they lose. If it is undecided, only undecided arguments are worth playing, and
  /// the remainder shrinks to those.
  Label settle(GroundedLabeller& labeller);

  /// A guess at the chance that the argument just played wins, by a graded labelling.
  float strength();

  std::uint64_t key() const;
  /// The steps taken since the last call.
  std::size_t take_work() { return std::exchange(work_, 0); }

 private:
  const Graph& graph_;
  std::vector<std::uint64_t> visits_;
  std::uint64_t visit_ = 0;
  std::vector<Argument> members_;
  std::size_t size_ = 0;
  /// 1 for every argument, outside strength().
  std::vector<float> weakness_;
  std::size_t work_ = 0;
};

}  // namespace arguarena
