#pragma once

#include <string>
#include <vector>

#include "experiments/config/variant.hpp"
#include "games/topic.hpp"

namespace arguarena {

/// An agent of an experiment, from a command line. Throws an InputError where it cannot play the
/// game unattended.
Choice read_contender(const std::string& text, const Spec& game);
/// Those that one item of a config's list stands for. A state, if given, is set in agents that have
/// one.
std::vector<Choice> read_contenders(Variant& variant, const JsonValue& item, const std::string& key,
                                    const Spec& game, const std::string& state = {});

/// Throws now what the agent would throw at its first game on one of the topics, such as a saved
/// table that is of another framework. It starts no program.
void check_fits(const Choice& contender, const Spec& game, const std::vector<Topic>& topics);

bool has_state(const Spec& agent);

}  // namespace arguarena
