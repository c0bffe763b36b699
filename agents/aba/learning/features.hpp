#pragma once

#include "agents/aba/learning/knowledge.hpp"

namespace arguarena::aba {

inline constexpr std::size_t max_features = 5000;

/// An atom to cover or to avoid, by its position among those of one predicate.
using Item = std::uint32_t;
using Items = std::vector<Item>;
using FeatureId = std::uint32_t;

/// Which features each item has. A feature that holds in only some extensions cannot be relied on
/// to cover an item, nor to avoid it.
struct FeatureTable {
  std::vector<Feature> features;
  std::vector<std::size_t> spreads;
  /// For each item, in rising order.
  std::vector<std::vector<FeatureId>> sure;
  std::vector<std::vector<FeatureId>> possible;

  /// A number for each item, which is the same for twins: items that no feature tells apart.
  std::vector<std::uint32_t> kinds() const;
  FeatureTable without_constants() const;
};

/// The items that have a twin on the other side. The first `positives` items are one side.
Items torn_items(const std::vector<std::uint32_t>& kinds, std::size_t positives);

/// Reads features off the background's atoms about the items: single atoms, chains of two, and
/// comparisons with numbers. Where that leaves twins on both sides, it looks further at those.
FeatureTable describe(const Knowledge& knowledge, const std::vector<Terms>& items,
                      std::size_t positives, const Control& control);

}  // namespace arguarena::aba
