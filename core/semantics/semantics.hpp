#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "core/framework/graph.hpp"
#include "core/semantics/labelling.hpp"

namespace arguarena {

enum class Semantics {
  conflict_free,
  admissible,
  complete,
  grounded,
  preferred,
  stable,
  semi_stable,
  stage,
  ideal
};

inline constexpr std::array all_semantics{
    Semantics::conflict_free, Semantics::admissible, Semantics::complete,
    Semantics::grounded,      Semantics::preferred,  Semantics::stable,
    Semantics::semi_stable,   Semantics::stage,      Semantics::ideal};

/// Such as "semi-stable".
std::string_view name_of(Semantics semantics);
/// The competition's short form, such as "SST".
std::string_view abbreviation_of(Semantics semantics);
/// One sentence that says which sets are its extensions.
std::string_view definition_of(Semantics semantics);
/// Takes a name or a short form, in any letter case. Others get an InputError with the valid ones.
Semantics semantics_named(std::string_view name);

/// A set of arguments, in rising order.
using Extension = std::vector<Argument>;

/// Members are in, what they attack is out, and the rest is undecided.
Labelling labelling_of(const Graph& graph, std::span<const Argument> members);

}  // namespace arguarena
