#pragma once

#include "agents/induction/data/table.hpp"

namespace arguarena::induction {

/// The soybean table of R. S. Michalski and R. L. Chilausky, which is built into the program.
Table default_table();

/// The files as one table, or the default table where there are none.
Table load_table_or_default(const std::vector<std::string>& files,
                            Header header = Header::expected);

}  // namespace arguarena::induction
