#pragma once

#include <map>
#include <string>
#include <tuple>

#include "core/framework/framework.hpp"
#include "core/probabilistic/query.hpp"
#include "core/support/random.hpp"

namespace arguarena::test {

/// A random framework with at most so many probabilities other than 0 and 1.
Framework random_uncertain_framework(Random& random, Argument most_arguments, int most_uncertain);

/// In ConArg's syntax, for failure messages.
std::string show(const Framework& framework, const probabilistic::Query& query);

/// Every answer about a small framework, by trying every subset in every world.
class AllWorlds {
 public:
  explicit AllWorlds(const Framework& framework);

  std::vector<double> answers(const probabilistic::Query& query) const;
  /// The sets that are extensions in some world.
  std::vector<Extension> possible_sets(Semantics semantics) const;

 private:
  void add_world(const Extension& present, const std::vector<Attack>& attacks, double weight);

  std::map<std::tuple<Semantics, probabilistic::Kind, Extension>, double> totals_;
};

}  // namespace arguarena::test
