#include <fmt/core.h>
#include <gmock/gmock.h>

#include "agents/aba/acting/sources.hpp"
#include "core/aba/acceptance.hpp"
#include "core/support/text.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::aba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Input text(std::string content) {
  return Input::from_text(std::move(content), "text");
}

Input story_file(const std::string& name, const std::string& part) {
  return Input::open(test::source_path("experiments/examples/aba") / name / (part + ".aba"));
}

Story story(const std::string& name, std::vector<std::string> claims) {
  return {{story_file(name, "background")},
          story_file(name, "examples"),
          {story_file(name, "cases")},
          std::move(claims)};
}

struct Outcome {
  std::vector<std::string> actions;
  /// The first letter of each claim's status.
  std::string statuses;
  std::string reason;
};

/// Also checks that the saved framework gives the same conclusions.
Outcome act(const Story& told, const Input& record) {
  Agent agent(told);
  consult(agent, record_source(record));
  Outcome outcome;
  for (const auto& [assumption, observed] : agent.actions()) {
    outcome.actions.push_back(fmt::format("{} {}", assumption, name_of(observed)));
  }
  const std::string saved = agent.framework_text();
  for (const auto& [claim, status, reason] : agent.conclusions()) {
    outcome.statuses += status[0];
    outcome.reason = reason;
    const Document document = read_document({{text(saved)}, told.examples, {claim}});
    const Reasoner reasoner(document.framework);
    const bool some = decide(reasoner, {document.claims[0]}).accepted;
    const bool all = decide(reasoner, {document.claims[0], Semantics::stable, true}).accepted;
    EXPECT_EQ(status, some != all ? "undecided" : all ? "accepted" : "rejected") << claim << saved;
  }
  return outcome;
}

TEST(AbaAgent, SettlesNixonWithOneQuestion) {
  const Story nixon = story("nixon", {"militarist(nixon)", "pacifist(nixon)"});
  const Outcome hawk = act(nixon, story_file("nixon", "record"));
  EXPECT_EQ(hawk.actions.size(), 1);
  EXPECT_EQ(hawk.statuses, "ar");
  const Outcome dove = act(nixon, text("voted(nixon,against_war)."));
  EXPECT_EQ(dove.actions.size(), 1);
  EXPECT_EQ(dove.statuses, "ra");
  const Outcome unknown = act(nixon, text(""));
  EXPECT_EQ(unknown.statuses, "uu");
  EXPECT_THAT(unknown.reason, HasSubstr("does not know about voted(nixon,"));
}

TEST(AbaAgent, KeepsThePapersTwoRepairsApart) {
  Agent agent(story("nixon", {"militarist(nixon)"}));
  const auto conflicts = agent.conflicts();
  ASSERT_EQ(conflicts.size(), 1);
  ASSERT_EQ(conflicts[0].repairs.size(), 2);
  EXPECT_EQ(conflicts[0].repairs[0].rules, "abnormal_1(X) :- republican(X).");
  EXPECT_EQ(conflicts[0].repairs[1].rules, "abnormal_2(X) :- quaker(X).");
}

TEST(AbaAgent, AsksNothingThatCannotMatter) {
  const Outcome decided = act(story("nixon", {"pacifist(a)", "militarist(b)"}), text(""));
  EXPECT_THAT(decided.actions, ElementsAre());
  EXPECT_EQ(decided.statuses, "ar");
  EXPECT_EQ(act(story("birds", {"flies(wren)", "flies(adelie)"}), text("")).statuses, "ar");

  Story secret = story("nixon", {"pacifist(nixon)"});
  const std::string_view background = secret.background[0].text();
  secret.background = {text(std::string(background.substr(0, background.find("actionable"))))};
  const Outcome stuck = act(secret, story_file("nixon", "record"));
  EXPECT_THAT(stuck.actions, ElementsAre());
  EXPECT_THAT(stuck.reason, HasSubstr("no actionable assumption"));
}

TEST(AbaAgent, SettlesAThreeWayConflictEachWay) {
  Story fever =
      story("fever", {"has_flu(fay)", "has_measles(fay)", "has_strep(fay)", "has_flu(gus)"});
  for (const auto& [germ, statuses] :
       {std::pair{"influenza", "arra"}, {"morbillivirus", "rara"}, {"streptococcus", "rraa"}}) {
    const Outcome outcome = act(fever, text(fmt::format("swab(fay,{}).", germ)));
    EXPECT_EQ(outcome.statuses, statuses);
    EXPECT_LE(outcome.actions.size(), 2);
  }
  // A two-way case shares rules with it, and no pair of repairs may leave either without an
  // illness.
  fever.cases.push_back(text("aches(hal). rash(hal)."));
  fever.claims = {"has_strep(fay)", "has_flu(hal)", "has_measles(hal)"};
  EXPECT_EQ(act(fever, text("swab(fay,streptococcus). swab(hal,morbillivirus).")).statuses, "ara");
  EXPECT_EQ(act(fever, text("swab(fay,influenza).")).statuses, "rar");
  EXPECT_EQ(act(fever, text("swab(fay,streptococcus).")).statuses, "auu");
}

