#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/aba/acceptance.hpp"
#include "core/aba/logic/reader.hpp"
#include "core/support/text.hpp"
#include "tests/core/aba/brute_force.hpp"
#include "tests/support/frameworks.hpp"
#include "tests/support/paths.hpp"

namespace arguarena::aba {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::multiset<std::string> extensions_of(const std::string& text) {
  return stable_texts(document_of(text));
}

bool is_derived(const std::string& text, const std::string& claim) {
  const Document document = document_of(text, {claim});
  return decide(Reasoner(document.framework), {document.claims[0]}).accepted;
}

TEST(AbaReading, GivesThePapersExampleItsOneExtension) {
  const std::string text =
      "p(X) :- q(X).\na(1).\np(X) :- X=2.\nq(3).\nassumption(a(X)).\nassumption(b(X)).\n"
      "contrary(a(X),q(X)).\ncontrary(b(A),p(A)) :- assumption(typo(A)).\n";
  EXPECT_THAT(extensions_of(text), ElementsAre("a(1) a(2) b(1)"));
}

TEST(AbaReading, TakesTextAsPeopleSaveIt) {
  for (const std::string text : {"assumption(a(X)). contrary(a(X),c(X)). c(X):-d(X). d(u). e(v).",
                                 "\xEF\xBB\xBF% title\r\nassumption( a( X ) ) "
                                 ".\r\n\r\ncontrary(a(X), c(X)).\r\nc(X) <- d(X).\r\n"
                                 "d('u'). /* e(w). */ e(\"v\"). % end",
                                 "assumption(a(_)).\rcontrary(a(X),c(X)). % c\rc(X) ← d(Y), X = "
                                 "Y.\rd(u) ← .\re(v) :- true."}) {
    EXPECT_THAT(extensions_of(text), ElementsAre("a(v)")) << text;
  }
  EXPECT_THAT(extensions_of("# title\r\nP ABA 3\r\n\r\nc 1 2 # why\r\na\t1\r\na 3\r\nc 3 1"),
              ElementsAre("1"));
}

TEST(AbaReading, QuotationMarksAndInvisibleBlanksChangeNoName) {
  EXPECT_TRUE(is_derived("likes('café').", "likes(café)"));
  EXPECT_TRUE(is_derived("p(a).\n\ufeffq(X\u200b) :- p(X).", "q(a)"));
  EXPECT_THAT(extensions_of("'assumption'(a). \"contrary\"(a,b) :- 'assumption'(a)."),
              ElementsAre("a"));
}

TEST(AbaReading, LeavesOnlyLabelsOutOfTheDomain) {
  const std::string base = "assumption(v(X,pro)). contrary(v(X,pro),no). q(a). ";
  EXPECT_THAT(extensions_of(base), ElementsAre("v(a,pro)"));
  EXPECT_THAT(extensions_of(base + "v(b,pro)."), ElementsAre("v(a,pro) v(b,pro)"));
  EXPECT_THAT(extensions_of(base + "side(pro)."), ElementsAre("v(a,pro) v(pro,pro)"));
  EXPECT_THAT(extensions_of(base + "r(X) :- X=b. neg(r(c))."),
              ElementsAre("v(a,pro) v(b,pro) v(c,pro)"));
  EXPECT_TRUE(is_derived(base + "all(X).", "all(stranger)"));
}

TEST(AbaReading, ComparesConstants) {
  const std::string text =
      "age(a,9). age(b,10.5). age(c,-2). age(d,old). big(X) :- age(X,Y), Y > 9."
      "small(X) :- age(X,Y), Y =< 9. pair(X,Y) :- small(X), small(Y), X \\= Y. never :- a = b.";
  for (const char* claim : {"big(b)", "small(a)", "small(c)", "pair(a,c)"})
    EXPECT_TRUE(is_derived(text, claim)) << claim;
  for (const char* claim : {"big(a)", "big(d)", "small(d)", "pair(a,a)", "never"})
    EXPECT_FALSE(is_derived(text, claim)) << claim;
}

TEST(AbaReading, ReadsBackTheConstantsThatItWrites) {
  for (const std::string text :
       {"plain", "Two words", "it's", "a\\b", "line\nbreak", "7", "é", "a). evil(b"}) {
    const std::string written = written_constant(text);
    const Program program = read_program({Input::from_text("p(" + written + ").", "x")});
    ASSERT_EQ(program.rules.size(), 1);
    EXPECT_EQ(program.symbols.text(program.rules[0]), "p(" + written + ").");
  }
  const Program digits = read_program({Input::from_text(R"("2"('3'("4")).)", "x")});
  EXPECT_EQ(digits.symbols.text(digits.rules.at(0)), "'2'('3'(4)).");
  EXPECT_TRUE(is_derived("owns(ann, book( 'x', [1, 2] )).", "owns(ann,book(x,[1,2]))"));
}

/// Random schemata over X and Y, against the same with every constant written in.
TEST(AbaReading, GroundsLikePlainSubstitution) {
  Random random;
  const std::vector<std::string> constants{"k", "l"};
  const auto atom = [&](bool ground) {
    const std::vector<std::string> terms{"k", "l", "X", "Y", "X", "Z"};
    const std::string first = random.pick(ground ? constants : terms);
    const std::string second = random.pick(ground ? constants : terms);
    const char name = "pqrabe"[random.below(6)];
    return name == 'r' || name == 'e' ? fmt::format("{}({},{})", name, first, second)
                                      : fmt::format("{}({})", name, first);
  };
  const auto substituted = [&](const std::string& statement) {
    std::string all;
    for (int choice = 0; choice < 8; ++choice) {
      for (const char letter : statement)
        all += letter >= 'X' && letter <= 'Z' ? "kl"[choice >> (letter - 'X') & 1] : letter;
    }
    return all;
  };
  std::size_t with_several = 0;
  for (int round = 0; round < 1500; ++round) {
    std::vector<std::string> statements{
        "thing(k). thing(l). item(k). item(l).",
        "assumption(a(X)). contrary(a(X),p(X)). p(X) :- b(X).",
        "assumption(b(X)). contrary(b(X),q(X)). q(X) :- a(X), r(X,Y).", "r(k,l).",
        atom(true) + '.'};
    for (int count = 0; count < 5; ++count) {
      std::vector<std::string> body(1 + random.below(3));
      for (std::string& each : body) each = atom(false);
      statements.push_back(atom(false) + " :- " + join(body) + '.');
    }
    std::string plain;
    for (const std::string& statement : statements) plain += substituted(statement);
    const auto expected = extensions_of(plain);
    with_several += expected.size() > 1 ? 1 : 0;
    ASSERT_EQ(extensions_of(join(statements, "\n")), expected) << join(statements, "\n");
  }
  EXPECT_GT(with_several, 100);
}

TEST(AbaReading, NamesTheLineAndCauseOfEachFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"p(a).\nq(b)\nr(c).", "x.aba:2: expected '.' or ':-', found the end of the line"},
      {"p(a).\np(X) :- q(X) r(X).", "x.aba:2: expected ',' or '.', found 'r(X).'"},
      {"p(a,\n,b).", "x.aba:2: expected an atom, a constant or a variable"},
      {"\np(a.\n", "x.aba:2: expected ',' or ')'"},
      {"\n\n)", "x.aba:3: expected a rule"},
      {"\np('a).\n", "x.aba:2: a quotation mark is not closed"},
      {"\np(‘a’).", "x.aba:2: an editor has curled this quotation mark"},
      {"\np('caf\xe9').", "x.aba:2: ''caf\\xe9'' is not UTF-8"},
      {"\np(caf\xe9).", "x.aba:2: '\\xe9).' is not UTF-8"},
      {"\nassumption('\x1b').", "x.aba:2: the assumption '\\x1b' has no contrary"},
      {"\n/* p.\n", "x.aba:2: this comment is not closed"},
      {"\nBird(a).", "x.aba:2: 'Bird' is a variable"},
      {"\np :- not q.", "x.aba:2: there is no negation"},
      {"\np :- \\+ q.", "x.aba:2: there is no negation"},
      {"\n:- p, q.", "x.aba:2: a rule needs a head"},
      {"n(0).\nn(s(X)) :- n(X).", "x.aba:2: the variable X stands in a nested term"},
      {"\nassumption(a(X)).", "x.aba:2: the assumption a(X) has no contrary"},
      {"q(1). q(2).\nassumption(a(X)).\ncontrary(a(1),c).",
       "x.aba:2: the assumption a(2) has no contrary"},
      {"\ncontrary(a,b).", "x.aba:2: a is not an assumption"},
      {"\nactionable(a(X)).", "x.aba:2: a(X) is not an assumption"},
      {"\nassumption(a(X)) :- q(X).", "x.aba:2: assumption(...) cannot depend on 'q'"},
      {"pos(p(a)).\nneg(p(a)).",
       "x.aba:2: p(a) is both a negative example and, at x.aba:1, a positive"},
      {"\npos(p(X)).", "x.aba:2: an example cannot have a variable"},
      {"% arguarena aba, version 2\n", "x.aba:1: a later release"},
      {"p aba 2\na 1\nr 2 1", "x.aba:2: the assumption 1 has no contrary"},
      {"p aba 2\nc 1 2", "x.aba:2: 1 gets a contrary"},
      {"p aba 2\nr 1 3", "x.aba:2: the atom '3' is out of range"},
      {"p aba 2\nr 1 x", "x.aba:2: expected the number of an atom"},
      {"p aba 2\nz 1", "x.aba:2: expected 'a ASSUMPTION'"},
      {"p aba 2\nc 1", "x.aba:2: expected an assumption and its contrary"},
      {"p aba many", "x.aba:1: expected the header"},
      {"p aba 99999999999", "x.aba:1: '99999999999' atoms are more than the limit"}};
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(test::input_error_of([&, &each = text] { document_of(each); }), HasSubstr(message));
  }
  EXPECT_THAT(test::input_error_of([] { document_of("flies(a).", {"flys(a)"}); }),
              HasSubstr("choose from: flies/1"));
  EXPECT_THAT(test::input_error_of([] { document_of("flies(a).", {"flies(X)"}); }),
              HasSubstr("without variables"));
  EXPECT_THAT(
      test::input_error_of([] { document_of("p aba 2\na 1\nc 1 2\nr 1 2").require_flat("DC-CO"); }),
      HasSubstr("x.aba:4: the assumption 1 is the head of this rule"));
}

