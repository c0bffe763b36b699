#include "agents/induction/data/table.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "agents/induction/data/arff.hpp"
#include "agents/induction/data/csv.hpp"
#include "agents/induction/data/term_json.hpp"
#include "core/support/characters.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace arguarena::induction {
namespace {

std::string column_names(const Table& table) {
  constexpr std::size_t most_shown = 60;
  std::vector<std::string> names;
  for (const TextColumn& column : table.columns) {
    if (names.size() == most_shown) return printable(join(names)) + ", ...";
    names.push_back(column.name);
  }
  return printable(join(names));
}

Table read_any(const Input& input, Header header) {
  const std::string_view text = trim(input.text());
  if (text.empty()) throw InputError(input.name(), 0, "the file is empty");
  if (text.front() == '{' || format_ending(input.name()) == ".json") return read_relational(input);
  if (looks_like_arff(text) || format_ending(input.name()) == ".arff") return read_arff(input);
  return read_csv(input, header);
}

void check_encoding(const Table& table, const Input& input) {
  const auto check = [&](std::string_view text) {
    if (const auto cause = why_not_text(text)) input.fail(place_of(text, input), *cause);
  };
  for (const TextColumn& column : table.columns) {
    check(column.name);
    for (Code code = 1; code < column.values.size(); ++code) check(column.values[code]);
  }
}

void append_descriptions(Table& table, const Table& more) {
  if (table.ontology->fingerprint() != more.ontology->fingerprint()) {
    throw InputError(more.name, 0, "its sorts differ from those of " + table.name);
  }
  for (const Term& description : more.descriptions) {
    const auto json = Input::from_text(term_json(description, *more.ontology).dump(), more.name);
    table.descriptions.push_back(read_term(JsonValue::parse(json), *table.ontology));
  }
}

void append(Table& table, const Table& more) {
  const ColumnIndex index(more);
  std::vector<std::size_t> places;
  for (const TextColumn& column : table.columns) {
    if (const auto place = index.find(column.name)) places.push_back(*place);
  }
  if (places.size() != table.columns.size() || places.size() != more.columns.size() ||
      table.ontology.has_value() != more.ontology.has_value()) {
    throw InputError(more.name, 0,
                     fmt::format("its columns ({}) differ from those of {} ({})",
                                 column_names(more), table.name, column_names(table)));
  }
  if (table.cells.size() + more.cells.size() > max_cells) {
    throw InputError(more.name, 0,
                     fmt::format("the files have more than the limit of {} cells", max_cells));
  }
  if (table.ontology) append_descriptions(table, more);
  for (Row row = 0; row < more.size(); ++row) {
    for (std::size_t column = 0; column < places.size(); ++column) {
      table.cells.push_back(table.columns[column].values.code_of(more.text(row, places[column])));
    }
  }
  for (std::size_t column = 0; column < places.size(); ++column) {
    auto& declared = table.columns[column].declared;
    if (declared != ColumnKind::nominal) declared = more.columns[places[column]].declared;
  }
  table.notes.insert(table.notes.end(), more.notes.begin(), more.notes.end());
}

}  // namespace

std::optional<std::size_t> Table::find(std::string_view column) const {
  auto found = std::ranges::find(columns, column, &TextColumn::name);
  if (found == columns.end()) {
    found = std::ranges::find_if(
        columns, [&](const TextColumn& other) { return equal_ignoring_case(other.name, column); });
  }
  if (found == columns.end()) return std::nullopt;
  return found - columns.begin();
}

std::size_t Table::at(std::string_view column) const {
  if (const auto found = find(column)) return *found;
  const auto position = parse_whole(column);
  if (position && *position >= 1 && *position <= columns.size()) return *position - 1;
  throw InputError(name, 0, unknown_name("column", column, {column_names(*this)}));
}

ColumnIndex::ColumnIndex(const Table& table) {
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    exact_.emplace(table.columns[column].name, column);
    lowered_.emplace(lower_case(table.columns[column].name), column);
  }
}

std::optional<std::size_t> ColumnIndex::find(const std::string& column) const {
  if (const auto found = exact_.find(column); found != exact_.end()) return found->second;
  const auto found = lowered_.find(lower_case(column));
  return found == lowered_.end() ? std::nullopt : std::optional(found->second);
}

const char* place_of(std::string_view text, const Input& input) {
  const std::size_t place = input.text().find(text);
  return input.text().data() + (place == std::string_view::npos ? 0 : place);
}

Table read_table(const Input& input, Header header) {
  Table table = read_any(input, header);
  if (table.cells.empty()) throw InputError(input.name(), 0, "there are no rows of data");
  check_encoding(table, input);
  return table;
}

Table load_table(const std::vector<std::filesystem::path>& files, Header header) {
  Table table = read_table(Input::open(files.at(0)), header);
  if (files.size() == 1) return table;
  std::string name = table.name;
  table.file_ends.push_back(table.size());
  for (std::size_t index = 1; index < files.size(); ++index) {
    append(table, read_table(Input::open(files[index]), header));
    table.file_ends.push_back(table.size());
    name += " + " + files[index].string();
  }
  table.name = name;
  return table;
}

}  // namespace arguarena::induction
