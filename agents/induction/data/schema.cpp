#include "agents/induction/data/schema.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "agents/induction/data/numbers.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

/// Below this many values, being distinct says little.
constexpr std::size_t fewest_to_judge = 5;

/// The codes of the values that are neither numbers nor signs of an absent one.
std::vector<Code> words_in(const Values& values) {
  std::vector<Code> words;
  for (Code code = 1; code < values.size(); ++code) {
    if (!parse_number(values[code]) && !is_absent_number(values[code])) words.push_back(code);
  }
  return words;
}

bool has_number(const Values& values) {
  for (Code code = 1; code < values.size(); ++code) {
    if (parse_number(values[code])) return true;
  }
  return false;
}

bool named_like_identifier(const std::string& name) {
  const std::string lowered = lower_case(name);
  const std::string last_word = lowered.substr(lowered.find_last_of(" _-.") + 1);
  constexpr std::array words{"id", "no", "nr", "number", "index", "row", "key", "ssn", "mrn"};
  return std::ranges::find(words, last_word) != words.end() || name.ends_with("ID") ||
         name.ends_with("Id");
}

/// Distinct whole numbers that count the rows, or are packed too closely to be distinct by chance.
bool numbers_the_rows(const Table& table, std::size_t column) {
  std::vector<double> numbers;
  for (Row row = 0; row < table.size(); ++row) {
    const auto number = parse_number(table.text(row, column));
    if (!number || *number != std::floor(*number)) return false;
    numbers.push_back(*number);
  }
  const auto count = static_cast<double>(numbers.size());
  const auto [least, most] = std::ranges::minmax(numbers);
  // Numbers of many digits that all have one length are codes, such as telephone numbers.
  if (least >= 1e7 && std::floor(std::log10(least)) == std::floor(std::log10(most))) return true;
  // By the birthday bound, measurements would be all distinct with a chance below e^-10.
  if (table.columns[column].values.size() > numbers.size() &&
      count * count > 20 * (most - least + 1)) {
    return true;
  }
  // Each of several joined files may count from its own start.
  const std::size_t end = table.file_ends.empty() ? numbers.size() : table.file_ends.front();
  if (end < fewest_to_judge) return false;
  const double step = numbers[1] - numbers[0];
  for (std::size_t row = 1; row < end; ++row) {
    if (numbers[row] - numbers[row - 1] != step) return false;
  }
  return step != 0 && std::abs(step) <= 2;
}

bool is_identifier(const Table& table, const Schema::Use& use) {
  const std::size_t distinct = table.columns[use.column].values.size() - 1;
  const std::size_t files = std::max<std::size_t>(table.file_ends.size(), 1);
  const bool named = named_like_identifier(use.name);
  // A column with few values is cleared without a look at the rows.
  if (distinct < (named ? 2 : fewest_to_judge) || (distinct < 20 && 4 * distinct < table.size())) {
    return false;
  }
  std::size_t known = 0;
  for (Row row = 0; row < table.size(); ++row) known += table.code(row, use.column) != missing;
  if (10 * distinct >= 9 * known && (named || use.kind == ColumnKind::nominal)) return true;
  return distinct * files >= known && numbers_the_rows(table, use.column);
}

std::vector<bool> marked(const Table& table, const std::vector<std::string>& names) {
  std::vector<bool> marks(table.columns.size());
  for (const std::string& name : names) {
    if (equal_ignoring_case(name, "all") && !table.find(name)) {
      marks.assign(marks.size(), true);
    } else {
      marks[table.at(name)] = true;
    }
  }
  return marks;
}

Schema::Use choose_target(const Table& table, const std::string& name) {
  const std::size_t column = name.empty() ? table.columns.size() - 1 : table.at(name);
  const TextColumn& target = table.columns[column];
  const std::size_t classes = target.values.size() - 1;
  const bool like_identifier = classes >= fewest_to_judge && 10 * classes >= 9 * table.size();
  const bool like_measurement = classes > 20 && 2 * classes > table.size();
  if (classes == 0 || classes > max_classes || like_identifier || like_measurement) {
    throw InputError(table.name, 0,
                     fmt::format("column {} has {} in {}, so it cannot be the class; name the "
                                 "class with --class",
                                 quote(target.name), counted(classes, "distinct value"),
                                 counted(table.size(), "row")));
  }
  return {column, target.name, ColumnKind::nominal};
}

ColumnKind kind_of(const Table& table, const TextColumn& column, std::vector<std::string>& notes) {
  if (column.declared) return *column.declared;
  const std::vector<Code> words = words_in(column.values);
  if (words.empty() && has_number(column.values)) return ColumnKind::numeric;
  if (!words.empty() && 5 * words.size() < column.values.size() - 1) {
    notes.push_back(fmt::format("{}: column {} is read as names, because {} is not a number.",
                                table.name, quote(column.name), quote(column.values[words[0]])));
  }
  return ColumnKind::nominal;
}

}  // namespace

Schema choose_schema(const Table& table, const ColumnChoices& choices) {
  Schema schema{.target = choose_target(table, choices.target)};
  if (table.columns[schema.target->column].values.size() == 2) {
    schema.notes.push_back(table.name + ": every row has the same class.");
  }
  if (table.ontology) {
    schema.cut_features = choices.exclude;
    return schema;
  }
  const std::vector<bool> nominal = marked(table, choices.nominal);
  const std::vector<bool> excluded = marked(table, choices.exclude);
  const std::vector<bool> kept = marked(table, choices.keep);
  if (excluded[schema.target->column]) {
    throw InputError(table.name, 0,
                     "the class column " + quote(schema.target->name) +
                         " cannot be left out; name another with --class");
  }
  std::vector<std::string> identifiers;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    if (index == schema.target->column || excluded[index]) continue;
    const TextColumn& column = table.columns[index];
    const Schema::Use use{
        index, column.name,
        nominal[index] ? ColumnKind::nominal : kind_of(table, column, schema.notes)};
    if (!kept[index] && is_identifier(table, use)) {
      identifiers.push_back(quote(column.name));
    } else {
      schema.attributes.push_back(use);
    }
  }
  const std::string left_out =
      fmt::format("left out {} as {}; --keep overrides that", join(identifiers),
                  identifiers.size() == 1 ? "an identifier column" : "identifier columns");
  if (schema.attributes.empty()) {
    throw InputError(table.name, 0,
                     "no column is left to learn from: " +
                         (identifiers.empty() ? "a table needs one besides the class, set apart by "
                                                "a comma, semicolon, tab or bar"
                                              : left_out));
  }
  if (!identifiers.empty()) schema.notes.push_back(table.name + ": " + left_out + ".");
  return schema;
}

Dataset prepare(Table table, const ColumnChoices& choices) {
  const Schema schema = choose_schema(table, choices);
  return make_dataset(std::move(table), schema);
}

}  // namespace arguarena::induction
