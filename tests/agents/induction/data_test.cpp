#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/support/error.hpp"
#include "core/support/output.hpp"
#include "tests/agents/induction/examples.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::induction {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<std::string> rows_of(const Dataset& data) {
  std::vector<std::string> rows;
  for (const Row row : data.all_rows()) {
    rows.push_back(data.row_text(row) + " -> " + data.classes.text(data.labels[row]));
  }
  return rows;
}

TEST(Tables, ReadTheSameHoweverTheyWereSaved) {
  const std::string arff =
      "% notes\n@RELATION r\n@attribute 'the sky' {'sun, hot',rain,}\n@Attribute wind INTEGER "
      "[0,9]\n@attribute play { yes,\n no }\n\n@DATA\n";
  const std::vector<std::string> files{
      "the sky,wind,play\n\"sun, hot\",1.5,yes\nrain,?,no\n?,1200,no\n",
      "\xef\xbb\xbfthe sky;wind;play\r\nsun, hot;1,5;yes\r\nrain;;no\r\n;1.200,0;no\r\n",
      "the sky\twind\tplay\rsun, hot\t1.50\tyes\rrain\tNA\tno\r\t1.2e3\tno",
      "Title, 2024\n\nthe sky , wind,play\n \"sun, hot\" , 1.5, yes\n\n,,\nrain, ?, no\n?,1200,no",
      "Weather,,\n,,\nthe sky,wind,play,\n\"sun, hot\",1.5,yes,\nrain,,no,\n,\"1,200\",no,\n",
      "sep=|\n\"the sky\"|\"wind\"|\"play\"\n\"sun, hot\"|\"1.5\"|\"yes\"\nrain|?|no\n?|1200|no\n",
      "the sky;wind;play\nsun, hot;1,5;yes\nrain;#DIV/0!;no\n;1\u00a0200;no\n",
      "the sky;wind;play\nsun, hot;1,50 €;yes\nrain;;no\n\ufeffthe sky;wind;play\n;1.200 €;no\n",
      "the sky,wind,play\n,km/h,\n\"sun, hot\",$1.50,yes\nrain,,no\n,$1200,no\n,Total,\n",
      "the sky;wind;play\nsun, hot;1.5;yes\u00a0\nrain;;no\n;1200;\u00a0no\n",
      "| the sky | wind | play |\n|---|--:|---|\n|sun, hot|150%|yes|\n|rain||no|\n||120000%|no|",
      arff + "'sun, hot', 1.5, yes,\n% between\n\"rain\",?,no % after\n?\t1200\tno\n",
      arff + "{1 1.5}\n{0 rain, 1 ?, 2 'no'}\n{0 ?,1 1200,2 no}, {1}\n",
  };
  for (const std::string& file : files) {
    const auto data = dataset_of(file);
    EXPECT_THAT(rows_of(*data),
                ElementsAre("the sky = sun, hot, wind = 1.5 -> yes",
                            "the sky = rain, wind = ? -> no", "the sky = ?, wind = 1200 -> no"))
        << file;
    EXPECT_TRUE(data->columns.at(1).numeric()) << file;
  }
}

/// The numbers of column n, in a file where another column has the given value throughout.
std::string numbers_of(char separator, const std::string& other,
                       const std::vector<std::string>& cells) {
  std::string text = std::string("o") + separator + "n" + separator + "k\n";
  for (const std::string& cell : cells) {
    text += fmt::format("\"{1}\"{0}\"{2}\"{0}x\n", separator, other, cell);
  }
  const auto data = dataset_of(text, {.exclude = {"o"}});
  std::string read = data->columns[0].numeric() ? "" : "names ";
  for (const Row row : data->all_rows()) read += data->columns[0].text(data->row(row)[0]) + '|';
  return read;
}

