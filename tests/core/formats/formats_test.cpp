#include <gmock/gmock.h>

#include "core/formats/framework_file.hpp"
#include "core/framework/builder.hpp"
#include "core/support/output.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena {
namespace {

using test::framework_of;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Formats, RoundTripInEveryFormatAndArchive) {
  const test::TemporaryFolder folder;
  Random random;
  for (const std::string ending : {".af", ".apx", ".tgf", ".json"}) {
    for (const char* archive : {"", ".gz", ".xz"}) {
      for (int trial = 0; trial < 8; ++trial) {
        const Framework framework(trial == 0 ? Graph() : test::random_graph(random, 15));
        const std::string file = folder / ("framework" + ending + archive);
        save_framework(framework, file);
        ASSERT_TRUE(load_framework(file) == framework) << file << test::show(framework.graph());
      }
    }
  }
}

TEST(Formats, AwkwardNamesSurvive) {
  FrameworkBuilder builder;
  for (const char* name : {"{", "a b", "a\"b", "it's", "#", "%x", "f(a,b)", "\\", "Größe", "論",
                           "p", " x ", "//", "\\input{x}"}) {
    builder.add_attack({builder.add_argument(name), 0});
  }
  const Framework framework = std::move(builder).build();
  const test::TemporaryFolder folder;
  for (const char* file : {"f.apx", "f.tgf", "f.json"}) {
    save_framework(framework, folder / file);
    EXPECT_TRUE(load_framework(folder / file) == framework) << file;
  }
}

TEST(Formats, JsonKeepsEveryDetailAndOthersSayWhatTheyLose) {
  const Framework framework = framework_of(R"({"version": 1,
    "arguments": [{"name": "a", "weight": 2.5, "text": "One\ntwo", "x": -1, "y": 0.1},
                  {"name": "b", "probability": 0}],
    "attacks": [{"from": "a", "to": "b", "probability": 0.6, "weight": 3}]})");
  EXPECT_EQ(framework.details(0).position, (Position{-1, 0.1}));
  EXPECT_EQ(framework.details(Attack{0, 1}), (AttackDetails{3, 0.6}));
  const test::TemporaryFolder folder;
  save_framework(framework, folder / "f.json");
  EXPECT_TRUE(load_framework(folder / "f.json") == framework);
  save_framework(framework, folder / "f.apx");
  EXPECT_EQ(test::read_file(folder / "f.apx"), "arg(a).\narg(b):-0.\natt(a,b):-0.6.\n");
  EXPECT_THAT(lost_in(Format::apx, framework), ElementsAre("texts", "weights", "positions"));
}

TEST(Formats, TgfKeepsTabsInTextsAndSaysWhatItTrims) {
  const auto with_text = [](const std::string& text) {
    return framework_of(R"({"arguments": [{"name": "a", "text": ")" + text + "\"}]}");
  };
  const test::TemporaryFolder folder;
  save_framework(with_text("a\\tb"), folder / "f.tgf");
  EXPECT_EQ(load_framework(folder / "f.tgf").details(0).text, "a\tb");
  EXPECT_THAT(lost_in(Format::tgf, with_text("a\\rb")), ElementsAre("line breaks in texts"));
  EXPECT_THAT(lost_in(Format::tgf, with_text("a ")), ElementsAre("spaces around texts"));
}

TEST(Formats, Version1OfOurJsonStillOpens) {
  const Framework framework = load_framework(test::source_path("tests/fixtures/framework-1.json"));
  ASSERT_EQ(framework.size(), 3);
  EXPECT_EQ(framework.details(framework.at("safe")),
            (ArgumentDetails{2.5, 0.9, "The \"old\" bridge\nis safe", Position{-10, 40.5}}));
  EXPECT_EQ(framework.details(framework.at("Prüfer")), ArgumentDetails{});
  EXPECT_THAT(framework.graph().attack_list(), ElementsAre(Attack{1, 0}, Attack{2, 1}));
  EXPECT_EQ(framework.details(Attack{1, 0}), (AttackDetails{3, 0.6}));
}

TEST(Formats, IccmaKeepsNumbersThatAreOutOfOrder) {
  const test::TemporaryFolder folder;
  save_framework(framework_of("arg(2). arg(1). att(2,1)."), folder / "f.af");
  EXPECT_EQ(test::read_file(folder / "f.af"), "p af 2\n2 1\n");
}

