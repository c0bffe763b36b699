#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/semantics/semantics.hpp"
#include "core/support/control.hpp"

namespace arguarena {

/// What answers the searches that remain once a framework is simplified. All give right answers;
/// tests and benchmarks choose one.
enum class Method { automatic, search, sat };

struct Verdict {
  bool accepted = false;
  /// An extension with a credulously accepted argument, or without a skeptically rejected one.
  std::optional<Extension> witness;
};

/// Gets each extension in turn, and gives false to stop.
using ExtensionVisitor = std::function<bool(const Extension&)>;

/// The five tasks under one semantics. Making one costs nothing, and the graph must outlive it.
/// Each task throws Cancelled or TimedOut when the control says so.
///
///     const Solver solver(framework.graph(), Semantics::preferred);
///     if (solver.skeptical(framework.at("a")).accepted) ...
class Solver {
 public:
  Solver(const Graph& graph, Semantics semantics, Control control = {},
         Method method = Method::automatic)
      : graph_(graph), semantics_(semantics), control_(std::move(control)), method_(method) {}

  /// DC: whether some extension holds the argument.
  Verdict credulous(Argument argument) const;
  /// DS: whether every extension holds it, which is so where there is no extension.
  Verdict skeptical(Argument argument) const;
  /// The same answers without a witness, which can be much harder to find.
  bool is_credulous(Argument argument) const;
  bool is_skeptical(Argument argument) const;

  /// SE. Only stable semantics can have none.
  std::optional<Extension> some_extension() const;
  /// EE: visits each extension once, as it is found.
  void for_each_extension(const ExtensionVisitor& visit) const;
  /// CE: the number of extensions in decimal digits, for it can pass any integer type.
  std::string count() const;

 private:
  const Graph& graph_;
  Semantics semantics_;
  Control control_;
  Method method_;
};

}  // namespace arguarena
