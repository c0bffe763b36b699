#pragma once

#include <optional>
#include <vector>

#include "core/aba/solving/reduct.hpp"
#include "core/support/control.hpp"

namespace arguarena::aba {

/// Which stable extensions must fit the examples. At least one must exist either way.
enum class Caution { every_extension, some_extension };

/// Finds out which atoms to add as facts, so that a framework fits its examples. The framework
/// falls into independent pieces, usually one for each individual, and each is searched alone.
class Additions {
 public:
  using Facts = std::vector<Atom>;

  /// `open` holds the atoms that may be added, each once, and those to prefer first.
  Additions(const Framework& framework, const Facts& open, Demands examples, Caution caution,
            Control control);
  Additions(const Additions&) = delete;
  Additions& operator=(const Additions&) = delete;

  struct Outcome {
    /// Absent where no additions make it fit.
    std::optional<Facts> facts;
    /// In that case, examples that cannot all be met. With none, there can be no stable extension.
    std::vector<Atom> blamed;
  };
  /// A set that fits, and of which none can be left out. It is a smallest one, except in a piece
  /// with too many subsets to try.
  Outcome smallest() const;

  /// Those candidates that spoil the fit of the facts: each alone or, if `together`, along with the
  /// earlier ones that did no harm.
  Facts harmful(const Facts& facts, const Facts& candidates, bool together) const;

  /// For each piece in which no extension fits: all minimal sets that make one fit.
  /// It is absent where some piece has none. Throws BudgetExceeded where one has over `most`.
  std::optional<std::vector<std::vector<Facts>>> remedies(std::size_t most) const;

 private:
  class Trial;
  struct Piece {
    Part part;
    Demands examples;
    Facts open;
    /// For each open atom, the part's assumption that stands for adding it.
    std::vector<Atom> picks;
  };

  Framework with_picks(const Framework& framework, const Facts& open);
  /// The examples that go against what is settled, whatever is added.
  std::vector<Atom> hopeless() const;

  Demands examples_;
  Caution caution_;
  Control control_;
  /// Open atoms that no rule or contrary names. Only their own example bears on them.
  Marks lone_;
  std::vector<std::pair<Atom, Atom>> picks_;
  Framework framework_;
  Reduct reduct_;
  std::vector<Piece> pieces_;
};

}  // namespace arguarena::aba
