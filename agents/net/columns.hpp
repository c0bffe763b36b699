#pragma once

#include "agents/net/room.hpp"
#include "agents/net/site.hpp"

namespace arguarena::net {

/// Narrows the schema to the columns that every site offers, under the names that the first to
/// offer them uses. Where a site lacks one, the result is an InputError.
induction::Schema share_columns(Room& room, const induction::Table& table, induction::Schema schema,
                                std::vector<std::string>& notes);

/// Notes the values that only one site knows. Sites that write one thing in two ways, as "M" and
/// "male", would argue past each other.
void compare_values(Room& room, const std::vector<Vocabulary>& own,
                    std::vector<std::string>& notes);

}  // namespace arguarena::net
