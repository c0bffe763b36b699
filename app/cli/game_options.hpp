#pragma once

#include <string>

#include "app/cli/command.hpp"
#include "core/support/random.hpp"
#include "core/support/registry.hpp"

namespace arguarena::cli {

/// The options that every command about games has.
struct GameOptions {
  std::string game = "argumento";
  std::uint64_t seed = default_seed;
  bool json = false;
  double knowledge = 1;

  void add_to(Command& command);
  /// For the commands where agents play. It also lists them in --help.
  void add_with_agents_to(Command& command);

  Spec spec() const;
};

}  // namespace arguarena::cli
