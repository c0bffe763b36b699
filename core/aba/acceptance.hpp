#pragma once

#include <string>
#include <vector>

#include "core/aba/document.hpp"
#include "core/aba/solving/reasoner.hpp"
#include "core/semantics/semantics.hpp"

namespace arguarena::aba {

struct Query {
  Atom claim;
  /// Stable or, on a flat framework, preferred or credulously complete.
  Semantics semantics = Semantics::stable;
  bool skeptical = false;
};

struct Acceptance {
  Query query;
  bool accepted = false;
  /// An extension that derives an accepted claim, or that lacks a skeptically rejected one. Under
  /// other semantics than stable it is an admissible set, which some extension holds.
  std::optional<Extension> witness;
};

/// A claim that every extension derives needs one more search for its witness, unless that is
/// waived.
Acceptance decide(const Reasoner& reasoner, const Query& query, bool with_witness = true);

/// One line of a derivation. A step without a rule is an assumption.
struct Step {
  Atom atom;
  std::optional<RuleId> rule;
};

/// A shallowest derivation of the claim from the extension. Each atom stands once, after those that
/// its rule needs. It is empty where the extension does not derive the claim.
std::vector<Step> derivation(const Framework& framework, const Extension& extension, Atom claim);

/// Numbered lines, such as "3. flies(tweety)  from 1, 2".
std::string derivation_text(const Document& document, const std::vector<Step>& steps);

/// The derivation of an accepted claim, or what stands in the way of one.
std::string explain(const Document& document, const Acceptance& acceptance);

}  // namespace arguarena::aba
