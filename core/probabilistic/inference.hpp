#pragma once

#include "core/framework/framework.hpp"
#include "core/probabilistic/query.hpp"
#include "core/support/control.hpp"
#include "core/support/random.hpp"

namespace arguarena::probabilistic {

enum class Method {
  /// Exact while the budget lasts, and sampled after that.
  automatic,
  /// Throws BudgetExceeded rather than estimate.
  exact,
  sample
};

struct Settings {
  static constexpr double finest_precision = 1e-6;

  Method method = Method::automatic;
  /// Sampling goes on until no 95% interval has a larger half-width.
  double precision = 0.002;
  /// A number of worlds to sample instead, which is rounded up to a multiple of 64.
  std::optional<std::uint64_t> samples;
  /// Millions of steps that exact methods may take. It counts work, not time, so that a query gets
  /// the same answer on every machine.
  double budget = 50;
  std::uint64_t seed = default_seed;
};

/// The total probability of the worlds in which the query holds. In a world, each argument is
/// present with its probability, and so is each attack between present arguments, all
/// independently (Li, Oren and Norman's constellations).
///
///     const Query query{Semantics::admissible, Kind::set, {framework.at("b")}};
///     const double probability = infer(framework, query).front().chance.value();
std::vector<Answer> infer(const Framework& framework, const Query& query,
                          const Settings& settings = {}, const Control& control = {});

}  // namespace arguarena::probabilistic