TEST(Formats, FilesAsPeopleSaveThemAreOrdinary) {
  const Framework clean = framework_of("p af 3\n1 2\n2 3\n");
  for (
      const char* text : {
          "\xef\xbb\xbfp af 3\r\n1 2\r\n2 3",
          "# title\n\n  P  AF\t3 # three\n\n 1\t2  \n# note\n2 3 # last\n1 2\n\n",
          "p af 3\r1 2\r2 3\r",
          "att(1,2).\natt( 2 , \"3\" ) .\n% note\nARG(1). arg ('2').\r\n/* a\nb */ arg(3). // c",
          "\xef\xbb\xbf# title\n#\n1\r\n\r\n 2 \r\n\"3\"\r\n # \r\n1\t2\r\n# note\r\n2 3 label",
          // Pasted from a web page, and joined by cat.
          "p\u00a0af\u00a03 % three\n\u00a0\u00a01\u00a02\u200b\n\ufeff2 3 // last\n",
          "\u00a0arg(1\u00a0).\u00a0arg(2). arg(3).\n\ufeffatt(1,\u00a02). att(2,3).",
          "1\u00a0\n\u00a02\n3\t\n#\t\u00a0\n1\u00a02\n2\u00a03\u00a0label",
          R"({"arguments": [{"name": 1, "text": null, "x": null, "y": null}, 2, 3],
              "attacks": [{"from": 1, "to": 2, "weight": null, "probability": null}, [2, 3]]})",
          R"({"attacks": [{"from": 1, "to": "2"}, ["2", "3"]], "arguments": ["1", 2, {"name": "3"}]})",
      }) {
    EXPECT_TRUE(framework_of(text) == clean) << text;
  }
}

TEST(Formats, TheContentOutranksTheEnding) {
  const test::TemporaryFolder folder;
  for (const char* name : {"f", "f.txt", "f.tgf", "f.json", "f.af.xz"}) {
    EXPECT_EQ(load_framework(folder.write(name, "arg(a). arg(b).")).size(), 2) << name;
  }
}

TEST(Formats, FaultsNameTheLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"p af 2\n1 2\n1 3\n", "text:3: the argument '3' is out of range"},
      {"p af 2\n0 1\n", "text:2: the argument '0' is out of range"},
      {"p af 2\n18446744073709551617 1\n", "text:2: the argument '18446744073709551617' is out"},
      {"p af 2\n1\n2\n", "text:2: expected an attack"},
      {"p af 2\n1 2 1\n", "text:2: expected an attack"},
      {"p af 2\r\n\r\n1 b\r\n", "text:3: expected an attack"},
      {"p af -2\n", "text:1: expected the header"},
      {"p af 99999999999\n", "text:1: '99999999999' arguments are more than the limit"},
      {"arg(a).\natt(a,b).\narg(c).", "text:2: this attack names the undeclared argument 'b'"},
      {"arg(a)\narg(b).", "text:1: expected '.', found the end of the line"},
      {"arg(a).\natt(a).", "text:2: expected ','"},
      {"arg(a).\nsupport(a,a).", "text:2: expected 'arg(NAME).'"},
      {"arg(a).\narg(\"b).\n", "text:2: a quotation mark is not closed"},
      {"arg(a).\narg(\xe9).", "text:2: '\\xe9' is not UTF-8"},
      {"arg(a).\natt(a,a):-1.5.", "text:2: a probability must be from 0 to 1"},
      {"arg(a).\natt(a,a).\natt(a,a):-0.5.\n", "text:3: the attack from 'a' to 'a' has two"},
      {"a\nb\n#\na\n", "text:4: expected an attack as two names"},
      {"a\n#\n\na b\n", "text:4: this attack names the undeclared argument 'b'"},
      {"hello\n", "text:1: expected a framework"},
      {"", "text:1: expected a framework"},
      {std::string("\xff\xfep\0 \0", 6), "text:1: this is UTF-16"},
      {"{\"arguments\": [\n\"a\",\n]}", "text:3: not valid JSON: remove the comma before ']'"},
      {"{\"arguments\": ['a']}", "found ''a']}'; text goes in straight double quotes"},
      {"{\"arguments\":\n[“a”]}", "text:2: not valid JSON: found '“a”]}'"},
      {"{\"arguments\": [\u00a0]}", "found '\\u00a0]}'"},
      {"{\"arguments\": [NaN]}", "found 'NaN]}'"},
      {"{\"arguments\": [\"caf\xe9\"]}", "save the file as UTF-8"},
      {R"({"arguments": ["C:\data"]})", R"(in a path, write / or \\)"},
      {R"({"arguments": ["C:\users"]})", R"(in a path, write / or \\)"},
      {"{\"arguments\": [\"a,\n\"b\"]}", "text:1: not valid JSON: a quotation mark is not closed"},
      {R"({"arguments": [{"name": "a", "text": "\u0000"}]})", "holds a zero byte"},
      {"p af 2\n1\xa0"
       "2\n",
       "text:2: '1\\xa02' is not UTF-8"},
      {std::string("PK\3\4\24\0\6\0", 8), "such as a workbook or a zip file"},
      {"{\"arguments\": [\n{\"nam\": \"a\"}]}", "text:2: unknown key 'nam'; choose from: name"},
      {"{\"arguments\": [{\"name\": \"a\",\n\"weight\": -1\n}]}", "text:2: 'weight' must be"},
      {"{\"arguments\": [],\n\"arguments\": []}", "text:2: the key 'arguments' appears twice"},
      {R"({"version": 2, "arguments": [{"id": 1}]})", "text:1: format version 2 needs a newer"},
      {"{\"arguments\": " + std::string(100000, '['), "text:1: nested deeper than the limit"},
  };
  for (const auto& fault : cases) {
    EXPECT_THAT(test::input_error_of([&] { framework_of(fault.first); }), HasSubstr(fault.second));
  }
}

