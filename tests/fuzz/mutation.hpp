#pragma once

#include <string>

#include "core/support/random.hpp"

namespace arguarena::fuzz {

/// The text with one number, word, string, line or bracketed group replaced, repeated or dropped.
/// Unlike a change of bytes, that mostly keeps the syntax, and so reaches the code behind a parser.
std::string mutated(std::string text, Random& random);

}  // namespace arguarena::fuzz
