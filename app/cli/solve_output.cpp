#include "app/cli/solve_output.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/cli/console.hpp"
#include "core/formats/scanner.hpp"
#include "core/support/json_writer.hpp"

namespace arguarena::cli {

void AnswerPrinter::append(const Extension& extension, std::string& text) const {
  const bool is_line = style_ == AnswerStyle::witness_lines;
  const bool is_json = style_ == AnswerStyle::json;
  text += is_line ? 'w' : '[';
  for (const Argument member : extension) {
    if (!is_line && member != extension.front()) text += ',';
    if (is_line || (is_json && member != extension.front())) text += ' ';
    const std::string name = framework_.name(member);
    if (is_json) {
      text += json_string(name);
    } else if (std::ranges::find(name, ' ') != name.end()) {
      text += written_name(name);
    } else {
      text += name;
    }
  }
  if (!is_line) text += ']';
}

void AnswerPrinter::print_json(const std::string& members) const {
  print(fmt::format("{{\n  \"task\": \"{}\",\n  {}\n}}\n", task_, members));
}

void AnswerPrinter::verdict(Argument argument, const Verdict& verdict,
                            const Sentences& explanation) const {
  std::string witness;
  if (verdict.witness) append(*verdict.witness, witness);
  if (style_ == AnswerStyle::json) {
    std::string members = fmt::format("\"argument\": {},\n  \"accepted\": {},\n  \"witness\": {}",
                                      json_string(framework_.name(argument)), verdict.accepted,
                                      verdict.witness ? witness : "null");
    Sentences quoted(explanation.size());
    std::ranges::transform(explanation, quoted.begin(), json_string);
    if (!quoted.empty()) {
      members += ",\n  \"explanation\": [\n    " + join(quoted, ",\n    ") + "\n  ]";
    }
    return print_json(members);
  }
  print(verdict.accepted ? "YES\n" : "NO\n");
  if (verdict.witness && style_ == AnswerStyle::witness_lines) print(witness += '\n');
  for (const std::string& sentence : explanation) print(sentence + '\n');
}

void AnswerPrinter::extension(const std::optional<Extension>& extension) const {
  std::string text;
  if (extension) append(*extension, text);
  if (style_ == AnswerStyle::json) {
    print_json("\"extension\": " + (extension ? text : "null"));
  } else {
    print(extension ? text += '\n' : "NO\n");
  }
}

void AnswerPrinter::extensions(const Solver& solver) const {
  const bool is_json = style_ == AnswerStyle::json;
  const bool is_list = style_ != AnswerStyle::witness_lines;
  std::string text = is_list ? "[" : "";
  if (is_json) text = fmt::format("{{\n  \"task\": \"{}\",\n  \"extensions\": [", task_);
  std::uint64_t printed = 0;
  Control::Clock::time_point flushed;
  solver.for_each_extension([&](const Extension& extension) {
    if (is_list && printed > 0) text += ',';
    if (is_json) text += "\n    ";
    append(extension, text);
    if (!is_list) text += '\n';
    print(text);
    text.clear();
    // A reader sees slow results at once, and fast ones cost few system calls.
    const auto now = Control::Clock::now();
    if (++printed <= 16 || now - flushed > std::chrono::milliseconds(20)) {
      flush_output();
      flushed = now;
    }
    return true;
  });
  if (is_json && printed > 0) text += "\n  ";
  if (is_list) print(text + (is_json ? "]\n}\n" : "]\n"));
}

void AnswerPrinter::count(const std::string& digits) const {
  if (style_ == AnswerStyle::json) return print_json("\"count\": " + digits);
  print(digits + '\n');
}

}  // namespace arguarena::cli