TEST(Tables, NumbersAreReadAsSpreadsheetsShowThem) {
  EXPECT_EQ(numbers_of(';', "2,5", {"1.200", "14"}), "1200|14|");
  EXPECT_EQ(numbers_of(';', "2.5", {"1.200", "14"}), "1.2|14|");
  EXPECT_EQ(numbers_of(';', "2.5", {"1,200", "14"}), "1200|14|");
  EXPECT_EQ(numbers_of(';', "a", {"1,200", "14"}), "1.2|14|");
  EXPECT_EQ(numbers_of(';', "a", {"1.200.000", "1.400"}), "1200000|1400|");
  EXPECT_EQ(numbers_of(';', "a", {"1.200", "0.140"}), "1.2|0.14|");
  EXPECT_EQ(numbers_of(',', "a", {"1.200", "14"}), "1.2|14|");
  EXPECT_EQ(numbers_of(',', "a", {"1 200", "2’500", "14"}), "1200|2500|14|");
  EXPECT_EQ(numbers_of(',', "a", {"−3.5", "(1,200.5)", "-$2", "$(4)"}), "-3.5|-1200.5|-2|-4|");
  EXPECT_EQ(numbers_of(';', "a", {"7 %", "-12,5 %"}), "0.07|-0.125|");
  EXPECT_EQ(numbers_of(',', "a", {"$5", "€5"}), "names $5|€5|");
  EXPECT_EQ(numbers_of(',', "a", {"123 456", "654 321"}), "names 123 456|654 321|");
  EXPECT_EQ(numbers_of(',', "a", {"NA", "123 456"}), "names NA|123 456|");
  EXPECT_EQ(numbers_of(',', "a", {"+351 912 345", "912 346"}), "names +351 912 345|912 346|");
  EXPECT_THAT([] { numbers_of(';', "a", {"1.200", "14"}); },
              ThrowsMessage<InputError>(HasSubstr("t:2: the point in '1.200' may mark")));
}

TEST(Tables, NotesNameWhatMayHaveBeenMeantOtherwise) {
  EXPECT_THAT(dataset_of("a,k\nx,Yes\ny,yes\nx,no\n")->notes,
              ElementsAre("t: 'Yes' and 'yes' count as different values of column 'k'."));
  EXPECT_THAT(dataset_of("a;k\n1.200;yes\n2.500;no\n")->notes,
              ElementsAre(HasSubstr("the point in '1.200', in column 'a', is read as a decimal")));
}

TEST(Tables, FaultsNameTheirLineAndCause) {
  const std::string arff = "@relation r\n@attribute a {x,y}\n@attribute n real\n@data\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "t: the file is empty"},
      {"a,b\n", "no rows of data"},
      {"a,b,c\nx,y,z\nx,y\nx,y,z\n", "t:3: this row has 2 cells, but the table has 3"},
      {"a,b,c\nx,y\nx,y,z\nx,y,z\n", "t:2: this row has 2 cells"},
      {"a,b\nx,y\nx,y,z\n", "t:3: this row has 3 cells"},
      {"a,b\nx,y,z\nx,y,z\nx,y,z\n", "t:1: this row has 2 cells"},
      {"a,b\nx,y\n\"x,y\nx,y\n", "t:3: a quotation mark is not closed"},
      {"a,a\nx,y\n", "t:1: two columns are called 'a'"},
      {"1,x,yes\n2,y,no\n3,x,yes\n", "--no-header"},
      {"x,p,yes\ny,p,no\nx,q,yes\n", "--no-header"},
      {"a,b\nx,y\ncaf\xe9,y\n", "t:3: 'caf\\xe9' is not UTF-8"},
      {"a\tb\n1,234\tx\n2,345\ty\n", "t:2: the comma in '1,234' may mark"},
      {"a,b\n" + std::string(300, 'x') + ",y\nx" + '\0' + ",y\n",
       "t:3: 'x\\x00' holds a zero byte"},
      {"a\nx\ny\n", "no column is left"},
      {"a,b\nx,?\n", "cannot be the class"},
      {arff + "x,1\nz,2\n", "t:6: 'z' is not a value of attribute 'a'"},
      {arff + "x,one\n", "t:5: 'one' is not a number"},
      {arff + "x,1,2\n", "t:5: this row has 3 values"},
      {arff + "{2 x}\n", "t:5: each entry of a sparse row"},
      {arff + "x,1,{3}\n", "t:5: rows with weights"},
      {"@relation r\n@attribute a relational\n", "t:2: unknown attribute type"},
      {"@relation r\n@attribute a {x\n@data\n", "t:2: the list of values is not closed"},
      {R"({"sorts": {"a": {"parent": "b"}, "b": {"parent": "a"}}})", "t:1: sorts form a cycle"},
      {R"({"sorts": {}, "examples": [{"description": {"$sort": "s"}}]})", "'s' is not declared"},
      {R"({"sorts": {}, "examples": [{"description": {"$sort": "any", "f": {"$ref": "x"}}}]})",
       "no node has the $id 'x'"},
  };
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { dataset_of(entry.first); },
                ThrowsMessage<InputError>(HasSubstr(entry.second)));
  }
}

