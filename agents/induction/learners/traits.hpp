#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "agents/induction/data/dataset.hpp"

namespace arguarena::induction {

/// A trait says that some path of features leads to a kind of thing, as "cars.load is a circle"
/// does. Traits are the simplest ways to specialise a pattern.
using Trait = std::uint32_t;

/// Numbers the traits of a relational dataset's rows.
class Traits {
 public:
  explicit Traits(const Dataset& data) : data_(data) {}

  /// Sorted.
  const std::vector<Trait>& of(Row row);
  /// For each node of a tidy term: its symbol at the end of its shortest path.
  std::vector<Trait> of_nodes(const Term& term);
  std::size_t size() const { return traits_.size(); }

 private:
  std::vector<std::uint32_t> paths_to_nodes(const Term& term);
  Trait trait(std::uint32_t path, Symbol symbol);

  const Dataset& data_;
  std::unordered_map<std::uint64_t, std::uint32_t> paths_;
  std::unordered_map<std::uint64_t, Trait> traits_;
  std::unordered_map<Row, std::vector<Trait>> rows_;
};

}  // namespace arguarena::induction
