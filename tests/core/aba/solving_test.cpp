#include <algorithm>
#include <numeric>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/aba/abstraction.hpp"
#include "core/aba/acceptance.hpp"
#include "core/aba/solving/guesser.hpp"
#include "core/semantics/solver.hpp"
#include "core/support/json_reader.hpp"
#include "core/support/text.hpp"
#include "tests/core/aba/brute_force.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::aba {
namespace {

using Set = Tiny::Set;
using testing::HasSubstr;

std::multiset<Set> stable_masks(const Document& document) {
  std::multiset<Set> found;
  Reasoner(document.framework).for_each_stable([&](const Extension& extension) {
    found.insert(mask_of(extension));
    return true;
  });
  return found;
}

/// Each step must follow from earlier ones, and rest on the witness alone.
void check_derivation(const Framework& framework, const Acceptance& acceptance) {
  std::set<Atom> proved;
  for (const Step& step : derivation(framework, *acceptance.witness, acceptance.query.claim)) {
    if (step.rule) {
      EXPECT_EQ(framework.head(*step.rule), step.atom);
      for (const Atom atom : framework.body(*step.rule)) EXPECT_TRUE(proved.contains(atom));
    } else {
      EXPECT_THAT(*acceptance.witness, testing::Contains(step.atom));
    }
    EXPECT_TRUE(proved.insert(step.atom).second);
  }
  EXPECT_EQ(proved.contains(acceptance.query.claim), acceptance.accepted);
}

void check_claims(const Tiny& tiny, const Framework& framework, Semantics semantics,
                  const std::set<Set>& extensions) {
  const Reasoner reasoner(framework);
  for (const Atom claim : framework.atoms()) {
    const std::size_t deriving = std::ranges::count_if(
        extensions, [&](Set set) { return (tiny.closure(set) >> claim & 1) != 0; });
    for (const bool skeptical : {false, true}) {
      const Acceptance found = decide(reasoner, {claim, semantics, skeptical});
      ASSERT_EQ(found.accepted, skeptical ? deriving == extensions.size() : deriving > 0) << claim;
      if (!found.witness) continue;
      const Set witness = mask_of(*found.witness);
      EXPECT_TRUE(semantics == Semantics::stable ? extensions.contains(witness)
                                                 : tiny.is_admissible(witness));
      check_derivation(framework, found);
    }
  }
}

TEST(AbaSolving, StableSemanticsEqualsBruteForce) {
  Random random;
  std::size_t with_several = 0;
  for (int round = 0; round < 6000; ++round) {
    const Tiny tiny = Tiny::random(random, round % 2 == 0);
    SCOPED_TRACE(tiny.iccma_text());
    const Document document = document_of(tiny.iccma_text());
    const std::set<Set> expected = tiny.stable();
    with_several += expected.size() > 1 ? 1 : 0;
    const std::multiset<Set> listed(expected.begin(), expected.end());
    ASSERT_EQ(stable_masks(document), listed);
    ASSERT_EQ(stable_masks(document_of(tiny.prolog_text())), listed);
    if (round % 3 == 0) check_claims(tiny, document.framework, Semantics::stable, expected);

    const Demands examples{{random.below(tiny.size)}, {random.below(tiny.size)}};
    const std::size_t fitting = std::ranges::count_if(expected, [&](Set set) {
      const Set derived = tiny.closure(set);
      return (derived >> examples.derived[0] & ~derived >> examples.underived[0] & 1) != 0;
    });
    const Fit fit = Reasoner(document.framework).fit(examples);
    ASSERT_EQ(fit.some, fitting > 0);
    ASSERT_EQ(fit.all, fitting > 0 && fitting == expected.size());
  }
  EXPECT_GT(with_several, 150);
}

TEST(AbaSolving, GuessingAloneFindsEveryStableExtension) {
  Random random(4);
  const Control control;
  for (int round = 0; round < 2000; ++round) {
    const Tiny tiny = Tiny::random(random, round % 2 == 0);
    SCOPED_TRACE(tiny.iccma_text());
    const Framework framework = document_of(tiny.iccma_text()).framework;
    std::vector<sat::Literal> literals(framework.size());
    std::iota(literals.begin(), literals.end(), 1);
    sat::Cnf cnf{static_cast<int>(framework.size())};
    for (const Atom assumption : framework.assumptions()) {
      const auto contraries = framework.contraries(assumption);
      for (const Atom contrary : contraries) cnf.add({-literals[assumption], -literals[contrary]});
      cnf.add(literals[assumption], contraries, [&](Atom atom) { return literals[atom]; });
    }
    Guesser guesser(framework, literals, cnf, control);
    std::set<Set> found;
    for (Marks derived; guesser.solve({}, 1 << 30, derived) == sat::Outcome::satisfiable;) {
      Extension members;
      std::vector<sat::Literal> others;
      for (const Atom assumption : framework.assumptions()) {
        if (derived[assumption] != 0) members.push_back(assumption);
        if (derived[assumption] == 0) others.push_back(literals[assumption]);
      }
      found.insert(mask_of(members));
      guesser.add(others);
    }
    ASSERT_EQ(found, tiny.stable());
  }
}

TEST(AbaSolving, PreferredSemanticsEqualsBruteForce) {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    const Tiny tiny = Tiny::random(random, true);
    SCOPED_TRACE(tiny.iccma_text());
    const Document document = document_of(tiny.iccma_text());
    const std::set<Set> expected = tiny.preferred();
    ASSERT_TRUE(expected.contains(mask_of(Reasoner(document.framework).preferred())));
    check_claims(tiny, document.framework, Semantics::preferred, expected);
  }
}

