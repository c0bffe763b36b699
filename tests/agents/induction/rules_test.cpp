#include <algorithm>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "agents/induction/data/term_json.hpp"
#include "agents/induction/learners/learner.hpp"
#include "agents/induction/methods/method.hpp"
#include "agents/induction/rules/coverage.hpp"
#include "agents/induction/rules/model_file.hpp"
#include "agents/induction/rules/subsumption.hpp"
#include "tests/agents/induction/examples.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::induction {
namespace {

using Check = Condition::Test;

TEST(Classifier, PrefersTheSpecificThenTheReliableInAnyOrder) {
  const auto data = dataset_of("a,b,k\nx,p,one\nx,q,two\ny,p,two\nz,r,two\n");
  const auto premises = std::make_shared<Premises>(data);
  const auto is = [&](Premise base, std::uint32_t column, const char* value) {
    return premises->extend(base, {Check::equal, column, *data->columns[column].find(value)});
  };
  const ClassCode one = *data->classes.find("one");
  const ClassCode two = *data->classes.find("two");
  Model model{premises,
              {{is(always, 0, "x"), two, 50, 50},
               {is(is(always, 1, "p"), 0, "x"), one, 1, 1},
               {is(always, 0, "y"), one, 2, 2},
               {is(is(always, 1, "p"), 1, "q"), one, 1, 1},
               {is(always, 1, "p"), two, 9, 9}}};
  Random random;
  for (int order = 0; order < 30; ++order) {
    random.shuffle(model.rules);
    EXPECT_EQ(model.accuracy(data->all_rows()), 100);
    EXPECT_FALSE(model.predict(data->all_rows())[3].rule);
  }
}

Premise random_premise(Premises& premises, Random& random, int depth = 1) {
  Premise premise = always;
  for (std::uint32_t count = 1 + random.below(3); count > 0; --count) {
    const std::uint32_t column = random.below(5);
    Condition condition{random.chance(0.5) ? Check::equal : Check::unequal, column,
                        column < 3 ? random.below(3) : missing};
    if (column >= 3 && random.chance(0.8)) {
      condition = {random.chance(0.5) ? Check::at_most : Check::above, column, 0,
                   random.below(6) + 0.5};
    }
    if (depth > 0 && random.chance(0.2))
      condition = Condition::unless(random_premise(premises, random, 0));
    premise = premises.extend(premise, condition);
  }
  return premise;
}

TEST(Premises, CoverageAndConsequencesAgreeWithEachRow) {
  const auto data = random_dataset(1, 300);
  Premises premises(data);
  Coverage coverage(premises, data->all_rows());
  Random random;
  int implied = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const Premise first = random_premise(premises, random);
    const Premise second = random_premise(premises, random);
    std::vector<Row> covered = data->all_rows();
    std::erase_if(covered, [&](Row row) { return !premises.holds(first, row); });
    ASSERT_TRUE(std::ranges::equal(coverage.rows(first), covered));
    const Consequences consequences(premises, first);
    const auto in_second = [&](Row row) { return premises.holds(second, row); };
    implied += consequences.include(second) ? 1 : 0;
    ASSERT_TRUE(!consequences.include(second) || std::ranges::all_of(covered, in_second));
    ASSERT_TRUE(!consequences.exclude(second) || std::ranges::none_of(covered, in_second));
  }
  EXPECT_GT(implied, 50);
}

Term random_term(Random& random, std::size_t nodes, const std::vector<Symbol>& symbols) {
  Term term;
  for (std::size_t node = 0; node < nodes; ++node) term.nodes.push_back({random.pick(symbols)});
  for (std::size_t count = 0; count < nodes + 1; ++count) {
    const Term::Edge edge{random.below(2), random.below(nodes)};
    auto& edges = term.nodes[random.below(1 + count / 2)].edges;
    if (std::ranges::count(edges, edge) == 0) edges.push_back(edge);
  }
  term.tidy();
  return term;
}

/// Tries every map from the pattern's nodes to the term's.
bool subsumes_by_definition(const Term& pattern, const Term& term, const Ontology& ontology,
                            const std::vector<std::uint32_t>& map = {0}) {
  if (map.size() < pattern.nodes.size()) {
    std::vector<std::uint32_t> longer = map;
    for (longer.push_back(0); longer.back() < term.nodes.size(); ++longer.back()) {
      if (subsumes_by_definition(pattern, term, ontology, longer)) return true;
    }
    return false;
  }
  for (std::size_t node = 0; node < map.size(); ++node) {
    if (!ontology.is_a(term.nodes[map[node]].symbol, pattern.nodes[node].symbol)) return false;
    std::vector<Term::Edge> unused = term.nodes[map[node]].edges;
    for (const Term::Edge& edge : pattern.nodes[node].edges) {
      if (std::erase(unused, Term::Edge{edge.feature, map[edge.target]}) == 0) return false;
    }
  }
  return true;
}

