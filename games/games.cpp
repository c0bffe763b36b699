#include "games/games.hpp"

#include "core/formats/framework_file.hpp"
#include "core/support/error.hpp"
#include "games/all_games.hpp"

namespace arguarena {
namespace {

template <GameRules Rules>
std::unique_ptr<Game> make(const Topic& topic, const Spec& spec) {
  if constexpr (std::constructible_from<Rules, Topic, Spec>) {
    return std::make_unique<Rules>(topic, spec);
  } else {
    return std::make_unique<Rules>(topic);
  }
}

template <GameRules... Each>
std::vector<Registry<GameType>::Item> items(GameList<Each...> /*list*/) {
  return {{Each::entry(), {make<Each>, Each::rules(), std::derived_from<Each, ArgumentGame>}}...};
}

}  // namespace

const Registry<GameType>& games() {
  static const Registry<GameType> registry("game", items(AllGames()));
  return registry;
}

Topic load_topic(const Spec& game, const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  const bool on_framework = games()[game].on_framework;
  if (on_framework ? format_ending(path) == ".kb" : format_named_by(path).has_value()) {
    throw InputError(path.string(), 0,
                     on_framework
                         ? "a knowledge base is for the game 'debate', not " + game.name()
                         : game.name() + " is played on a knowledge base, not a framework");
  }
  if (on_framework) return {name, load_framework(path)};
  return {name, std::make_shared<const KnowledgeBase>(read_knowledge_base(Input::open(path)))};
}

std::unique_ptr<Game> make_game(const Spec& game, const Topic& topic) {
  const GameType& type = games()[game];
  if (type.on_framework != (topic.framework != nullptr)) {
    throw InputError(
        topic.name, 0,
        game.name() + " is played on a " + (type.on_framework ? "framework" : "knowledge base"));
  }
  if (topic.framework && topic.framework->size() == 0) {
    throw InputError(topic.name, 0, "there is no argument to open a game with");
  }
  return type.make(topic, game);
}

}  // namespace arguarena
