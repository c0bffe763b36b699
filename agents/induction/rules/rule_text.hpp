#pragma once

#include <string>

#include "agents/induction/rules/premises.hpp"

namespace arguarena::induction {

inline constexpr std::size_t all_exceptions = ~std::size_t{0};

/// Such as "IF outlook = sunny AND wind <= 3 UNLESS (day = sunday) THEN play". Conditions that
/// follow from the others, and exceptions that cannot arise, are left out. Exceptions beyond the
/// given number are only counted.
std::string rule_text(const Rule& rule, const Premises& premises, std::size_t most_exceptions = 3);

/// Such as "support 11 of 12 rows".
std::string support_text(const Rule& rule);

/// A row and its class, such as "outlook = sunny, wind = 3 -> play".
std::string example_text(Row row, const Dataset& data);

/// Replaces control characters, so that a name cannot start a line of its own.
std::string on_one_line(std::string text);

}  // namespace arguarena::induction
