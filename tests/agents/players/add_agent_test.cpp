#include "agents/add_agent.hpp"

#include <cstdio>

#include <gmock/gmock.h>

#include "games/games.hpp"

namespace arguarena {
namespace {

struct Plain : Agent {};

struct Talker : Agent {
  Talker(const Spec& spec, std::uint64_t seed) : words(spec.text("mood") + std::to_string(seed)) {}
  std::optional<std::string> caveat() const override { return words; }
  std::string words;
};

/// Adds agents, and says what came of it. The registry is made once, so this needs a new process.
[[noreturn]] void add_and_report() {
  const auto report = [](const std::string& line) { std::fputs((line + ";").c_str(), stderr); };
  const auto try_to_add = [&](const char* name) {
    try {
      add_agent<Plain>({name, "Any move"});
    } catch (const std::logic_error& error) {
      report(error.what());
    }
  };
  add_agent<Talker>({"talker", "Talks", {Parameter::choice("mood", {"calm", "cross"}, "Mood")}});
  for (const char* name : {"Random", "talker", "self", "a:b", "plain"}) try_to_add(name);
  const Spec game = games().parse("argumento");
  report(*make_agent(agents().parse("talker:mood=cross"), game, 7)->caveat());
  report(agents().names().back());
  try_to_add("late");
  std::_Exit(0);
}

TEST(AddAgent, TakesNewNamesUntilTheAgentsAreInUse) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(add_and_report(), testing::ExitedWithCode(0),
              "'Random': the name is taken;.*'talker': the name is taken;.*'self': the name is "
              "taken;.*'a:b': a name has only[^;]*;cross7;plain;.*'late': the agents are already");
}

}  // namespace
}  // namespace arguarena
