#pragma once

#include "agents/aba/learning/additions.hpp"
#include "agents/aba/learning/features.hpp"

namespace arguarena::aba {

struct Default;

/// Rules for one head.
struct Definition {
  std::vector<Default> rules;
  /// Items that stay facts, because a twin on the other side keeps any rule from taking them.
  Items named;
};

/// A rule that holds but for its exceptions, which define the contrary of its assumption.
struct Default {
  std::vector<FeatureId> body;
  /// The items that it answers for.
  Items covered;
  /// Those that its body lets in wrongly.
  Items excepted;
  Definition exceptions;
  /// It is an exception that meets twins from both sides. The assumption that it attacks attacks it
  /// back, so some extension makes the right choice for each.
  bool is_contested = false;

  bool is_defeasible() const { return !excepted.empty() || is_contested; }
};

/// Covers the first `positives` items and none of the others. It tries a few ways to trade longer
/// bodies against exceptions, with and without constants, and keeps the shortest result.
Definition cover(const FeatureTable& table, std::size_t positives, Caution caution,
                 const Control& control);

}  // namespace arguarena::aba
