#include "core/semantics/solver.hpp"

#include <algorithm>

#include "core/semantics/engine/enumeration.hpp"
#include "core/semantics/engine/ideal.hpp"
#include "core/semantics/engine/preferred.hpp"
#include "core/semantics/engine/ranges.hpp"
#include "core/semantics/engine/stable.hpp"

namespace arguarena {
namespace {

using namespace engine;

std::optional<Extension> if_met(Extension extension, const Wish& wish) {
  if (!wish.is_met_by(extension)) return std::nullopt;
  return extension;
}

/// An extension as wished for. Every task but enumeration comes down to this.
std::optional<Extension> find(const Graph& graph, Semantics semantics, const Wish& wish,
                              const Context& context) {
  context.control.check();
  switch (semantics) {
    case Semantics::conflict_free:
      if (!wish.wants_member()) return Extension();
      if (graph.attacks(*wish.argument, *wish.argument)) return std::nullopt;
      return Extension{*wish.argument};
    case Semantics::admissible:
      if (!wish.wants_member()) return Extension();
      return find_complete(graph, wish, context);
    case Semantics::complete:
      return find_complete(graph, wish, context);
    case Semantics::grounded:
      return if_met(Reduct(graph).extension(), wish);
    case Semantics::preferred:
      return find_preferred(graph, wish, context);
    case Semantics::stable:
      return find_stable(graph, wish, context);
    case Semantics::semi_stable:
      return find_semi_stable(graph, wish, context);
    case Semantics::stage:
      return find_stage(graph, wish, context);
    case Semantics::ideal:
      return find_ideal(graph, wish, context);
  }
  return std::nullopt;
}

}  // namespace

Verdict Solver::credulous(Argument argument) const {
  auto witness = find(graph_, semantics_, {argument, true}, {control_, method_});
  return {witness.has_value(), std::move(witness)};
}

Verdict Solver::skeptical(Argument argument) const {
  auto witness = find(graph_, semantics_, {argument, false}, {control_, method_});
  return {!witness.has_value(), std::move(witness)};
}

bool Solver::is_credulous(Argument argument) const {
  return find(graph_, semantics_, {argument, true, false}, {control_, method_}).has_value();
}

bool Solver::is_skeptical(Argument argument) const {
  return !find(graph_, semantics_, {argument, false, false}, {control_, method_}).has_value();
}

std::optional<Extension> Solver::some_extension() const {
  return find(graph_, semantics_, {}, {control_, method_});
}

void Solver::for_each_extension(const ExtensionVisitor& visit) const {
  if (semantics_ == Semantics::grounded || semantics_ == Semantics::ideal) {
    visit(*some_extension());
  } else {
    enumerate(graph_, semantics_, {control_, method_}, visit);
  }
}

std::string Solver::count() const {
  if (semantics_ == Semantics::grounded || semantics_ == Semantics::ideal) return "1";
  return count_extensions(graph_, semantics_, {control_, method_});
}

}  // namespace arguarena
