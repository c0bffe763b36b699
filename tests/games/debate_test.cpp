#include "games/debate/debate.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "games/games.hpp"
#include "games/reward.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;
using Words = std::vector<std::string>;

constexpr const char* base_text =
    "claim t\nclaim r\nclaim s\nclaim e\nclaim u\nthesis t\nevidence e\n"
    "rule r -> t\nrule s -> t\nrule e -> r\nrule t -> s\nrule u -> not t\n";

KnowledgeBase base_of(const std::string& text) {
  return read_knowledge_base(Input::from_text(text, "text"));
}

class DebateRules : public testing::Test {
 protected:
  /// Plays moves such as "challenge t" after the opening, and gives the legal ones that follow.
  Words after(const Words& line) {
    debate.start(debate.opening(0));
    for (const std::string& said : line) {
      const Words options = legal();
      const auto found = std::ranges::find(options, said);
      if (found == options.end()) throw std::logic_error(said + " is not legal");
      debate.play(moves[found - options.begin()]);
    }
    return legal();
  }

  Words legal() {
    debate.list_moves(moves);
    Words words;
    for (const Move move : moves)
      words.push_back(debate.describe(move).kind + " " + debate.describe(move).subject);
    return words;
  }

  Words spelt(const std::vector<Statement>& statements) const {
    Words words(statements.size());
    std::ranges::transform(statements, words.begin(),
                           [&](Statement held) { return debate.base().formula(held); });
    return words;
  }
  Words assertions(Player side) const { return spelt(debate.store(side).assertions); }
  Words concessions(Player side) const { return spelt(debate.store(side).concessions); }

  Debate debate{Topic("test", std::make_shared<const KnowledgeBase>(base_of(base_text))),
                games().parse("debate:moves=12")};
  MoveList moves;
};

TEST_F(DebateRules, EachSideStartsWithItsThesisAndTurnsAlternate) {
  after({});
  EXPECT_THAT(assertions(Player::pro), ElementsAre("t"));
  EXPECT_THAT(assertions(Player::opp), ElementsAre("not t"));
  EXPECT_THAT(concessions(Player::opp), IsEmpty());
  EXPECT_EQ(debate.player(), Player::opp);
  after({"assert u"});
  EXPECT_EQ(debate.player(), Player::pro);
}

TEST_F(DebateRules, AnAssertionIsConcededByItsHearer) {
  after({"assert u"});
  EXPECT_THAT(assertions(Player::opp), ElementsAre("not t", "u"));
  EXPECT_THAT(concessions(Player::pro), ElementsAre("u"));
}

TEST_F(DebateRules, AGroundCommitsToItsRuleToo) {
  after({"challenge t", "assert r"});
  EXPECT_THAT(assertions(Player::pro), ElementsAre("t", "r", "r -> t"));
  EXPECT_THAT(concessions(Player::opp), ElementsAre("r", "r -> t"));
}

TEST_F(DebateRules, WithdrawingOrChallengingEmptiesOnlyTheSpeakersStore) {
  for (const char* doubt : {"withdraw u", "challenge u"}) {
    after({"assert u", doubt});
    EXPECT_THAT(concessions(Player::pro), IsEmpty());
    EXPECT_THAT(assertions(Player::opp), Contains("u"));
  }
}

TEST_F(DebateRules, WhatBothHoldIsAssertedOnlyInAnswer) {
  EXPECT_THAT(after({"assert u"}), Not(Contains("assert u")));
  EXPECT_THAT(after({"assert u", "question u"}), Contains("assert u"));
}

TEST_F(DebateRules, AQuestionGetsYesNoOrAWithdrawal) {
  EXPECT_THAT(after({"question r"}),
              UnorderedElementsAre("assert r", "assert not r", "withdraw r"));
}

TEST_F(DebateRules, OnlyAnAssertionThatIsNotGivenCanBeChallenged) {
  EXPECT_THAT(after({"assert u"}), Contains("challenge u"));
  EXPECT_THAT(after({"assert u", "assert e"}), Not(Contains("challenge u")));
  EXPECT_THAT(legal(), Not(Contains("challenge e")));
}

TEST_F(DebateRules, AChallengeGetsAWithdrawalOrAGround) {
  EXPECT_THAT(after({"challenge t"}), UnorderedElementsAre("withdraw t", "assert r", "assert s"));
}

TEST_F(DebateRules, AGroundUnderChallengeCannotBeUsed) {
  EXPECT_THAT(after({"challenge t", "assert s", "challenge s"}), ElementsAre("withdraw s"));
  EXPECT_THAT(after({"challenge t", "assert s", "challenge s", "withdraw s", "challenge t"}),
              UnorderedElementsAre("withdraw t", "assert r"));
}

TEST_F(DebateRules, ADefendedGroundCanBeUsedAgain) {
  EXPECT_THAT(after({"challenge t", "assert r", "challenge r", "assert e", "challenge t"}),
              Contains("assert r"));
}

TEST_F(DebateRules, AnInconsistentStoreMustWithdrawOneSide) {
  const Words line{"question r", "assert r", "question r", "assert not r"};
  EXPECT_THAT(after({"question r", "assert r"}), Not(Contains("resolve r")));
  EXPECT_THAT(after(line), Contains("resolve r"));
  EXPECT_THAT(after({line[0], line[1], line[2], line[3], "resolve r"}),
              UnorderedElementsAre("withdraw r", "withdraw not r"));
  EXPECT_EQ(debate.conduct(Player::pro).contradictions, 1);
  EXPECT_EQ(debate.conduct(Player::opp).contradictions, 0);
}

