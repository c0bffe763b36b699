#include "agents/aba/learning/tables.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/core.h>

#include "core/aba/logic/program.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::aba {
namespace {

using induction::Code;

/// Gives each text a plain name of its own: "Petal length" becomes petal_length.
class Namer {
 public:
  std::string name(std::string_view text) {
    std::string stem = lower_case(text);
    const auto is_odd = [](unsigned char letter) {
      return letter < 128 && std::isalnum(letter) == 0;
    };
    std::ranges::replace_if(stem, is_odd, '_');
    if (stem.empty() || stem[0] == '_' || is_digit(stem[0])) stem.insert(0, "c");
    std::string made = stem;
    for (int number = 2; !taken_.insert(made).second; ++number) {
      made = fmt::format("{}_{}", stem, number);
    }
    return written_constant(made);
  }

 private:
  std::set<std::string> taken_{"row",      "pos",        "neg",    "assumption",
                               "contrary", "actionable", "aba_asp"};
};

/// A prefix for the rows' names that no value has.
std::string row_prefix(const induction::Dataset& data) {
  for (std::string prefix = "r";; prefix += '_') {
    const bool clashes = std::ranges::any_of(data.columns, [&](const induction::Column& column) {
      for (Code code = 1; code < column.size() && !column.numeric(); ++code) {
        const std::string text = column.text(code);
        if (text.starts_with(prefix) && parse_whole(text.substr(prefix.size()))) return true;
      }
      return false;
    });
    if (!clashes) return prefix;
  }
}

std::vector<Code> classes_to_learn(const induction::Dataset& data,
                                   const std::optional<std::string>& only_class) {
  const std::set<Code> present(data.labels.begin(), data.labels.end());
  if (!only_class) return {present.begin(), present.end()};
  std::vector<std::string> valid;
  for (const Code code : present) {
    if (valid.emplace_back(data.classes.text(code)) == *only_class) return {code};
  }
  throw InputError(unknown_name("class", *only_class, valid));
}

}  // namespace

TableProblem table_problem(const induction::Dataset& data,
                           const std::optional<std::string>& only_class) {
  if (data.relational()) {
    throw InputError(data.name, 0, "this holds relational descriptions, and not a table");
  }
  Namer namer;
  std::vector<std::string> predicates;
  predicates.reserve(data.columns.size());
  for (const induction::Column& column : data.columns)
    predicates.push_back(namer.name(column.name()));
  std::vector<std::pair<Code, std::string>> classes;
  for (const Code code : classes_to_learn(data, only_class)) {
    classes.emplace_back(code, namer.name(data.classes.name() + '_' + data.classes.text(code)));
  }
  const std::string prefix = row_prefix(data);
  std::string facts;
  std::string examples;
  for (const induction::Row row : data.all_rows()) {
    const std::string name = prefix + std::to_string(data.origins[row] + 1);
    facts += fmt::format("row({}).", name);
    for (std::size_t index = 0; index < predicates.size(); ++index) {
      const induction::Column& column = data.columns[index];
      const Code code = data.row(row)[index];
      if (code == induction::missing) continue;
      facts += fmt::format(" {}({},{}).", predicates[index], name,
                           column.numeric() ? fmt::format("{}", column.number(code))
                                            : written_constant(column.text(code)));
    }
    facts += '\n';
    for (const auto& [code, predicate] : classes) {
      examples +=
          fmt::format("{}({}({})).\n", code == data.labels[row] ? "pos" : "neg", predicate, name);
    }
  }
  return {Input::from_text(std::move(facts), data.name),
          Input::from_text(std::move(examples), data.name)};
}

}  // namespace arguarena::aba
