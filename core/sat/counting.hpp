#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include "core/sat/cnf.hpp"
#include "core/support/control.hpp"

namespace arguarena::sat {

using Count = boost::multiprecision::cpp_int;

/// Counts models without visiting them: it multiplies over the independent parts that each choice
/// leaves, and remembers the parts that it has counted (Bacchus, Dalmao and Pitassi 2003). Fast
/// where the formula is close to a tree. Throws BudgetExceeded where the choices nest too deeply.
Count count_models(const Cnf& cnf, const Control& control);

}  // namespace arguarena::sat
