#pragma once

#include <functional>
#include <optional>

#include "core/aba/solving/reduct.hpp"
#include "core/support/control.hpp"

namespace arguarena::aba {

/// How the stable extensions agree with examples. Where there is none, neither holds.
struct Fit {
  bool some = false;
  bool all = false;
};

/// Answers questions about one framework, which must outlive it.
///
///     const Reasoner reasoner(framework);
///     const bool credulous = reasoner.stable({.derived = {claim}}).has_value();
///     const bool skeptical = !reasoner.stable({.underived = {claim}});
class Reasoner {
 public:
  explicit Reasoner(const Framework& framework, Control control = {})
      : reduct_(framework), control_(std::move(control)) {}

  /// A stable extension that meets the demands.
  std::optional<Extension> stable(const Demands& demands = {}) const;
  /// Visits each stable extension once, until `visit` gives false.
  void for_each_stable(const std::function<bool(const Extension&)>& visit) const;
  Fit fit(const Demands& examples) const;

  // These are for flat frameworks.

  /// An admissible set that derives the claim, as some complete and preferred extension then does.
  std::optional<Extension> admissible_with(Atom claim) const;
  /// An admissible set that grows into a preferred extension which does not derive the claim.
  std::optional<Extension> preferred_without(Atom claim) const;
  Extension preferred() const;

 private:
  Reduct reduct_;
  Control control_;
};

}  // namespace arguarena::aba
