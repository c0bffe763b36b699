// Policies, models, NAME:key=value, addresses and outside agents' moves. An input is "KIND\fTEXT",
// where the kind is the letter of a case in run().
#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "agents/learning/policy.hpp"
#include "agents/net/address.hpp"
#include "agents/players/move_json.hpp"
#include "core/framework/generators.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/text.hpp"
#include "games/games.hpp"
#include "tests/fuzz/samples.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::fuzz {
namespace {

/// A game at its opening, on the topic that the stored policies were learnt on.
std::unique_ptr<Game> opened(const std::string& name) {
  static const auto folder = test::source_path("tests/fixtures/learning");
  static const Topic framework = load_topic(games().parse("argumento"), folder / "framework.json");
  static const Topic base = load_topic(games().parse("debate"), folder / "base.kb");
  const Spec spec(games().find(name));
  auto game = make_game(spec, games()[spec].on_framework ? framework : base);
  game->start(game->opening(game->opening_count() / 2));
  return game;
}

void play_policy(const Input& input) {
  const auto agent = read_policy(input);
  const auto game = opened(JsonValue::parse(input).at("game").string());
  agent->begin(*game, std::nullopt, Phase::playing);
  const Control control = Control().within(0.05);
  Random random;
  MoveList moves;
  for (game->list_moves(moves); !moves.empty() && game->history().size() < 4;
       game->list_moves(moves)) {
    const Move move = agent->choose({*game, moves, random, control});
    require(std::ranges::count(moves, move) > 0, "a policy plays legal moves");
    game->play(move);
  }
}

void apply_and_save(const Input& model, std::string_view table) {
  using namespace induction;
  const Input data = Input::from_text(std::string(table), "t");
  const Model read = apply_model(model, data, Header::present).model;
  for (const Prediction prediction : read.predict(read.data().all_rows())) {
    require(prediction.label != missing, "a model predicts a class for every row");
  }
  const std::string promise = "a model reads back";
  must_accept(promise, [&] {
    const Input saved = Input::from_text(model_json(read), "m");
    require(apply_model(saved, data, Header::present).model.text() == read.text(), promise);
  });
}

std::array<const Catalogue*, 5> catalogues() {
  return {&agents(), &games(), &families(), &induction::learners(), &induction::methods()};
}

void check_spec(const Catalogue& catalogue, const std::string& text) {
  const Spec spec = catalogue.parse(text);
  const std::string promise = "both forms of a choice read back";
  must_accept(promise, [&] {
    require(catalogue.parse(spec.full_form()) == spec && catalogue.parse(spec.short_form()) == spec,
            promise);
  });
}

void check_address(const std::string& text) {
  const std::string written = net::Address::parse(text).text();
  must_accept("an address reads back", [&] {
    require(net::Address::parse(written).text() == written, "an address reads back");
  });
}

void check_move(const std::string& game_name, const std::string& text) {
  const auto game = opened(game_name);
  MoveList moves;
  game->list_moves(moves);
  const auto move = read_move(text, *game, moves);
  if (!move) return;
  require(std::ranges::count(moves, *move) > 0, "only a legal move is read");
  require(read_move(move_json(*game, {*move, game->player()}).dump(), *game, moves) == move,
          "a move reads back");
}

void run(const std::string& bytes) {
  const std::vector<std::string> parts = parts_of(bytes, 2);
  const std::string& text = parts[1];
  switch (const char kind = parts[0][0]) {
    case 'p':
      try {
        return play_policy(Input::from_text(text, "p"));
      } catch (const TimedOut&) {
        return;  // A policy may ask for a long search.
      }
    case 't':
      return apply_and_save(Input::from_text(text, "m"), weather_table);
    case 'r':
      return apply_and_save(Input::from_text(text, "m"), trains);
    case 'a':
      return check_address(text);
    case 'm':
      return check_move("discussion", text);
    case 'd':
      return check_move("debate", text);
    default:
      check_spec(*catalogues()[static_cast<unsigned char>(kind - '0') % 5], text);
  }
}

/// The policy with its first few values and its last.
std::string shortened(const std::string& policy) {
  std::vector<std::string> lines = split(policy, '\n');
  if (lines.size() > 18) lines.erase(lines.begin() + 14, lines.end() - 4);
  return join(lines, "\n");
}

Seeds seeds() {
  Seeds made{"a\f[::1]:7000", "m\f{\"choice\": 0}", "m\f{\"argument\": 5, \"kind\": \"can be\"}",
             "d\f{\"statement\": \"abolish\", \"kind\": \"challenge\"}",
             "0\fexec:command=\"a, \"\"b\"\"\", timeout = 1e1"};
  for (const std::string& policy : files_in("tests/fixtures/learning", ".json.gz")) {
    made.push_back("p\f" + shortened(policy));
  }
  made.push_back("t\f" + files_in("tests/fixtures/induction", "model-1.json").at(0));
  made.push_back("r\f" + files_in("tests/fixtures/induction", "model-1-relational.json").at(0));
  char kind = '0';
  for (const Catalogue* catalogue : catalogues()) {
    for (const Entry& entry : catalogue->entries()) {
      if (std::ranges::count(entry.parameters, "", &Parameter::fallback) > 0) continue;
      made.push_back(std::string{kind, '\f'} + Spec(entry).full_form());
    }
    ++kind;
  }
  return made;
}

const Target stored("stored", seeds, run);

}  // namespace
}  // namespace arguarena::fuzz
