#pragma once

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "core/probabilistic/engine/constellation.hpp"
#include "core/support/control.hpp"

namespace arguarena::probabilistic {

/// Asks the solver about one world after another. Worlds fall into small pieces that no attack
/// joins, and the same pieces keep coming, so it remembers what the solver said about each shape.
class Referee {
 public:
  struct Ruling {
    /// Whether the marked arguments are an extension or, for other queries, whether there is one.
    bool stands = true;
    /// The marked arguments that are accepted, where it stands.
    std::vector<Argument> accepted;
  };

  Referee(const Problem& problem, const Control& control)
      : query_(problem.query), control_(control.quiet()), numbers_(problem.model.size()) {}

  void start_world();
  void add(Argument argument, bool marked);
  /// Both ends must have been added.
  void add(const Link& link);
  const std::vector<Argument>& arguments() const { return arguments_; }
  const Ruling& rule();

  /// The work so far, in steps of the budget.
  double steps() const { return steps_; }

 private:
  /// A piece in its own numbering: its size, each argument's mark, and the ends of each attack.
  using Shape = std::vector<std::uint32_t>;

  struct Piece {
    std::vector<Argument> arguments;
    Shape shape;
    bool has_mark = false;
  };

  std::uint32_t root_of(std::uint32_t number);
  /// Fills the first pieces, and says how many.
  std::size_t split();
  const Ruling& recall(const Shape& shape);
  Ruling solve(const Shape& shape) const;

  const Query& query_;
  Control control_;
  double steps_ = 0;
  Ruling ruling_;

  // The world, whose arguments are numbered in the order of adding.
  std::vector<std::uint32_t> numbers_;
  std::vector<Argument> arguments_;
  std::vector<bool> marks_;
  std::vector<Attack> attacks_;
  std::vector<std::uint32_t> parents_;

  std::vector<Piece> pieces_;
  /// For each of the world's arguments, its piece and its number there.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> homes_;
  boost::unordered_flat_map<Shape, Ruling> known_;
  std::size_t known_words_ = 0;
};

}  // namespace arguarena::probabilistic
