#include "core/formats/tgf.hpp"

#include <algorithm>
#include <ostream>

#include "core/formats/declarations.hpp"
#include "core/formats/scanner.hpp"

namespace arguarena {
namespace {

std::string_view take_name(Scanner& scanner, std::string& buffer) {
  const std::string_view name =
      scanner.at_quote() ? scanner.take_quoted(buffer) : scanner.take_word();
  scanner.skip_blanks();
  return name;
}

/// Moves to the next line with content. Says whether it passed a "#" that stands alone.
bool skip_to_content(Scanner& scanner) {
  bool separated = false;
  scanner.skip_spaces();
  while (scanner.at_line_comment()) {
    separated |= trim(scanner.take_line()) == "#";
    scanner.skip_spaces();
  }
  return separated;
}

void parse_lines(const Input& input, Declarations& declared) {
  Scanner scanner(input);
  std::string first_buffer;
  std::string second_buffer;
  // A "#" above the first argument is an empty comment, unless the framework is empty.
  bool separated = skip_to_content(scanner) && scanner.done();
  while (!separated) {
    if (scanner.done()) {
      input.fail(scanner.position() - (input.text().empty() ? 0 : 1),
                 "a TGF file needs a line with only '#' between its arguments and its attacks");
    }
    const char* line = scanner.position();
    const std::string_view name = take_name(scanner, first_buffer);
    declared.argument(line, name, {.text = std::string(trim(scanner.take_line()))});
    separated = skip_to_content(scanner);
  }
  while (!scanner.done()) {
    const Scanner line = scanner;
    const std::string_view from = take_name(scanner, first_buffer);
    if (scanner.at_line_end()) line.fail_expecting("an attack as two names, such as 'a b'");
    declared.attack(line.position(), from, take_name(scanner, second_buffer));
    scanner.take_line();  // The format allows a label here, which means nothing in a framework.
    skip_to_content(scanner);
  }
}

}  // namespace

Framework read_tgf(const Input& input) {
  return Declarations::collect(input, parse_lines);
}

void write_tgf(const Framework& framework, std::ostream& stream) {
  const Graph& graph = framework.graph();
  for (const Argument argument : graph.arguments()) {
    std::string text = framework.details(argument).text;
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
    stream << written_name(framework.name(argument)) + (text.empty() ? "" : " ") + text + '\n';
  }
  stream << "#\n";
  for (const Argument from : graph.arguments()) {
    const std::string start = written_name(framework.name(from)) + ' ';
    for (const Argument to : graph.targets(from)) {
      stream << start + written_name(framework.name(to)) + '\n';
    }
  }
}

}  // namespace arguarena
