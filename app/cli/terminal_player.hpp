#pragma once

#include "agents/match.hpp"

namespace arguarena::cli {

/// Shows what was said since `shown`, and the legal moves, on standard error. Then it reads lines
/// until one names a legal move, and plays it. Throws an InputError where the input ends.
void ask_person(Match& match, std::size_t& shown);

/// Shows the moves from `shown` on, and moves it to the end.
void show_news(const Match& match, std::size_t& shown);

}  // namespace arguarena::cli
