#include "core/semantics/semantics.hpp"

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena {
namespace {

struct Description {
  std::string_view name;
  std::string_view abbreviation;
  std::string_view definition;
};

/// In the order of Semantics.
constexpr std::array<Description, all_semantics.size()> descriptions{{
    {"conflict-free", "CF", "No member attacks a member."},
    {"admissible", "AD", "The set is conflict-free and attacks each of its attackers."},
    {"complete", "CO", "The set is admissible and holds every argument that it defends."},
    {"grounded", "GR", "The set is the smallest complete extension."},
    {"preferred", "PR", "The set is admissible and lies in no larger admissible set."},
    {"stable", "ST", "The set is conflict-free and attacks every argument outside it."},
    {"semi-stable", "SST",
     "The set is admissible, and no admissible set decides all that it decides and more."},
    {"stage", "STG",
     "The set is conflict-free, and no conflict-free set decides all that it decides and more."},
    {"ideal", "ID", "The set is the largest admissible set within every preferred extension."},
}};

const Description& description_of(Semantics semantics) {
  return descriptions[static_cast<std::size_t>(semantics)];
}

}  // namespace

std::string_view name_of(Semantics semantics) {
  return description_of(semantics).name;
}

std::string_view abbreviation_of(Semantics semantics) {
  return description_of(semantics).abbreviation;
}

std::string_view definition_of(Semantics semantics) {
  return description_of(semantics).definition;
}

Semantics semantics_named(std::string_view name) {
  std::vector<std::string> valid;
  for (const Semantics semantics : all_semantics) {
    if (equal_ignoring_case(name, name_of(semantics)) ||
        equal_ignoring_case(name, abbreviation_of(semantics))) {
      return semantics;
    }
    valid.emplace_back(name_of(semantics));
  }
  throw InputError(unknown_name("semantics", name, valid));
}

Labelling labelling_of(const Graph& graph, std::span<const Argument> members) {
  Labelling labels(graph.size(), Label::undecided);
  for (const Argument member : members) {
    for (const Argument target : graph.targets(member)) labels[target] = Label::out;
  }
  for (const Argument member : members) labels[member] = Label::in;
  return labels;
}

}  // namespace arguarena