TEST(AbaSolving, TheAbstractFrameworkHasTheSameExtensions) {
  Random random(3);
  for (int round = 0; round < 1000; ++round) {
    const Tiny tiny = Tiny::random(random, true);
    SCOPED_TRACE(tiny.iccma_text());
    const arguarena::Framework abstract = abstract_framework(document_of(tiny.iccma_text()));
    for (const Semantics semantics : {Semantics::stable, Semantics::preferred}) {
      std::multiset<Set> claims;
      Solver(abstract.graph(), semantics).for_each_extension([&](const auto& extension) {
        Set set = 0;
        for (const Argument member : extension)
          set |= Set{1} << (std::stoi(abstract.name(member)) - 1);
        claims.insert(set);
        return true;
      });
      std::multiset<Set> expected;
      for (const Set set : semantics == Semantics::stable ? tiny.stable() : tiny.preferred()) {
        expected.insert(tiny.closure(set));
      }
      ASSERT_EQ(claims, expected);
    }
  }
}

TEST(AbaSolving, RefusesToAbstractExponentiallyManyArguments) {
  std::string text = "goal :- ";
  std::string rest = "assumption(a(X)). assumption(b(X)). contrary(a(X),no). contrary(b(X),no).";
  for (int index = 0; index < 30; ++index) text += fmt::format("p({}), ", index);
  text += "true. p(X) :- a(X). p(X) :- b(X)." + rest;
  EXPECT_THAT(test::input_error_of([&] { abstract_framework(document_of(text)); }),
              HasSubstr("limit"));
}

TEST(AbaSolving, TakesLongChainsAndManyLoops) {
  constexpr int links = 50'000;
  std::string text = fmt::format("p aba {}\nr {} 1\n", 2 * links, links + 1);
  for (int link = 1; link <= links; ++link) {
    text += fmt::format("a {0}\nc {0} {1}\n", link, link == 1 ? 2 : link - 1);
    if (link > 1) text += fmt::format("r {0} {1}\nr {1} {0}\n", links + link, links + link - 1);
  }
  const Document document = document_of(text, {std::to_string(2 * links)});
  const Acceptance found = decide(Reasoner(document.framework), {document.claims[0]});
  ASSERT_TRUE(found.accepted);
  EXPECT_EQ(derivation(document.framework, *found.witness, document.claims[0]).size(), links + 1);
}

std::vector<std::vector<std::string>> answers_in(const std::string& folder) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line :
       split(test::read_file(test::data_path(folder + "ANSWERS.tsv")), '\n')) {
    if (!line.empty()) rows.push_back(split(line, '\t'));
  }
  rows.erase(rows.begin());
  return rows;
}

TEST(AbaSolving, ReproducesTheFlatAnswers) {
  SKIP_WITHOUT_DATA("aba/flat");
  const auto rows = answers_in("aba/flat/");
  EXPECT_GT(rows.size(), 70);
  for (const auto& row : rows) {
    const Document document =
        read_document({{Input::open(test::data_path("aba/flat/" + row[0] + ".xz"))}, {}, {row[1]}});
    const Reasoner reasoner(document.framework);
    const Atom claim = document.claims[0];
    const std::array<std::function<bool()>, 4> tasks{
        [&] { return reasoner.stable().has_value(); },
        [&] { return decide(reasoner, {claim}).accepted; },
        [&] { return decide(reasoner, {claim, Semantics::stable, true}, false).accepted; },
        [&] { return decide(reasoner, {claim, Semantics::complete}).accepted; }};
    for (std::size_t task = 0; task < tasks.size(); ++task) {
      if (row[task + 2] == "?") continue;
      EXPECT_EQ(tasks[task](), row[task + 2] == "YES") << row[0] << ", column " << task + 2;
    }
  }
}

TEST(AbaSolving, ReproducesTheNonFlatAnswers) {
  SKIP_WITHOUT_DATA("aba/nonflat");
  const auto rows = answers_in("aba/nonflat/");
  EXPECT_GT(rows.size(), 50);
  for (const auto& row : rows) {
    const Input answer = Input::from_text(row[2], "answer");
    const JsonValue sets = JsonValue::parse(answer);
    std::multiset<std::string> expected;
    for (const JsonValue& set : sets.elements()) {
      std::set<std::string> names;
      for (const JsonValue& atom : set.elements()) names.insert(atom.scalar());
      expected.insert(join({names.begin(), names.end()}, " "));
    }
    const Input file = Input::open(test::data_path("aba/nonflat/" + row[0] + ".aba"));
    EXPECT_EQ(stable_texts(read_document({{file}})), expected) << row[0];
  }
}

}  // namespace
}  // namespace arguarena::aba
