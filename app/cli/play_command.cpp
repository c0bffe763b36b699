#include <nlohmann/json.hpp>

#include "agents/agents.hpp"
#include "agents/learning/warm_up.hpp"
#include "agents/players/move_json.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/game_options.hpp"
#include "app/cli/terminal_player.hpp"
#include "games/games.hpp"

namespace arguarena::cli {
namespace {

struct PlayOptions {
  std::string file;
  std::array<std::string, 2> agents;
  std::optional<std::string> opening;
  std::uint64_t games = 1;
  std::optional<std::uint64_t> episodes;
  std::string reward = "grounded";
  GameOptions common;
};

/// Collects finished games as text, which takes a tenth of the memory of a JSON tree.
class Scoresheet {
 public:
  explicit Scoresheet(bool json) : json_(json) {}

  void add(const Match& match) {
    ++played_;
    ++(match.winner() ? wins_[seat_of(*match.winner())] : draws_);
    text_ += json_ ? (played_ == 1 ? "\n    " : ",\n    ") + as_json(match) : as_words(match);
  }

  void print_all(const PlayOptions& options) const {
    if (json_) print("{\n  \"games\": [");
    print(text_);
    print(json_ ? fmt::format(
                      "\n  ],\n  \"wins\": {{\"pro\": {}, \"opp\": {}}},\n  \"draws\": {}\n}}\n",
                      wins_[0], wins_[1], draws_)
                : fmt::format("Wins: {} for pro ({}), {} for opp ({}){}\n", wins_[0],
                              options.agents[0], wins_[1], options.agents[1],
                              draws_ == 0 ? "" : ", and " + counted(draws_, "draw")));
  }

 private:
  static std::string as_json(const Match& match) {
    Json game{{"moves", Json::array()},
              {"winner", match.winner() ? Json(name_of(*match.winner())) : Json()}};
    for (const Ply ply : match.game().history())
      game["moves"].push_back(move_json(match.game(), ply));
    game["rewards"] = {{"pro", match.rewards()[0]}, {"opp", match.rewards()[1]}};
    if (match.forfeit()) game["forfeit"] = *match.forfeit();
    return game.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

  std::string as_words(const Match& match) const {
    std::string words = fmt::format("Game {}\n", played_);
    for (const Ply ply : match.game().history()) {
      words +=
          fmt::format("  {}: {}\n", name_of(ply.player), match.game().describe(ply.move).sentence);
    }
    return words + "  " + match.verdict() + "\n";
  }

  bool json_;
  std::string text_;
  std::uint64_t played_ = 0;
  std::array<std::uint64_t, 2> wins_{};
  std::uint64_t draws_ = 0;
};

void play_with_person(Match& match) {
  std::size_t shown = 0;
  while (!match.over()) {
    if (match.awaits_person()) {
      ask_person(match, shown);
    } else {
      match.step(LongWork("Thinking").control());
    }
  }
  show_news(match, shown);
  note(match.verdict());
}

void run_play(const PlayOptions& options) {
  const Spec game = options.common.spec();
  const std::array specs{agents().parse(options.agents[0]), agents().parse(options.agents[1])};
  const Reward reward = make_reward(rewards().parse(options.reward));
  const Topic topic = load_topic(game, options.file);
  auto rules = make_game(game, topic);
  const auto opening =
      options.opening ? std::optional(rules->opening_named(*options.opening)) : std::nullopt;

  std::optional<LongWork> work(std::in_place, "Playing");
  std::array<ReadyAgent, 2> players;
  for (const std::size_t seat : {0, 1}) {
    players[seat] = make_ready_agent(specs[seat], game, {topic}, options.episodes,
                                     mix(options.common.seed, seat), work->control());
    if (players[seat].episodes > 0) {
      note(fmt::format("{} first played itself for {}.", options.agents[seat],
                       counted(players[seat].episodes, "episode")));
    }
  }
  if (!players[0].agent || !players[1].agent) {
    work.reset();  // So that Ctrl-C works at the prompt.
    note(games()[game].rules);
  }
  Match match(std::move(rules), players[0].agent.get(), players[1].agent.get(),
              {options.common.seed, options.common.knowledge, reward});
  Scoresheet sheet(options.common.json);
  for (std::uint64_t played = 0; played < options.games; ++played) {
    match.start(opening);
    if (work) {
      work->control().report(static_cast<double>(played) / static_cast<double>(options.games));
      match.play_on(work->control());
    } else {
      play_with_person(match);
    }
    sheet.add(match);
  }
  sheet.print_all(options);
  for (const std::size_t seat : {0, 1}) {
    const auto caveat = players[seat].agent ? players[seat].agent->caveat() : std::nullopt;
    if (caveat) note(options.agents[seat] + ": " + *caveat);
  }
}

}  // namespace

Command play_command() {
  Command command{"play", "Let two agents or people play"};
  auto& options = command.runs(run_play);
  command.add("FILE", options.file, "A framework, or for debate a knowledge base").required();
  command.add("--pro", options.agents[0], "The proponent, who opens").shown_as("AGENT").required();
  command.add("--opp", options.agents[1], "The opponent").shown_as("AGENT").required();
  command.add("--open", options.opening, "The opening (default: drawn for each game)")
      .shown_as("ARG");
  command.add("--games", options.games, "Number of games").range(1);
  command.add(
      "--episodes", options.episodes,
      "Self-play that q and linear get first (default: 5000, or fewer where games are long)");
  command.add("--reward", options.reward, "What the games pay; see train --help")
      .shown_as("REWARD");
  options.common.add_with_agents_to(command);
  return command;
}

}  // namespace arguarena::cli