TEST(Terms, SubsumptionEqualsItsDefinitionAndAntiUnificationGeneralises) {
  Ontology ontology;
  ontology.feature("f");
  ontology.feature("g");
  const Symbol animal = ontology.add(Ontology::Kind::sort, "animal");
  const std::vector<Symbol> symbols{animal, animal,
                                    ontology.add(Ontology::Kind::sort, "cat", {animal})};
  Random random;
  int matches = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const Term pattern = random_term(random, 1 + random.below(4), symbols);
    const Term term = random_term(random, 1 + random.below(5), symbols);
    const bool expected = subsumes_by_definition(pattern, term, ontology);
    matches += expected ? 1 : 0;
    ASSERT_EQ(subsumes(pattern, term, ontology), expected)
        << term_text(pattern, ontology) << " / " << term_text(term, ontology);
    const Term common = anti_unify(pattern, term, ontology);
    ASSERT_TRUE(subsumes(common, pattern, ontology) && subsumes(common, term, ontology));
    const Input json = Input::from_text(json_text(term_json(term, ontology)), "term");
    ASSERT_EQ(term_text(read_term(JsonValue::parse(json), ontology), ontology),
              term_text(term, ontology));
  }
  EXPECT_GT(matches, 50);
}

TEST(ModelFile, KeepsEveryPredictionWhateverTheOrderOfColumns) {
  const auto data = random_dataset(2, 400, 0.1);
  std::string reordered = "y,x,C,b,a\n";
  for (const Row row : data->all_rows()) {
    for (std::size_t column = 5; column-- > 0;) {
      reordered += data->columns[column].text(data->row(row)[column]) + (column > 0 ? "," : "\n");
    }
  }
  Random random;
  const Shares shares = stratify(*data, data->all_rows(), 4, random);
  for (const char* learner : {"id3", "cn2", "tree"}) {
    const Model model = run_method(methods().parse("amail"), learners().parse(learner), data,
                                   {shares[0], shares[1]})
                            .models[0];
    const std::string text = model_json(model);
    const Model read =
        apply_model(Input::from_text(text, "m"), Input::from_text(reordered, "t")).model;
    EXPECT_EQ(model_json(read), text) << learner;
    const auto before = model.predict(data->all_rows());
    const auto after = read.predict(data->all_rows());
    for (const Row row : data->all_rows()) {
      ASSERT_EQ(read.data().classes.text(after[row].label), data->classes.text(before[row].label));
      ASSERT_EQ(after[row].rule, before[row].rule);
    }
  }
}

TEST(ModelFile, Version1StillOpens) {
  const Input file = Input::open(test::source_path("tests/fixtures/induction/model-1.json"));
  const Input rows =
      Input::from_text("sky,wind,play\nsun,9,yes\nrain,2,yes\nrain,7,no\n?,?,no\n", "t");
  const Model model = apply_model(file, rows).model;
  EXPECT_TRUE(model.capped);
  EXPECT_EQ(model.accuracy(model.data().all_rows()), 100);
  EXPECT_THAT(model.text(), testing::HasSubstr("r2: IF wind <= 4.5 UNLESS (sky = sun) THEN yes"));
}

TEST(ModelFile, TheOrderOfItsKeysDoesNotMatter) {
  const Input file = Input::open(test::source_path("tests/fixtures/induction/model-1.json"));
  const std::string text(file.text());
  const std::size_t rules = text.find("\"rules\"");
  const std::string reordered = "{" + text.substr(rules, text.rfind('}') - rules) + "," +
                                text.substr(1, text.rfind(',', rules) - 1) + "}";
  const Input rows = Input::from_text("sky,wind\nsun,9\n", "t");
  EXPECT_EQ(apply_model(Input::from_text(reordered, "m"), rows).model.text(),
            apply_model(file, rows).model.text());
}

TEST(ModelFile, ARelationalOneOfVersion1StillOpens) {
  const Input file =
      Input::open(test::source_path("tests/fixtures/induction/model-1-relational.json"));
  const Input rows = Input::from_text(R"({"sorts": {"train": {}, "car": {}}, "examples": [
      {"description": {"$sort": "train", "cars": {"$sort": "car", "wheels": 3}}},
      {"description": {"$sort": "train", "cars": [{"$sort": "car"}, {"$sort": "car", "wheels": 2}]}}]})",
                                      "t");
  const Model model = apply_model(file, rows).model;
  const auto predictions = model.predict(model.data().all_rows());
  EXPECT_EQ(predictions.at(0).rule, 1);
  EXPECT_EQ(predictions.at(1).rule, 0);
  EXPECT_THAT(model.text(), testing::HasSubstr("r1: IF train(cars: car(wheels: 2)) THEN east"));
}

TEST(ModelFile, SaysWhereNewRowsSpellAValueInAnotherCase) {
  const Input file = Input::open(test::source_path("tests/fixtures/induction/model-1.json"));
  EXPECT_THAT(apply_model(file, Input::from_text("sky,wind\nSun,9\n", "t")).model.data().notes,
              testing::ElementsAre(testing::HasSubstr("'Sun' and 'sun' count as different")));
}

}  // namespace
}  // namespace arguarena::induction
