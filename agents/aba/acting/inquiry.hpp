#pragma once

#include <deque>
#include <memory>

#include "core/aba/solving/reduct.hpp"
#include "core/aba/solving/search.hpp"

namespace arguarena::aba {

/// The stable extensions that observations have left standing, and what to observe next.
class Inquiry {
 public:
  /// Only extensions that fit the examples count, and there must be one. The framework must outlive
  /// it. `watched` holds every atom, other than an assumption, that will be asked about.
  Inquiry(const Framework& framework, const Demands& examples, std::vector<Atom> watched,
          Control control);
  Inquiry(const Inquiry&) = delete;
  Inquiry& operator=(const Inquiry&) = delete;

  /// Whether all of them derive the atom, none, or only some.
  Truth status(Atom atom);
  /// Keeps those that agree. The assumption's status must be open.
  void observe(Atom assumption, bool holds);

  struct Choice {
    Atom assumption;
    /// The undecided claims that it may help to decide.
    std::vector<Atom> claims;
  };
  /// The assumption whose answer tells most about the claims that answers can still decide. Of
  /// equals it takes the first.
  std::optional<Choice> best_question(std::span<const Atom> claims, std::span<const Atom> askable);
  /// Whether what holds of one atom can bear on the other.
  bool are_linked(Atom one, Atom other) const { return homes_[one] == homes_[other]; }

 private:
  struct Piece {
    Part part;
    std::unique_ptr<Search> search;
    /// For each atom, whether an extension without it and one with it are known to remain.
    Marks seen;
  };

  Search& search_of(Piece& piece);
  Literal literal(Atom atom);

  Demands examples_;
  Control control_;
  Reduct reduct_;
  std::deque<Piece> pieces_;
  std::vector<Piece*> homes_;
};

}  // namespace arguarena::aba
