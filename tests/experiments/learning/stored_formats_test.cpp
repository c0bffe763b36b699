#include <gmock/gmock.h>

#include "agents/agents.hpp"
#include "agents/match.hpp"
#include "games/games.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

std::filesystem::path fixture(const std::string& name) {
  return test::source_path("tests/fixtures/learning") / name;
}

/// The sum of the policy's ratings along some seeded games of its own. It changes if a stored key
/// is read another way.
double signature_of(const std::string& policy, const char* game_name, const char* topic) {
  const Spec game = games().parse(game_name);
  Spec spec(agents().find("policy"));
  spec.set("file", fixture(policy).string());
  const auto agent = make_agent(spec, game, 1);
  Match match(make_game(game, load_topic(game, fixture(topic))), agent.get(), agent.get());
  double sum = 0;
  for (int played = 0; played < 10; ++played) {
    for (match.start(); !match.over(); match.step()) {
      for (const double value : match.advice(*agent).values) sum += value;
    }
  }
  return sum;
}

TEST(StoredFormats, PoliciesOfVersionOneRateMovesAsTheyDid) {
  struct Sample {
    const char* policy;
    const char* game;
    const char* topic;
    double signature;
  };
  const std::vector<Sample> samples{
      {"q-full", "argumento", "framework.json", 9.9772},
      {"q-last", "argumento", "framework.json", 8.0192},
      {"q-pair", "argumento", "framework.json", 1.7650},
      {"q-level", "argumento", "framework.json", 6.2556},
      {"q-grounded", "grounded", "framework.json", 7.3444},
      {"q-preferred", "preferred", "framework.json", 0.0681},
      {"q-discussion", "discussion", "framework.json", 3.1258},
      {"q-debate", "debate", "base.kb", -479.6517},
      {"linear", "argumento", "framework.json", -17.1995},
      {"linear-preferred", "preferred", "framework.json", 3.1724},
      {"linear-debate", "debate", "base.kb", -1288.0339},
      {"modeller", "argumento", "framework.json", 54.5000},
  };
  for (const auto& [policy, game, topic, signature] : samples) {
    EXPECT_NEAR(signature_of(std::string(policy) + ".json.gz", game, topic), signature, 1e-3)
        << policy;
  }
}

}  // namespace
}  // namespace arguarena
