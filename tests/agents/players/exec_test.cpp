#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "agents/agents.hpp"
#include "agents/match.hpp"
#include "core/framework/generators.hpp"
#include "games/games.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

using testing::HasSubstr;

/// Shell scripts as the opponent, on a framework where it must answer the opening.
class Bots : public testing::Test {
 protected:
  std::unique_ptr<Agent> bot(const std::string& script, const std::string& timeout = "20") {
    const std::string file =
        folder.write("my bot.sh", "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n" + script + "\n");
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return make_agent(agents().parse("exec:command=" + file + ",timeout=" + timeout), game, 1);
  }

  /// The reason for the forfeit, which must be the same in two games running.
  std::string forfeit_of(Agent& agent) {
    Match match(make_game(game, topic), nullptr, &agent);
    std::vector<std::string> reasons;
    for (int played = 0; played < 2; ++played) {
      match.start(0);
      match.step();
      EXPECT_EQ(match.winner() == Player::pro, match.forfeit().has_value());
      reasons.push_back(match.forfeit().value_or("none"));
    }
    EXPECT_EQ(reasons[0].substr(0, 90), reasons[1].substr(0, 90));
    return reasons[0];
  }

  static std::string answering(const std::string& reply) {
    return "while read -r line; do echo \"$line\" >>heard; case $line in *'\"turn\"'*) printf '" +
           reply + "';; esac; done";
  }

  /// A killed orphan stays a zombie until the system collects it, and that counts as gone.
  bool is_gone(const std::string& id_file) const {
    const int id = std::stoi(test::read_file(folder / id_file));
    for (int attempt = 0; attempt < 500; ++attempt) {
      std::error_code ended;
      const bool zombie = std::filesystem::exists("/proc/self/exe") &&
                          !std::filesystem::exists("/proc/" + std::to_string(id) + "/exe", ended);
      if (kill(id, 0) != 0 || zombie) return true;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
  }

  test::TemporaryFolder folder;
  Spec game = games().parse("argumento");
  Topic topic{"test", test::framework_of("a\nb\n#\nb a")};
};

TEST_F(Bots, HearTheWholeGameFromOneProcess) {
  EXPECT_EQ(forfeit_of(*bot(answering(R"({"argument": "b"}\r\n)"))), "none");
  const std::string game_lines =
      R"("player":"opp","phase":"playing"}
{"type":"turn","player":"opp","played":[{"player":"pro","argument":"a"}],"legal":[{"player":"opp","argument":"b"}]}
{"type":"end","played":[{"player":"opp","argument":"b"}],"winner":"opp","rewards":{"pro":-1.0,"opp":1.0}}
)";
  const std::string heard = test::read_file(folder / "heard");
  EXPECT_THAT(heard,
              testing::StartsWith(R"({"type":"hello","protocol":1,"game":"argumento","seed":1})"));
  EXPECT_THAT(heard, HasSubstr(R"("attacks":[{"from":"b","to":"a"}])"));
  EXPECT_THAT(heard, testing::EndsWith(game_lines));
  EXPECT_EQ(std::ranges::count(heard, '\n'), 8);
}

TEST_F(Bots, ForfeitWithTheReason) {
  EXPECT_THAT(forfeit_of(*bot("exit 3")), HasSubstr("without an answer"));
  EXPECT_THAT(forfeit_of(*bot("sleep 60", "0.2")), HasSubstr("no answer within 0.2 s"));
  EXPECT_THAT(forfeit_of(*bot("exec cat /dev/zero")), HasSubstr("flooded"));
  EXPECT_THAT(forfeit_of(*bot(R"(exec yes '{"choice": 0}')")), HasSubstr("flooded"));
  EXPECT_THAT(forfeit_of(*bot(answering(R"({"choice": 1}\n)"))), HasSubstr("illegal move"));
  EXPECT_THAT(forfeit_of(*bot(answering(R"({"argument": "a"}\n)"))), HasSubstr("illegal move"));
  EXPECT_THAT(forfeit_of(*bot(answering(R"(hello\n)"))), HasSubstr("replied 'hello'"));
}

TEST_F(Bots, ThatNeverReadCannotBlockUs) {
  topic = {"large", generate(families().parse("random"), {2000, 10}, 1)};
  EXPECT_THAT(forfeit_of(*bot("sleep 60", "0.2")), HasSubstr("no answer within"));
  EXPECT_THAT(forfeit_of(*bot("exit 0")), HasSubstr("without an answer"));
}

TEST_F(Bots, LeaveNoProcessBehind) {
  const std::string helper = "sleep 600 >/dev/null & echo $! >helper; echo $$ >own; ";
  for (const std::string& script : {answering(R"(nonsense\n)"), answering(R"({"choice": 0}\n)")}) {
    forfeit_of(*bot(helper + script));
    EXPECT_TRUE(is_gone("helper"));
    EXPECT_TRUE(is_gone("own"));
  }
}

TEST_F(Bots, ThatDoNotExistAreBadInput) {
  const auto error = [&](const std::string& command) {
    return test::input_error_of(
        [&] { make_agent(agents().parse("exec:command=" + command), game, 1); });
  };
  EXPECT_THAT(error(folder / "absent"), HasSubstr("there is no program"));
  EXPECT_THAT(error(folder.write("plain.py", "")), HasSubstr("not executable"));
}

}  // namespace
}  // namespace arguarena