TEST_F(DebateRules, DoubtingAConsequenceInvitesAResolution) {
  for (const char* doubt : {"challenge r", "withdraw r"}) {
    const Words line{"question r", "assert r", "challenge r", "assert e",
                     "question r", "assert r", doubt};
    Words demanded = line;
    demanded.emplace_back("resolve-consequence r");
    EXPECT_THAT(after(demanded), UnorderedElementsAre("assert r", "withdraw e", "withdraw e -> r"));
  }
  EXPECT_THAT(after({"question r", "assert r", "withdraw r"}),
              Not(Contains("resolve-consequence r")));
}

TEST_F(DebateRules, ASideLosesWhenItGivesUpItsThesis) {
  EXPECT_THAT(after({"challenge t", "withdraw t"}), IsEmpty());
  EXPECT_EQ(debate.winner(), Player::opp);
  EXPECT_THAT(after({"assert t"}), IsEmpty());
  EXPECT_EQ(debate.winner(), Player::pro);
}

TEST_F(DebateRules, TheMoveLimitEndsInADrawAndTheRewardCountsConduct) {
  Words line;
  for (int round = 0; round < 5; ++round) line.insert(line.end(), {"question e", "withdraw e"});
  line.emplace_back("assert u");
  EXPECT_THAT(after(line), IsEmpty());
  EXPECT_EQ(debate.winner(), std::nullopt);
  // Only the opponent changed focus: from t to e, and from e to u.
  const Reward reward =
      make_reward(rewards().parse("outcome:draw=100,per-move=-1,per-focus-change=-10"));
  EXPECT_THAT(reward.pays(debate), ElementsAre(94, 74));
}

TEST(Debate, EveryRandomDebateEndsAndNeverStrandsAPlayer) {
  Random random;
  MoveList moves;
  for (const char* file : {"car-free-centre.kb", "homework.kb"}) {
    const Spec spec = games().parse("debate");
    const auto game =
        make_game(spec, load_topic(spec, test::source_path("experiments/examples/debates") / file));
    for (int trial = 0; trial < 3000; ++trial) {
      game->start(game->opening(0));
      for (game->list_moves(moves); !moves.empty(); game->list_moves(moves))
        game->play(random.pick(moves));
      ASSERT_LE(game->history().size(), 40);
      ASSERT_TRUE(game->winner() || game->history().size() == 40);
    }
  }
}

TEST(KnowledgeBase, FilesAsPeopleTypeThemAreOrdinary) {
  const KnowledgeBase clean = base_of("claim a\nclaim b\nthesis a\nrule b -> not a\n");
  const KnowledgeBase typed = base_of(
      "\xef\xbb\xbf# Title\r\n\r\n  Thesis\ta # ours\r\nTHESIS not a\r\nRule b→NOT  a\r\nrule "
      "b->not a\r\n"
      "claim b 'it rains' \"it's dry\"\r\nclaim a");
  EXPECT_EQ(typed.fingerprint(), clean.fingerprint());
  EXPECT_EQ(typed.words(3), "it's dry");
}

TEST(KnowledgeBase, TextFromAWordProcessorIsOrdinary) {
  const KnowledgeBase typed = base_of(
      "claim\u00a0a\u00a0“it’s \"so\"” “it is not” // words\nclaim b“b”\n"
      "\u00a0thesis a\u00a0% ours\nrule b\u00a0->\u00a0not\u00a0a");
  EXPECT_EQ(typed.fingerprint(),
            base_of("claim a\nclaim b\nthesis a\nrule b -> not a").fingerprint());
  EXPECT_EQ(typed.words(0), "it’s \"so\"");
  EXPECT_EQ(typed.words(1), "it is not");
}

TEST(KnowledgeBase, Version1StillOpens) {
  const KnowledgeBase base =
      read_knowledge_base(Input::open(test::source_path("tests/fixtures/learning/base.kb")));
  EXPECT_EQ(base.literal_count(), 16);
  EXPECT_EQ(base.size(), 23);
  EXPECT_EQ(base.words(negation(base.thesis())), "homework should stay");
  EXPECT_EQ(base.formula(19), "diaries -> not hours");
  EXPECT_TRUE(base.is_given(base.rule(19).ground));
}

TEST(KnowledgeBase, FaultsNameTheLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"claim a\n", "text: there is no line 'thesis"},
      {"claim a\nthesis a\nrule b -> a", "text:3: 'b' is not declared"},
      {"claim a\nclaim a", "text:2: the claim 'a' is declared twice"},
      {"claim a\nrule a b", "text:2: expected '->'"},
      {"claim a\nrule a -> not a", "text:2: a rule must link two"},
      {"thesis a\nthesis b", "text:2: a second thesis must be the negation"},
      {"thesis a\n\nevidence not a", "text:3: a thesis cannot be evidence"},
      {"fact a", "text:1: unknown keyword 'fact'; choose from"},
      {"claim a \"open", "text:1: a quotation mark is not closed"},
      {"claim a “open", "text:1: a quotation mark is not closed"},
      {"claim a\nclaim Not", "text:2: 'not' cannot be a claim's name"},
      {"claim a \"caf\xe9\"", "is not UTF-8"},
      {"claim a b", "text:1: expected the line's end"},
      {"version 2", "text:1: format version 2 needs a newer"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(test::input_error_of([&] { base_of(fault.first); }), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace arguarena