TEST(Tables, TheUserSettlesADoubtfulHeader) {
  const std::string text = "1,2,yes\n2,3,no\n1,3,yes\n";
  EXPECT_EQ(table_of(text, Header::absent).size(), 3);
  EXPECT_EQ(table_of(text, Header::absent).columns[2].name, "c3");
  EXPECT_EQ(table_of(text, Header::present).columns[2].name, "yes");
  EXPECT_EQ(table_of(text, Header::unexpected).size(), 3);
}

TEST(Schema, LeavesIdentifiersOutAndKeepsMeasurements) {
  std::string text = ",name,patient_id,shuffled,weight,age,class\n";
  for (int row = 0; row < 60; ++row) {
    text += std::to_string(row) + ",n" + std::to_string(std::max(row, 1)) + "," +
            std::to_string(row * 7919) + "," + std::to_string(row * 37 % 61) + "," +
            std::to_string(row * row) + ".5," + std::to_string(row * row % 50) + ",k" +
            std::to_string(row % 2) + "\n";
  }
  const auto data = dataset_of(text);
  EXPECT_EQ(data->row_text(0), "weight = 0.5, age = 0");
  EXPECT_THAT(data->notes, ElementsAre(HasSubstr("'c1', 'name', 'patient_id', 'shuffled'")));
  const auto chosen = dataset_of(text, {.nominal = {"6"}, .exclude = {"WEIGHT"}, .keep = {"name"}});
  EXPECT_EQ(chosen->row_text(0), "name = n1, age = 0");
  EXPECT_FALSE(chosen->columns[1].numeric());
  EXPECT_THAT([&] { dataset_of(text, {"name"}); }, ThrowsMessage<InputError>(HasSubstr("--class")));
  EXPECT_THAT([&] { dataset_of(text, {"nam"}); },
              ThrowsMessage<InputError>(HasSubstr("choose from: c1, name")));
}

TEST(Tables, FilesJoinByColumnNameAndMayBeCompressed) {
  const test::TemporaryFolder folder;
  write_file(folder / "a.csv.gz", "a,b,class\nx,1,yes\ny,1,?\n");
  write_file(folder / "b.tsv.xz", "Class\tb\ta\nno\t2\ty\n");
  const Dataset data = prepare(load_table({folder / "a.csv.gz", folder / "b.tsv.xz"}));
  EXPECT_THAT(rows_of(data), ElementsAre("a = x, b = 1 -> yes", "a = y, b = 2 -> no"));
  EXPECT_THAT(data.file_ends, ElementsAre(1, 2));
  EXPECT_THAT(
      [&] { load_table({folder / "a.csv.gz", folder.write("c.csv", "a,c,class\nx,1,no\n")}); },
      ThrowsMessage<InputError>(HasSubstr("c.csv: its columns")));
}

TEST(Tables, MangledFilesAreReadOrRefused) {
  const std::vector<std::string> samples{
      "title\na,\"b c\",k\n\"x,\"\"y\",1.5,p\n?,2,q\nx,\"1,5\",p\n",
      "@relation r\n@attribute 'a b' {x,'y\\'z'}\n@attribute n real\n@data\nx,1\n{0 x, 1 2}\n"};
  Random random;
  int read = 0;
  for (int trial = 0; trial < 6000; ++trial) {
    std::string text = random.pick(samples);
    for (int change = 0; change < 3; ++change) {
      text[random.below(text.size())] = random.pick(std::string_view("\"',;{}\\%\n\t x1."));
    }
    try {
      const auto data = dataset_of(text.substr(0, text.size() - random.below(8)));
      ASSERT_EQ(data->cells.size(), data->size() * data->columns.size()) << text;
      ++read;
    } catch (const InputError& error) {
      ASSERT_TRUE(error.names_file()) << error.what();
    }
  }
  EXPECT_GT(read, 100);
}

}  // namespace
}  // namespace arguarena::induction
