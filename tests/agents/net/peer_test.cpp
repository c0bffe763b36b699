#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "agents/net/key_file.hpp"
#include "tests/agents/net/sites.hpp"

namespace arguarena::net {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

/// The number after each place where the text has the words.
std::vector<int> numbers_after(const std::string& text, const std::string& words) {
  std::vector<int> numbers;
  for (std::size_t at = 0; (at = text.find(words, at)) != std::string::npos;) {
    numbers.push_back(std::stoi(text.substr(at += words.size(), 9)));
  }
  return numbers;
}

TEST(Peers, AgreeOnAModelThatFitsEveryTable) {
  for (const Words& choice : {Words{},
                              {"--learner", "cn2", "--method", "adi"},
                              {"--learner", "id3", "--method", "radi"}}) {
    Sites sites;
    Words options{"--min-support", "1", "--agents", "3"};
    options.insert(options.end(), choice.begin(), choice.end());
    const auto listener = sites.listen(options);
    const auto second = sites.connect("b", {"--min-support", "1"});
    const auto third = sites.connect("c", {"--min-support", "1", "--class", "outcome"});
    for (test::Process* process : {listener.get(), second.get(), third.get()}) {
      const test::Finished finished = process->wait(60);
      ASSERT_EQ(finished.status, 0) << finished.err;
    }
    for (const std::string site : {"a", "b", "c"}) {
      EXPECT_EQ(sites.read(site + ".json"), sites.read("a.json"));
      EXPECT_THAT(
          test::run_arguarena({"predict", sites.folder / "a.json", sites.folder / (site + ".csv")})
              .err,
          HasSubstr("Accuracy: 100.0% of 80 rows"));
    }
    EXPECT_THAT(sites.read("a.json"), HasSubstr("\"capped\": false"));
  }
}

TEST(Peers, ArgueOverRelationalData) {
  SKIP_WITHOUT_DATA("relational/trains10.json");
  Sites sites;
  for (const int half : {0, 1}) {
    auto data = nlohmann::json::parse(test::read_file(test::data_path("relational/trains10.json")));
    for (int index = 8 + half; index >= 0; index -= 2) data["examples"].erase(index);
    sites.folder.write(half == 0 ? "a.csv" : "b.csv", data.dump());
  }
  const auto [first, second] =
      sites.argue({"--min-support", "1", "--method", "radi"}, {"--min-support", "1"});
  EXPECT_THAT(first.out, HasSubstr("those 5 rows: 100.0%")) << first.err;
  EXPECT_THAT(second.out, HasSubstr("those 5 rows: 100.0%"));
  EXPECT_EQ(sites.read("a.json"), sites.read("b.json"));
}

TEST(Peers, SendOnlyWhatTheOwnerAllows) {
  Sites sites;
  const auto [first, second] =
      sites.argue({"--method", "adi", "--transcript", sites.folder / "heard.txt"},
                  {"--max-disclosure", "6", "--exclude", "town", "--json"});
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_EQ(nlohmann::json::parse(second.out)["disclosed"], 4);
  EXPECT_THAT(sites.read("a.json"), HasSubstr("\"capped\": true"));
  const std::string record = sites.read("b.record.txt");
  EXPECT_EQ(numbers_after(record, " with row ").size(), 4);
  const std::vector<int> supports = numbers_after(record, "[support ");
  EXPECT_THAT(supports, testing::AllOf(Not(testing::IsEmpty()), testing::Each(testing::Ge(3))));
  EXPECT_THAT(sites.read("heard.txt"), HasSubstr("Agent 2 disclosed 4 rows"));
  for (const char* file : {"b.record.txt", "a.record.txt", "heard.txt", "a.json"}) {
    for (const char* kept : {"secret", "patient", "hidden"})
      EXPECT_THAT(sites.read(file), Not(HasSubstr(kept)));
  }
}

TEST(Peers, KeepIdentifiersAtHomeAlsoWhereTheyRepeat) {
  Sites sites;
  std::string visits = "patient_no,who,town,ward,outcome\n";
  for (int row = 0; row < 800; ++row) {
    visits += std::to_string(70'000 + 37 * (row / 4)) + ",secret" + std::to_string(row / 4) +
              ",town" + std::to_string(row % 60) + ",w" + std::to_string(row % 2) +
              (row % 2 == 0 ? ",good\n" : ",poor\n");
  }
  for (const char* file : {"a.csv", "b.csv"}) sites.folder.write(file, visits);
  const auto [first, second] = sites.argue({"--max-disclosure", "0"}, {"--max-disclosure", "0"});
  ASSERT_EQ(second.status, 0) << second.err;
  EXPECT_THAT(second.err, HasSubstr("left out 'patient_no', 'who' as identifier columns"));
  const std::string sent = sites.read("a.record.txt") + sites.read("b.record.txt");
  EXPECT_THAT(sent, HasSubstr("town (nominal)"));
  for (const char* kept : {"patient_no", "secret", "town1"})
    EXPECT_THAT(sent, Not(HasSubstr(kept)));
}

TEST(Peers, AKeyOfTextSurvivesAnEditor) {
  const test::TemporaryFolder folder;
  EXPECT_EQ(read_key(folder.write("k", "\ufeff0123456789\r\nabcdef\r\n\r\n")),
            "0123456789\nabcdef");
  const std::string binary = " \x80\r\n0123456789abcdef\n";
  EXPECT_EQ(read_key(folder.write("k", binary)), binary);
}

TEST(Peers, ReportValuesThatOneSiteKnowsAndScoreAHoldout) {
  Sites sites;
  sites.folder.write("b.csv", replaced(sites.read("b.csv"), ",M,", ",male,"));
  const auto [first, second] =
      sites.argue({"--holdout", "25", "--method", "amail"}, {"--holdout", sites.folder / "c.csv"});
  EXPECT_THAT(first.err,
              HasSubstr("'sex': only this site lists 'M'; only another site has 'male'"));
  EXPECT_THAT(first.out, HasSubstr("20 rows held out"));
  EXPECT_THAT(second.out, HasSubstr("80 rows held out"));
}

TEST(Peers, DisagreementsEndBothSitesWithNoModel) {
  Sites sites;
  auto ends =
      sites.argue({}, {"--key", sites.folder.write("other", "another key of enough bytes")});
  for (const test::Finished& end : {ends.first, ends.second}) {
    EXPECT_EQ(end.status, 1);
    EXPECT_THAT(end.err, HasSubstr("has a different key"));
  }
  EXPECT_EQ(sites.read("a.record.txt") + sites.read("b.record.txt"), "");

  ends = sites.argue({"--method", "adi"}, {"--method", "radi-one-way"});
  EXPECT_THAT(ends.first.err, HasSubstr("agent 2 stopped: the listener chose 'adi'"));

  sites.folder.write("b.csv", replaced(sites.read("b.csv"), "ward", "unit"));
  ends = sites.argue({}, {});
  EXPECT_THAT(ends.first.err, HasSubstr("this site lacks 'unit'; agent 2 lacks 'ward'"));
  EXPECT_EQ(ends.second.status, 2);
  EXPECT_THAT(sites.read("b.record.txt"), Not(HasSubstr("w1")));
  EXPECT_FALSE(sites.has_model());
}

TEST(Peers, DoNotStartWithoutACapOrAKeyAndADryRunNeedsNeither) {
  const Sites sites;
  const std::string table = sites.folder / "a.csv";
  const auto uncapped =
      test::run_arguarena({"peer", table, "--listen", "0", "--key", sites.folder / "key"});
  EXPECT_EQ(uncapped.status, 2);
  EXPECT_THAT(uncapped.err, HasSubstr("--max-disclosure is required"));
  EXPECT_THAT(sites.start("a", {"--listen", "0", "--key", sites.folder.write("short", "12345\n")})
                  ->wait(20)
                  .err,
              HasSubstr("a key needs from 16"));
  const auto dry = test::run_arguarena({"peer", table, "--dry-run", "--exclude", "town"});
  EXPECT_THAT(dry.out, HasSubstr("would leave: sex, ward, dose, and the class 'outcome'"));
  EXPECT_THAT(dry.out, testing::ContainsRegex("as a connector: about [1-9]"));
}

}  // namespace
}  // namespace arguarena::net
