#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/sat/cnf.hpp"
#include "core/support/control.hpp"

namespace arguarena::sat {

/// A model, as those of its deciding variables that are true, in rising order.
using Model = std::vector<Literal>;

/// Finds a model in which the literals hold, by any strong method.
using Guide = std::function<std::optional<Model>(std::span<const Literal>)>;

/// Visits each model once, in memory that does not grow, until `visit` gives false, which is then
/// the result. The first `deciding` variables must fix the others by unit propagation.
///
/// Plain backtracking is the fastest way where models lie close together. After `patience`
/// conflicts in a row, the guide is asked whether the present branch holds a model, and where.
bool for_each_model(const Cnf& cnf, int deciding, const Guide& guide, int patience,
                    const Control& control, const std::function<bool(const Model&)>& visit);

}  // namespace arguarena::sat
