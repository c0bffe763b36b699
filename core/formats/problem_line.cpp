#include "core/formats/problem_line.hpp"

#include <fmt/core.h>

namespace arguarena {
namespace {

bool take_words(Scanner& scanner, std::string_view kind) {
  for (const std::string_view word : {std::string_view("p"), kind}) {
    if (!equal_ignoring_case(scanner.take_word(), word)) return false;
    scanner.skip_blanks();
  }
  return true;
}

}  // namespace

bool ProblemLine::starts(const Input& input) const {
  Scanner scanner(input);
  scanner.skip_gaps();
  return take_words(scanner, kind);
}

std::uint32_t ProblemLine::read(Scanner& scanner) const {
  scanner.skip_gaps();
  const Scanner start = scanner;
  const std::string_view digits = take_words(scanner, kind) ? scanner.take_while(is_digit) : "";
  scanner.skip_blanks();
  if (digits.empty() || !scanner.at_content_end()) {
    start.fail_expecting(fmt::format("the header 'p {} N'", kind));
  }
  const auto count = parse_whole(digits);
  if (!count || *count > limit) {
    start.fail(fmt::format("{} {}s are more than the limit of {}", quote(digits), noun, limit));
  }
  return static_cast<std::uint32_t>(*count);
}

std::string ProblemLine::out_of_range(std::string_view digits, std::uint32_t count) const {
  return fmt::format("the {} {} is out of range: the header declares {}, counted from 1", noun,
                     quote(digits), counted(count, noun));
}

}  // namespace arguarena
