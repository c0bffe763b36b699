#include "core/formats/iccma.hpp"

#include <algorithm>
#include <bit>
#include <ostream>

#include <boost/endian/conversion.hpp>
#include <fmt/core.h>

#include "core/formats/problem_line.hpp"

namespace arguarena {
namespace {

constexpr ProblemLine header{"af", "argument", max_arguments};

[[noreturn]] void refuse_attack(Scanner line, Argument size) {
  const Scanner start = line;
  for (int end = 0; end < 2; ++end) {
    const std::string_view word = line.take_word();
    if (word.empty() || !std::ranges::all_of(word, is_digit)) break;
    const auto number = parse_whole(word);
    if (!number || *number < 1 || *number > size) start.fail(header.out_of_range(word, size));
    line.skip_blanks();
  }
  start.fail_expecting("an attack as two numbers, such as '1 2'");
}

/// The argument whose number stands next. Anything else gives a value that is out of range.
std::uint64_t take_argument(Scanner& scanner) {
  constexpr std::size_t most_digits = 18;
  std::uint64_t number = 0;
  const std::string_view digits = scanner.take_while([&](char letter) {
    if (!is_digit(letter)) return false;
    number = number * 10 + (letter - '0');
    return true;
  });
  scanner.skip_blanks();
  return (digits.size() > most_digits ? 0 : number) - 1;
}

/// Reads up to seven digits from one word, without a branch that depends on their number. Gives
/// 0 where there is none. Eight bytes must be readable.
std::uint32_t take_short_number(const char*& position) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  std::uint64_t word =
      boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(position));
  word ^= '0' * each_byte;
  const std::uint64_t others = ((word + 0x76 * each_byte) | word) & 0x80 * each_byte;
  const int digits = std::countr_zero(others | std::uint64_t{1} << 63) / 8;
  position += digits;
  word = word << 8 << (56 - 8 * digits);
  word = (word * 10 + (word >> 8)) & 0x00ff00ff00ff00ff;
  word = (word * 100 + (word >> 16)) & 0x0000ffff0000ffff;
  return static_cast<std::uint32_t>(word * 10000 + (word >> 32));
}

/// Takes the lines that are just two numbers with a space between, as nearly all are.
void take_plain_attacks(Scanner& scanner, Argument size, std::vector<Attack>& attacks) {
  constexpr std::ptrdiff_t most_read = 17;
  const char* line = scanner.position();
  const char* const end = line + scanner.rest().size();
  while (end - line >= most_read) {
    const char* position = line;
    const Argument from = take_short_number(position) - 1;
    if (*position++ != ' ') break;
    const Argument to = take_short_number(position) - 1;
    if (*position == '\r') ++position;
    if (*position != '\n' || from >= size || to >= size) break;
    attacks.push_back({from, to});
    line = position + 1;
  }
  scanner.advance(line - scanner.position());
}

}  // namespace

bool has_af_header(const Input& input) {
  return header.starts(input);
}

Framework read_iccma(const Input& input) {
  Scanner scanner(input);
  const Argument size = header.read(scanner);
  std::vector<Attack> attacks;
  constexpr std::size_t usual_line_length = 6;
  attacks.reserve(input.text().size() / usual_line_length);
  for (scanner.skip_gaps(); !scanner.done(); scanner.skip_gaps()) {
    const Scanner line = scanner;
    const std::uint64_t from = take_argument(scanner);
    const std::uint64_t to = take_argument(scanner);
    if (from >= size || to >= size || !scanner.at_content_end()) {
      refuse_attack(line, size);
    }
    attacks.push_back({static_cast<Argument>(from), static_cast<Argument>(to)});
    scanner.skip_gaps();
    take_plain_attacks(scanner, size, attacks);
  }
  if (attacks.size() > max_attacks) {
    scanner.fail(fmt::format("more than the limit of {} attacks", max_attacks));
  }
  return Framework(Graph(size, std::move(attacks)));
}

bool has_iccma_names(const Framework& framework) {
  return std::ranges::all_of(framework.graph().arguments(), [&](Argument argument) {
    return framework.find(std::to_string(argument + 1)).has_value();
  });
}

void write_iccma(const Framework& framework, std::ostream& stream) {
  const Graph& graph = framework.graph();
  const bool keeps_names = has_iccma_names(framework);
  const auto number = [&](Argument argument) {
    return keeps_names ? framework.name(argument) : std::to_string(argument + 1);
  };
  stream << "p af " << std::to_string(graph.size()) << '\n';
  if (!keeps_names) {
    for (const Argument argument : graph.arguments()) {
      stream << "# " << number(argument) << " = " << framework.name(argument) << '\n';
    }
  }
  for (const Argument from : graph.arguments()) {
    for (const Argument to : graph.targets(from)) stream << number(from) + ' ' + number(to) + '\n';
  }
}

}  // namespace arguarena
