#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/support/registry.hpp"
#include "games/game.hpp"

namespace arguarena {

struct GameType {
  std::unique_ptr<Game> (*make)(const Topic&, const Spec&);
  /// A short paragraph for players.
  std::string_view rules;
  /// Whether it is played on a framework. Those games have no draws, and can be analysed exactly.
  bool on_framework;
};

/// The first is the default.
const Registry<GameType>& games();

/// Reads a framework or a knowledge base, whichever the game is played on.
Topic load_topic(const Spec& game, const std::filesystem::path& path);

/// Throws an InputError for a topic that the game cannot be played on.
std::unique_ptr<Game> make_game(const Spec& game, const Topic& topic);

}  // namespace arguarena
