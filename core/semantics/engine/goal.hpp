#pragma once

#include "core/semantics/engine/question.hpp"

namespace arguarena::engine {

/// What a set must be like, besides being conflict-free, admissible, complete or stable.
struct Goal {
  Arguments members;
  Arguments excluded;
  /// Each of these is a member or is attacked by one.
  Arguments in_range;
  /// Each of these lists holds a member.
  std::vector<Arguments> one_of;

  static Goal of(const Wish& wish) {
    Goal goal;
    if (wish.argument) (wish.as_member ? goal.members : goal.excluded) = {*wish.argument};
    return goal;
  }

  void add(const Goal& more) {
    const auto append = [](auto& list, const auto& items) {
      list.insert(list.end(), items.begin(), items.end());
    };
    append(members, more.members);
    append(excluded, more.excluded);
    append(in_range, more.in_range);
    append(one_of, more.one_of);
  }
};

/// How a search with limited effort ended.
enum class Progress { unfinished, found, exhausted };

}  // namespace arguarena::engine
