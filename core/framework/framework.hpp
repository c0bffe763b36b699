#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/framework/graph.hpp"
#include "core/framework/names.hpp"

namespace arguarena {

/// The centre of a drawn argument, in pixels, with y downwards.
struct Position {
  double x = 0;
  double y = 0;

  bool operator==(const Position&) const = default;
};

struct ArgumentDetails {
  double weight = 1;
  double probability = 1;
  /// The claim that the argument makes.
  std::string text;
  std::optional<Position> position;

  bool operator==(const ArgumentDetails&) const = default;
};

struct AttackDetails {
  double weight = 1;
  double probability = 1;

  bool operator==(const AttackDetails&) const = default;
};

/// Named arguments and their attacks. It does not change; FrameworkBuilder makes one.
class Framework {
 public:
  Framework() = default;
  /// Names the arguments 1, 2, 3 and so on, which takes no memory.
  explicit Framework(Graph graph) : graph_(std::move(graph)) {}

  const Graph& graph() const { return graph_; }
  Argument size() const { return graph_.size(); }

  std::string name(Argument argument) const;
  std::optional<Argument> find(std::string_view name) const;
  /// Like find, but an unknown name gets an InputError that lists some valid ones.
  Argument at(std::string_view name) const;

  const ArgumentDetails& details(Argument argument) const;
  const AttackDetails& details(Attack attack) const;

  /// A hash of the names, in order, and the attacks. Stored files hold it, so it must not change.
  std::uint64_t fingerprint() const;

  bool operator==(const Framework& other) const;

 private:
  friend class FrameworkBuilder;

  Graph graph_;
  // Each of these stays empty where it would hold only defaults.
  Names names_;
  std::vector<ArgumentDetails> argument_details_;
  std::vector<AttackDetails> attack_details_;
};

}  // namespace arguarena
