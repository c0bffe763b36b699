#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

namespace arguarena {

/// An argument's position in its framework, from 0.
using Argument = std::uint32_t;

inline constexpr std::size_t max_arguments = 50'000'000;
inline constexpr std::size_t max_attacks = 500'000'000;

struct Attack {
  Argument from;
  Argument to;

  auto operator<=>(const Attack&) const = default;
};

/// An attack relation in flat arrays. Neighbours are sorted, and each appears once.
class Graph {
 public:
  Graph() = default;
  /// The attacks may repeat and come in any order. Their ends must be below the size.
  Graph(std::size_t size, std::vector<Attack> attacks);

  Argument size() const { return static_cast<Argument>(targets_.starts.size() - 1); }
  auto arguments() const { return std::views::iota(Argument{0}, size()); }
  std::size_t attack_count() const { return targets_.ends.size(); }

  std::span<const Argument> attackers(Argument argument) const { return attackers_.row(argument); }
  std::span<const Argument> targets(Argument argument) const { return targets_.row(argument); }
  bool attacks(Argument from, Argument to) const { return attack_index({from, to}).has_value(); }

  /// Every attack, sorted.
  std::vector<Attack> attack_list() const;
  /// An attack's position in attack_list().
  std::optional<std::size_t> attack_index(Attack attack) const;

  bool operator==(const Graph& other) const { return targets_ == other.targets_; }

 private:
  struct Rows {
    std::vector<std::uint32_t> starts{0};
    std::vector<Argument> ends;

    std::span<const Argument> row(Argument argument) const {
      return {ends.data() + starts[argument], ends.data() + starts[argument + 1]};
    }
    template <class ForEachPair>
    void fill(std::size_t size, std::size_t count, ForEachPair for_each_pair);
    void sort_and_merge();

    bool operator==(const Rows&) const = default;
  };

  Rows targets_;
  Rows attackers_;
};

}  // namespace arguarena
