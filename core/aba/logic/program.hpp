#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// GCC 12 sees reads past the end in the moves of a small_vector, where there are none.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wstringop-overread"
#include <boost/container/small_vector.hpp>
#pragma GCC diagnostic pop
#else
#include <boost/container/small_vector.hpp>
#endif

#include "core/framework/names.hpp"
#include "core/support/input.hpp"

namespace arguarena::aba {

/// A constant's number from 0, or a variable below 0.
using Term = std::int32_t;
using Terms = boost::container::small_vector<Term, 4>;
/// A name together with a number of arguments.
using Predicate = std::uint32_t;

constexpr bool is_variable(Term term) {
  return term < 0;
}
constexpr Term variable(std::size_t index) {
  return ~static_cast<Term>(index);
}
constexpr std::size_t index_of(Term variable) {
  return ~variable;
}

/// An atom, whose arguments may be variables.
struct Pattern {
  Predicate predicate = 0;
  Terms terms;

  bool is_ground() const;
  bool operator==(const Pattern&) const = default;
  bool operator<(const Pattern& other) const;
};

/// A comparison in a body. The last four hold only between numbers.
struct Test {
  enum class Kind { different, less, at_most, greater, at_least };

  Kind kind;
  Term left;
  Term right;

  auto operator<=>(const Test&) const = default;
};

/// Where a statement stands. One that was learnt has no position.
struct Place {
  std::size_t source = 0;
  const char* position = nullptr;
};

/// A rule. Equalities are gone: each has been applied to its variable.
struct Clause {
  Pattern head;
  std::vector<Pattern> body;
  std::vector<Test> tests;
  Place place;

  /// One more than the index of its last variable.
  std::size_t variables() const;

  /// Calls visit(term) for each term, which a Self that is not const lets it change.
  template <class Self, class Visit>
  static void for_each_term(Self& clause, Visit visit) {
    for (auto& term : clause.head.terms) visit(term);
    for (auto& pattern : clause.body) {
      for (auto& term : pattern.terms) visit(term);
    }
    for (auto& test : clause.tests) {
      visit(test.left);
      visit(test.right);
    }
  }
};

/// The constants and predicates of a program.
class Symbols {
 public:
  /// Takes a constant as it is written, and adds one that is new.
  Term constant(std::string_view text);
  Predicate predicate(std::string_view name, std::size_t arity);
  std::optional<Predicate> find(std::string_view name, std::size_t arity) const;
  /// Two new predicates, such as normal_3 and abnormal_3.
  std::pair<Predicate, Predicate> fresh(std::string_view first, std::string_view second,
                                        std::size_t arity);

  std::size_t constant_count() const { return constants_.size(); }
  std::size_t predicate_count() const { return arities_.size(); }
  std::string_view text(Term constant) const { return constants_[constant]; }
  /// NaN for a constant that is no number.
  double number(Term constant) const { return numbers_[constant]; }
  std::string_view name(Predicate predicate) const;
  std::size_t arity(Predicate predicate) const { return arities_[predicate]; }
  /// Such as "voted/2".
  std::string_view signature(Predicate predicate) const { return signatures_[predicate]; }

  /// Whether the test holds between two constants.
  bool holds(Test::Kind kind, Term left, Term right) const;

  /// Such as "voted(X,pro_war)".
  std::string text(const Pattern& pattern) const;
  /// Such as "flies(X) :- bird(X).".
  std::string text(const Clause& clause) const;

 private:
  Names constants_;
  std::vector<double> numbers_;
  Names signatures_;
  std::vector<std::size_t> arities_;
  /// The last number that fresh() gave to each name.
  std::map<std::string, std::size_t, std::less<>> numbered_;
};

/// Any text as a constant or a predicate's name: bare where the syntax allows, otherwise in quotes.
std::string written_constant(std::string_view text);

/// A framework with variables, and the examples that came with it.
struct Program {
  Symbols symbols;
  std::vector<Input> sources;

  std::vector<Clause> rules;
  /// These have only a head.
  std::vector<Clause> assumptions;
  std::vector<Clause> actionables;
  std::vector<Clause> positives;
  std::vector<Clause> negatives;
  /// The head is the contrary of the one atom in the body.
  std::vector<Clause> contraries;

  /// Declares a new assumption over distinct variables, and gives it and its contrary.
  std::pair<Pattern, Pattern> add_assumption(std::size_t arity, std::string_view name = "normal",
                                             std::string_view contrary = "abnormal");
  /// Throws an InputError with the place's file and line.
  [[noreturn]] void fail(const Place& place, const std::string& cause) const;
};

/// How many statements a program has, so that later ones can be written out alone.
struct Extent {
  std::size_t rules = 0;
  std::size_t assumptions = 0;
  std::size_t contraries = 0;
};

Extent extent_of(const Program& program);
/// The rules, assumptions and contraries beyond the extent, one to a line.
std::string statements_after(const Program& program, const Extent& extent);

}  // namespace arguarena::aba
