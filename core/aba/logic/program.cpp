#include "core/aba/logic/program.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/core.h>

#include "core/aba/logic/syntax.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

std::string signature_of(std::string_view name, std::size_t arity) {
  return std::string(name) + '/' + std::to_string(arity);
}

std::string term_text(Term term, const Symbols& symbols) {
  if (!is_variable(term)) return std::string(symbols.text(term));
  constexpr std::string_view letters = "XYZUVW";
  const std::size_t index = index_of(term);
  return index < letters.size() ? std::string(1, letters[index]) : fmt::format("X{}", index + 1);
}

}  // namespace

bool Pattern::is_ground() const {
  return std::ranges::none_of(terms, is_variable);
}

bool Pattern::operator<(const Pattern& other) const {
  if (predicate != other.predicate) return predicate < other.predicate;
  const auto rank = [](Term term) { return std::pair(is_variable(term), std::abs(term)); };
  return std::ranges::lexicographical_compare(terms, other.terms, {}, rank, rank);
}

std::size_t Clause::variables() const {
  std::size_t count = 0;
  for_each_term(*this, [&](Term term) {
    if (is_variable(term)) count = std::max(count, index_of(term) + 1);
  });
  return count;
}

Term Symbols::constant(std::string_view text) {
  if (const auto known = constants_.find(text)) return static_cast<Term>(*known);
  const bool numeric = is_digit(text[0]) || text[0] == '-';
  constexpr double no_number = std::numeric_limits<double>::quiet_NaN();
  numbers_.push_back(numeric ? parse_number(text).value_or(no_number) : no_number);
  return static_cast<Term>(constants_.add(text));
}

std::optional<Predicate> Symbols::find(std::string_view name, std::size_t arity) const {
  return signatures_.find(signature_of(name, arity));
}

Predicate Symbols::predicate(std::string_view name, std::size_t arity) {
  if (const auto known = find(name, arity)) return *known;
  arities_.push_back(arity);
  return signatures_.add(signature_of(name, arity));
}

std::pair<Predicate, Predicate> Symbols::fresh(std::string_view first, std::string_view second,
                                               std::size_t arity) {
  std::size_t& number = numbered_[std::string(first)];
  while (true) {
    const std::string one = fmt::format("{}_{}", first, ++number);
    const std::string other = fmt::format("{}_{}", second, number);
    if (!find(one, arity) && !find(other, arity)) {
      return {predicate(one, arity), predicate(other, arity)};
    }
  }
}

std::string_view Symbols::name(Predicate predicate) const {
  const std::string_view whole = signature(predicate);
  return whole.substr(0, whole.rfind('/'));
}

bool Symbols::holds(Test::Kind kind, Term left, Term right) const {
  switch (kind) {
    case Test::Kind::different:
      return left != right;
    case Test::Kind::less:
      return number(left) < number(right);
    case Test::Kind::at_most:
      return number(left) <= number(right);
    case Test::Kind::greater:
      return number(left) > number(right);
    case Test::Kind::at_least:
      return number(left) >= number(right);
  }
  return false;
}

std::string Symbols::text(const Pattern& pattern) const {
  std::string written(name(pattern.predicate));
  char separator = '(';
  for (const Term term : pattern.terms) {
    written += std::exchange(separator, ',');
    written += term_text(term, *this);
  }
  return pattern.terms.empty() ? written : written + ')';
}

std::string Symbols::text(const Clause& clause) const {
  constexpr std::array signs{"\\=", "<", "=<", ">", ">="};
  std::vector<std::string> body;
  body.reserve(clause.body.size() + clause.tests.size());
  for (const Pattern& pattern : clause.body) body.push_back(text(pattern));
  for (const Test& test : clause.tests) {
    body.push_back(fmt::format("{} {} {}", term_text(test.left, *this),
                               signs[static_cast<std::size_t>(test.kind)],
                               term_text(test.right, *this)));
  }
  return text(clause.head) + (body.empty() ? "" : " :- " + join(body)) + '.';
}

std::string written_constant(std::string_view text) {
  if (needs_no_quotes(text)) return std::string(text);
  std::string quoted = "'";
  for (const char letter : text) {
    if (letter == '\'' || letter == '\\' || letter == '\n' || letter == '\r') quoted += '\\';
    quoted += letter == '\n' ? 'n' : letter == '\r' ? 'r' : letter;
  }
  return quoted + '\'';
}

std::pair<Pattern, Pattern> Program::add_assumption(std::size_t arity, std::string_view name,
                                                    std::string_view contrary) {
  const auto [assumed, opposed] = symbols.fresh(name, contrary, arity);
  Terms terms;
  for (std::size_t index = 0; index < arity; ++index) terms.push_back(variable(index));
  assumptions.push_back({{assumed, terms}});
  contraries.push_back({{opposed, terms}, {assumptions.back().head}});
  return {assumptions.back().head, contraries.back().head};
}

void Program::fail(const Place& place, const std::string& cause) const {
  if (place.position == nullptr) throw InputError(cause);
  sources[place.source].fail(place.position, cause);
}

Extent extent_of(const Program& program) {
  return {program.rules.size(), program.assumptions.size(), program.contraries.size()};
}

std::string statements_after(const Program& program, const Extent& extent) {
  const Symbols& symbols = program.symbols;
  std::string text;
  for (const Clause& rule : std::span(program.rules).subspan(extent.rules)) {
    text += symbols.text(rule) + '\n';
  }
  for (const Clause& assumption : std::span(program.assumptions).subspan(extent.assumptions)) {
    text += fmt::format("assumption({}).\n", symbols.text(assumption.head));
  }
  for (const Clause& contrary : std::span(program.contraries).subspan(extent.contraries)) {
    // The body adds nothing for us, but ABALearn wants it.
    text += fmt::format("contrary({0},{1}) :- assumption({0}).\n", symbols.text(contrary.body[0]),
                        symbols.text(contrary.head));
  }
  return text;
}

}  // namespace arguarena::aba