TEST(AbaReading, RefusesWhatPassesTheLimits) {
  std::string deep = "\n";
  for (int level = 0; level < 100'000; ++level) deep += "f(";
  std::string many;
  for (int index = 0; index < 200; ++index) many += fmt::format("d({}). ", index);
  for (const std::string& text :
       {deep, "\np(" + std::string(100'000, '['), many + "\np(A,B,C,D,E).",
        many + "\np(A,B,C,D,E) :- d(A), d(B), d(C), d(D), d(E)."}) {
    EXPECT_THAT(test::input_error_of([&] { document_of(text); }),
                testing::AllOf(HasSubstr("x.aba:2: "), HasSubstr("limit")));
  }
}

TEST(AbaReading, OpensTheFirstVersionOfASavedFramework) {
  const Input file = Input::open(test::source_path("tests/fixtures/learnt-v1.aba"));
  const Document document = read_document({{file}, {}, {"militarist(nixon)"}});
  const Acceptance found =
      decide(Reasoner(document.framework), {document.claims[0], Semantics::stable, true});
  EXPECT_EQ(explain(document, found),
            "Every stable extension derives it, one of them like this:\n"
            "1. republican(nixon)  a fact\n"
            "2. normal_2(nixon)    assumed\n"
            "3. militarist(nixon)  from 1, 2\n");
}

}  // namespace
}  // namespace arguarena::aba