TEST(AbaAgent, AsksOnceForEachKindOfConflict) {
  Story orchard =
      story("orchard", {"late(pippin)", "late(russet)", "hardy(quince)", "late(medlar)"});
  const Outcome outcome = act(orchard, story_file("orchard", "record"));
  EXPECT_EQ(outcome.statuses, "aaaa");
  EXPECT_EQ(outcome.actions.size(), 2);

  orchard.reach = Reach::single_case;
  const Outcome each = act(orchard, text("picked_in(pippin,october). picked_in(russet,august)."));
  EXPECT_EQ(each.statuses, "arua");
}

TEST(AbaAgent, RepairsRelationalRulesThatHaveExceptions) {
  const Story library =
      story("library", {"lendable(herbal)", "guarded(herbal)", "lendable(lexicon)"});
  const Outcome outcome = act(library, story_file("library", "record"));
  EXPECT_THAT(outcome.actions, ElementsAre("has_red_dot(herbal) yes"));
  EXPECT_EQ(outcome.statuses, "rar");
  EXPECT_EQ(act(library, text("has_loan_slip(herbal).")).statuses, "arr");
}

TEST(AbaAgent, YieldsToFactsAndSaysWhenNothingHelps) {
  Story nixon = story("nixon", {"militarist(nixon)", "pacifist(a)"});
  nixon.cases.push_back(text("voted(nixon,pro_war)."));
  const Outcome known = act(nixon, text(""));
  EXPECT_THAT(known.actions, ElementsAre());
  EXPECT_EQ(known.statuses, "aa");
  nixon.cases.push_back(text("voted(nixon,against_war)."));
  const Outcome broken = act(nixon, text(""));
  EXPECT_EQ(broken.statuses, "uu");
  EXPECT_THAT(broken.reason, HasSubstr("no stable extension fits"));
}

TEST(AbaAgent, AsksBothQuestionsWhereOnlyBothTell) {
  std::string background = "same :- on(a), on(b). same :- off(a), off(b). lamp(z).";
  background +=
      "assumption(on(X)). assumption(off(X)). contrary(on(X),off(X)). contrary(off(X),on(X)).";
  background += "actionable(on(X)). actionable(off(X)).";
  const Outcome outcome = act({{text(background)}, {}, {}, {"same"}}, text("on(a). off(b)."));
  EXPECT_EQ(outcome.actions.size(), 2);
  EXPECT_EQ(outcome.statuses, "r");
}

TEST(AbaAgent, HandlesMoreCandidatesThanCouldBeListed) {
  constexpr int conflicts = 30;
  std::string background;
  std::string examples;
  std::string cases;
  std::string record;
  Story told;
  std::string expected;
  for (int index = 0; index < conflicts; ++index) {
    background += fmt::format(
        "f{0}(a{0}). g{0}(b{0}). v{0}(X) :- p{0}(X). w{0}(X) :- q{0}(X). actionable(v{0}(X)). "
        "assumption(v{0}(X)). assumption(w{0}(X)). contrary(v{0}(X),w{0}(X)). "
        "contrary(w{0}(X),v{0}(X)).\n",
        index);
    examples += fmt::format("pos(p{0}(a{0})). pos(q{0}(b{0})).", index);
    cases += fmt::format("f{0}(new). g{0}(new).", index);
    record += fmt::format("{}{}(new).", index % 3 == 0 ? 'v' : 'w', index);
    told.claims.push_back(fmt::format("p{}(new)", index));
    expected += index % 3 == 0 ? 'a' : 'r';
  }
  told = {{text(background)}, text(examples), {text(cases)}, told.claims};
  const Outcome outcome = act(told, text(record));
  EXPECT_EQ(outcome.statuses, expected);
  EXPECT_EQ(outcome.actions.size(), conflicts);
}

TEST(AbaAgent, RefusesARecordThatIsNotPlainFacts) {
  const Story nixon = story("nixon", {"pacifist(nixon)"});
  EXPECT_THAT(test::input_error_of([&] { act(nixon, text("\nvoted(X,pro_war).")); }),
              HasSubstr("text:2: a record holds only facts"));
  EXPECT_THAT(test::input_error_of(
                  [&] { act(nixon, text("voted(nixon,pro_war). voted(nixon,against_war).")); }),
              HasSubstr("holds both"));
}

}  // namespace
}  // namespace arguarena::aba
