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

/// How a column's values divide. Signs of an absent number are neither.
struct Census {
  std::size_t numbers = 0;
  /// Their codes. Amounts in a second currency count too.
  std::vector<Code> words;
};

Census census_of(const Values& values) {
  Census census;
  std::string_view unit;
  for (Code code = 1; code < values.size(); ++code) {
    const std::string_view text = values[code];
    if (parse_number(text)) {
      ++census.numbers;
    } else if (shown_number(text) &&
               (unit.empty() || unit_of(text).empty() || unit_of(text) == unit)) {
      ++census.numbers;
      if (unit.empty()) unit = unit_of(text);
    } else if (!is_absent_number(text)) {
      census.words.push_back(code);
    }
  }
  return census;
}

std::string last_word_of(const std::string& name) {
  return lower_case(name.substr(name.find_last_of(" _-.") + 1));
}

bool named_like_identifier(const std::string& name) {
  const std::string last_word = last_word_of(name);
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

/// Whether the column seems to say whose each row is, where each person has a few rows.
bool identifies_groups(const Table& table, const Schema::Use& use) {
  const std::size_t distinct = table.columns[use.column].values.size() - 1;
  // An index is often a measurement, as in body_mass_index.
  const bool named = named_like_identifier(use.name) && last_word_of(use.name) != "index";
  if (named) return distinct >= 2 * fewest_to_judge;
  if (use.kind != ColumnKind::nominal || distinct < 20 || table.size() > 10 * distinct)
    return false;
  // A trait with many values mostly has a common one.
  std::vector<std::size_t> counts(distinct + 1);
  for (Row row = 0; row < table.size(); ++row) ++counts[table.code(row, use.column)];
  return 10 * *std::max_element(counts.begin() + 1, counts.end()) <= table.size();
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
  if (classes > max_classes && !like_identifier && !like_measurement) {
    throw InputError(
        table.name, 0,
        fmt::format("column {} has more than the limit of {} classes; name another with --class",
                    quote(target.name), max_classes));
  }
  if (classes == 0 || like_identifier || like_measurement) {
    throw InputError(table.name, 0,
                     fmt::format("column {} has {} in {}, so it cannot be the class; name the "
                                 "class with --class",
                                 quote(target.name), counted(classes, "distinct value"),
                                 counted(table.size(), "row")));
  }
  return {column, target.name, ColumnKind::nominal};
}

ColumnKind kind_of(const Table& table, std::size_t index, Schema& schema) {
  const TextColumn& column = table.columns[index];
  if (column.declared) return *column.declared;
  auto [numbers, words] = census_of(column.values);
  if (numbers > 0 && !words.empty()) {
    // A row of units or totals has no class, and must not turn a column into names.
    std::vector<bool> used(column.values.size());
    for (Row row = 0; row < table.size(); ++row) {
      if (table.code(row, schema.target->column) != missing) used[table.code(row, index)] = true;
    }
    std::erase_if(words, [&](Code word) { return !used[word]; });
  }
  if (words.empty() && numbers > 0) return ColumnKind::numeric;
  if (!words.empty() && 3 * words.size() < numbers) {
    schema.notes.push_back(
        fmt::format("{}: column {} is read as names, because {} is not a number like the others.",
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
    const Schema::Use use{index, column.name,
                          nominal[index] ? ColumnKind::nominal : kind_of(table, index, schema)};
    if (!kept[index] &&
        (is_identifier(table, use) || (choices.wary && identifies_groups(table, use)))) {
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
  Dataset data = make_dataset(std::move(table), schema);
  note_letter_case(data);
  return data;
}

}  // namespace arguarena::induction