TEST(Formats, EveryTruncatedArchiveIsRefused) {
  const test::TemporaryFolder folder;
  for (const std::string name : {"f.apx.gz", "f.apx.xz"}) {
    save_framework(Framework(Graph(40, {{0, 1}})), folder / name);
    const std::string whole = test::read_file(folder / name);
    for (std::size_t length = 0; length < whole.size(); ++length) {
      const std::string file = folder.write("cut-" + name, whole.substr(0, length));
      ASSERT_THAT(test::input_error_of([&] { load_framework(file); }), HasSubstr(file))
          << length << " of " << whole.size();
    }
  }
}

TEST(Formats, ArchivesJoinedByCatAreReadWhole) {
  const test::TemporaryFolder folder;
  for (const std::string name : {"f.apx.gz", "f.apx.xz"}) {
    std::string joined;
    for (const char* part : {"arg(a).", "arg(b)."}) {
      save_framework(framework_of(part), folder / name);
      joined += test::read_file(folder / name);
    }
    EXPECT_EQ(load_framework(folder.write(name, joined)).size(), 2) << name;
  }
}

TEST(Formats, WhatIsInsideAnArchiveMayComeFromWindows) {
  const test::TemporaryFolder folder;
  for (const char* name : {"F.APX.GZ", "f.apx.xz"}) {
    write_file(folder / name, "\ufeffarg(a).\r\narg(b).\r\n");
    EXPECT_EQ(load_framework(folder / name).size(), 2) << name;
    write_file(folder / name, std::string("\xff\xfe"
                                          "a\0r\0g\0",
                                          8));
    EXPECT_THAT(test::input_error_of([&] { load_framework(folder / name); }), HasSubstr("UTF-16"));
  }
}

TEST(Formats, OnlyFilesAreUnpacked) {
  const test::TemporaryFolder folder;
  write_file(folder / "f.gz", "arg(a).");
  EXPECT_THAT(test::input_error_of([&] { framework_of(test::read_file(folder / "f.gz")); }),
              HasSubstr("binary data"));
}

TEST(Formats, EveryOutsideFrameworkLoads) {
  SKIP_WITHOUT_DATA("frameworks");
  for (const auto& file : test::outside_frameworks()) EXPECT_GT(load_framework(file).size(), 0);
  const auto load = [](const std::string& ending) {
    return load_framework(test::data_path("frameworks/competition/Medium-result-b1." + ending));
  };
  EXPECT_EQ(load("af.xz").graph().attack_count(), load("apx.xz").graph().attack_count());
  EXPECT_TRUE(load("tgf.xz") == load("apx.xz"));
}

}  // namespace
}  // namespace arguarena
