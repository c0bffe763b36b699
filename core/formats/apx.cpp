#include "core/formats/apx.hpp"

#include <ostream>

#include <fmt/core.h>

#include "core/formats/declarations.hpp"
#include "core/formats/scanner.hpp"

namespace arguarena {
namespace {

void expect(Scanner& scanner, char letter) {
  if (scanner.take(letter)) return;
  // A missing mark belongs to the line where the fact stopped, not to the next fact's.
  Scanner stopped = scanner;
  scanner.skip_gaps();
  if (scanner.take(letter)) return;
  stopped.skip_blanks();
  stopped.fail_expecting(fmt::format("'{}'", letter));
}

/// A quoted name, or a bare one, which may be a term such as f(a,b).
std::string_view take_name(Scanner& scanner, std::string& buffer) {
  scanner.skip_spaces();
  if (scanner.at_quote()) return scanner.take_quoted(buffer);
  std::size_t depth = 0;
  const std::string_view name = scanner.take_while([&](char letter) {
    if (letter > ',') return true;
    if (letter == '(') ++depth;
    if (letter == ')' || letter == ',') {
      if (depth == 0) return false;
      if (letter == ')') --depth;
    }
    return !is_space(letter);
  });
  if (name.empty()) scanner.fail_expecting("an argument's name");
  return is_ascii(name.back()) ? name : trim(name);
}

/// Reads from the closing bracket to the full stop, and gives the probability between them.
double take_ending(Scanner& scanner) {
  expect(scanner, ')');
  scanner.skip_blanks();
  double probability = 1;
  if (scanner.take(':')) {
    expect(scanner, '-');
    scanner.skip_gaps();
    std::string_view digits = Scanner(scanner).take_while([](char letter) {
      return is_digit(letter) || std::string_view(".eE+-").find(letter) != std::string_view::npos;
    });
    if (digits.ends_with('.')) digits.remove_suffix(1);
    const auto number = parse_number(digits);
    if (!number) scanner.fail_expecting("a probability");
    probability = *number;
    scanner.advance(digits.size());
  }
  expect(scanner, '.');
  return probability;
}

void parse_facts(const Input& input, Declarations& declared) {
  Scanner scanner(input);
  std::string first_buffer;
  std::string second_buffer;
  for (scanner.skip_gaps(); !scanner.done(); scanner.skip_gaps()) {
    const Scanner fact = scanner;
    const std::string_view word = scanner.take_while([](char letter) { return letter >= 'A'; });
    const bool attack = word == "att" || equal_ignoring_case(word, "att");
    if (!attack && !equal_ignoring_case(word, "arg")) {
      fact.fail_expecting("'arg(NAME).' or 'att(NAME,NAME).'");
    }
    expect(scanner, '(');
    const std::string_view first = take_name(scanner, first_buffer);
    if (attack) {
      expect(scanner, ',');
      const std::string_view second = take_name(scanner, second_buffer);
      declared.attack(fact.position(), first, second, {.probability = take_ending(scanner)});
    } else {
      declared.argument(fact.position(), first, {.probability = take_ending(scanner)});
    }
  }
}

std::string ending(double probability) {
  return probability == 1 ? ").\n" : fmt::format("):-{}.\n", probability);
}

}  // namespace

Framework read_apx(const Input& input) {
  return Declarations::collect(input, parse_facts);
}

void write_apx(const Framework& framework, std::ostream& stream) {
  const Graph& graph = framework.graph();
  for (const Argument argument : graph.arguments()) {
    stream << "arg(" + written_name(framework.name(argument)) +
                  ending(framework.details(argument).probability);
  }
  for (const Argument from : graph.arguments()) {
    const std::string start = "att(" + written_name(framework.name(from)) + ",";
    for (const Argument to : graph.targets(from)) {
      stream << start + written_name(framework.name(to)) +
                    ending(framework.details(Attack{from, to}).probability);
    }
  }
}

}  // namespace arguarena
