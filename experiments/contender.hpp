#pragma once

#include <string>
#include <vector>

#include "experiments/config.hpp"
#include "games/topic.hpp"

namespace arguarena {

/// An agent in an experiment.
struct Contender {
  /// For tables and legends: short, and with paths as the user wrote them.
  std::string label;
  /// For the manifest: with every parameter, and with paths as the user wrote them.
  std::string resolved;
  Spec spec;
};

/// From a command line. Throws an InputError where it cannot play the game unattended.
Contender read_contender(const std::string& text, const Spec& game);
/// From a config. A state, if given, is set in agents that have one.
Contender read_contender(const Config& config, const JsonValue& value, const Spec& game,
                         const std::string& state = {});

/// Throws now what the agent would throw at its first game on one of the topics, such as a saved
/// table that is of another framework. It starts no program.
void check_fits(const Contender& contender, const Spec& game, const std::vector<Topic>& topics);

bool has_state(const Spec& agent);

}  // namespace arguarena
