#pragma once

#include <optional>

#include "core/aba/solving/truth.hpp"

namespace arguarena::aba {

/// A framework of atoms that are still open, numbered anew.
struct Part {
  Framework framework;
  /// Each atom's number in the whole, in rising order.
  std::vector<Atom> origins;

  /// The part's number for an atom of the whole.
  std::optional<Atom> find(Atom origin) const;
  /// Those demands on the whole that concern this part, in its numbers.
  Demands within(const Demands& demands) const;
};

/// A framework without what is settled, and without what bears on nothing.
class Reduct {
 public:
  /// The framework must outlive it.
  explicit Reduct(const Framework& framework) : framework_(framework), truth_(settle(framework)) {}

  Truth truth(Atom atom) const { return truth_[atom]; }
  /// Whether nothing that is settled goes against the demands.
  bool allows(const Demands& demands) const;

  /// All that the given atoms depend on, which decides them under complete and preferred semantics.
  Part around(std::span<const Atom> atoms) const;
  /// Also every open assumption and constraint, since any of them can rule out a stable extension.
  Part whole(std::span<const Atom> atoms = {}) const;
  /// The same in independent pieces. A stable extension combines one of each piece.
  std::vector<Part> pieces(std::span<const Atom> atoms) const;

  /// The extension of the whole, given the atoms that hold in a part.
  Extension complete(const Part& part, const Marks& holding) const;

 private:
  struct Selection {
    std::vector<Atom> atoms;
    std::vector<RuleId> rules;
  };

  bool is_alive(RuleId rule) const;
  Selection select(std::span<const Atom> atoms, bool everything) const;
  /// `numbers` is scratch space with room for every atom.
  Part make_part(Selection selection, std::vector<Atom>& numbers) const;

  const Framework& framework_;
  std::vector<Truth> truth_;
};

}  // namespace arguarena::aba
