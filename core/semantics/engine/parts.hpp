#pragma once

#include <optional>

#include "core/semantics/engine/question.hpp"

namespace arguarena::engine {

/// Some arguments of a graph, and the attacks among them, as a graph of its own.
class Part {
 public:
  const Graph& graph() const { return own_ ? *own_ : *whole_; }
  /// Its arguments, by their numbers in the whole graph.
  const Extension& members() const { return members_; }

  /// Renumbers for the whole graph, which keeps the order.
  Arguments outer(Arguments arguments) const;
  /// Renumbers for the part, and drops what lies outside it.
  Arguments inner(std::span<const Argument> arguments) const;
  Wish inner(const Wish& wish) const;

 private:
  friend class Splitter;

  const Graph* whole_ = nullptr;
  /// Absent where the part is the whole graph.
  std::optional<Graph> own_;
  Extension members_;
};

/// Disjoint sets of arguments in one array, for there can be millions.
class Groups {
 public:
  std::size_t size() const { return ends_.size() - 1; }
  std::span<const Argument> operator[](std::size_t group) const {
    return {arguments_.data() + ends_[group], arguments_.data() + ends_[group + 1]};
  }
  void add(std::span<const Argument> group);
  /// The groups' numbers, with that of the argument's group moved to the front. A group with a
  /// wish to meet is the most likely to fail.
  std::vector<std::size_t> starting_with(std::optional<Argument> argument) const;

 private:
  Arguments arguments_;
  std::vector<std::uint32_t> ends_{0};
};

/// Takes a graph apart. Each step looks only at the given arguments and their attacks, takes time
/// linear in those, and does not recurse. Sets go in and come out in rising order.
class Splitter {
 public:
  explicit Splitter(const Graph& graph) : graph_(graph), marks_(graph.size(), outside) {}

  /// The groups that no attack joins, smallest first.
  Groups independent(std::span<const Argument> arguments);
  /// The strongly connected components. Attacks between them go from earlier to later ones.
  Groups layers(std::span<const Argument> arguments);
  /// The seeds, and those of the arguments with a path to one.
  Extension ancestors(std::span<const Argument> arguments, std::span<const Argument> seeds);
  /// The independent groups that hold a seed, joined.
  Extension relatives(std::span<const Argument> arguments, std::span<const Argument> seeds);

  /// Barred arguments get a self-attack. That is just what an undecided attacker outside the part
  /// does to them: they cannot be in, and are out only if something that is in attacks them.
  Part cut(std::span<const Argument> arguments, std::span<const Argument> barred = {});

 private:
  static constexpr std::uint32_t outside = ~std::uint32_t{0};
  static constexpr std::uint32_t unseen = 0;

  void mark(std::span<const Argument> arguments, std::uint32_t value);
  /// Moves the unseen ones to the list, and marks them as outside.
  void collect(std::span<const Argument> arguments, Arguments& list);
  Extension reach(std::span<const Argument> arguments, std::span<const Argument> seeds,
                  bool both_ways);

  const Graph& graph_;
  /// All `outside` between steps.
  std::vector<std::uint32_t> marks_;
};

Extension all_arguments(const Graph& graph);
/// Sorts, and drops repeats.
Extension as_set(Arguments arguments);
Extension attackers_of(const Graph& graph, std::span<const Argument> arguments);

}  // namespace arguarena::engine
