#pragma once

#include <string>
#include <vector>

#include "agents/induction/methods/debate.hpp"

namespace arguarena::induction {

/// What one turn says, a sentence to a line. Rules are cut short after so many exceptions.
std::vector<std::string> turn_lines(const Debate& debate, std::size_t turn,
                                    std::size_t most_exceptions = 3);

/// Every turn, and how the debate ended. It holds the counter-examples verbatim.
std::string transcript(const Debate& debate);

}  // namespace arguarena::induction
