#pragma once

#include <iosfwd>

#include "core/framework/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// ASPARTIX facts "arg(a)." and "att(a,b).", with ConArg's probabilities: "att(a,b):-0.6."
Framework read_apx(const Input& input);
void write_apx(const Framework& framework, std::ostream& stream);

}  // namespace arguarena
