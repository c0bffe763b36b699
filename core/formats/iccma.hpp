#pragma once

#include <iosfwd>

#include "core/framework/framework.hpp"
#include "core/support/input.hpp"

namespace arguarena {

/// Whether the text starts with "p af".
bool has_af_header(const Input& input);

/// ICCMA 2023: "p af N", then one attack "i j" to a line, counting from 1.
Framework read_iccma(const Input& input);
void write_iccma(const Framework& framework, std::ostream& stream);

/// Whether the names are the numbers from 1, in any order, and so survive being written.
bool has_iccma_names(const Framework& framework);

}  // namespace arguarena
